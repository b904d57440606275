"""Decodes a pack's pictures. An SVG that is not yet drawn is drawn off the frame, and filled in when it is ready."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from panda3d.core import PNMImage, PNMImageHeader, StringStream

from game.packs import File, Kind, Packs
from game.packs.file import suffix_of
from game.packs.svg import Drawing, Size
from game.play.home import user_folder
from game.problems import ContentError

LONGEST_SIDE = 8192
SIGNATURES = (b"\x89PNG", b"\xff\xd8")
BLOT = 32  # pixels

Zoom = Callable[[float, float], float]  # the pixels to each unit of a drawing of this width and height

_drawing_thread = ThreadPoolExecutor(1, "drawings")
_unfinished: set[Future[None]] = set()


def read_image(file: File, zoom: Zoom = lambda width, height: 1) -> PNMImage:
    """Waits for an SVG to be drawn."""
    if drawing := _drawing(file):
        data = drawing.png(_size(drawing, zoom))
    else:
        data = file.read_as(SIGNATURES, "a PNG or JPEG picture")
    header, image = PNMImageHeader(), PNMImage()
    if header.read_header(StringStream(data)):
        if max(header.get_x_size(), header.get_y_size()) > LONGEST_SIDE:
            raise file.error(f"is more than {LONGEST_SIDE} pixels on a side", "scale it down")
        if image.read(StringStream(data)):
            return image
    raise file.error("is not a whole PNG or JPEG picture", "export it again")


def load_picture(
    packs: Packs, id: str, zoom: float, take: Callable[[PNMImage, float], object], blots: Size = (1, 1)
) -> None:
    """Hand over a picture and the zoom that it was drawn at, which is 0 for a bitmap. It comes at once, if only as a
    blank of the right size, and then again from another thread. If it cannot be read, a grid of blots stands in."""

    def read(file: File) -> tuple[PNMImage, float]:
        return read_image(file, lambda *_: zoom), zoom if suffix_of(file.path) == ".svg" else 0

    def finish() -> None:
        try:
            take(*packs.use(Kind.IMAGE, id, read))
        except ContentError as error:
            packs.note(error)
            take(_blots(*blots), 0)

    try:
        drawing = _drawing(packs.need(Kind.IMAGE, id))
    except ContentError:
        drawing = None
    if drawing and not drawing.is_drawn(size := _size(drawing, lambda *_: zoom)):
        take(PNMImage(*size, 4), zoom)
        _unfinished.add(future := _drawing_thread.submit(finish))
        future.add_done_callback(_unfinished.discard)
    else:
        finish()


def finish_drawings(*, abandon: bool = False) -> None:
    futures = list(_unfinished)
    wait([future for future in futures if not (abandon and future.cancel())])


def _drawing(file: File) -> Drawing | None:
    return Drawing(file, user_folder() / "cache" / "svg") if suffix_of(file.path) == ".svg" else None


def _size(drawing: Drawing, zoom: Zoom) -> Size:
    width, height = drawing.width, drawing.height
    scale = min(zoom(width, height), LONGEST_SIDE / 2 / max(width, height))
    return max(1, round(width * scale)), max(1, round(height * scale))


def _blots(columns: int, rows: int) -> PNMImage:
    blot, image = PNMImage(BLOT, BLOT, 4), PNMImage(BLOT * columns, BLOT * rows, 4)
    blot.render_spot((0.55, 0.58, 0.64, 1), (0.55, 0.58, 0.64, 0), 0.8, 1)
    for column in range(columns):
        for row in range(rows):
            image.copy_sub_image(blot, BLOT * column, BLOT * row)
    return image
