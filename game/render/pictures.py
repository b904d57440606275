"""Textures for the 2D layer, read from packs: small ones at once, large ones off the frame."""

import math
from collections import OrderedDict
from collections.abc import Callable, Container, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

from panda3d.core import PNMImage, SamplerState, Texture

from game.packs import BASE, File, Kind, Packs
from game.problems import ContentError
from game.render.images import LONGEST_SIDE, finish_drawings, load_picture, read_image
from game.render.texture_cache import TextureCache
from game.scope import Release

SCREEN = 1280, 720  # in design units
BAKED_ZOOM = 1.5  # pixels to a design unit
RETRY_DELAYS = (0.3, 0.6)
LARGE_KEPT = 5_000_000  # texels: two backdrops, or one and three portraits


def smooth_texture(name: str, image: PNMImage) -> Texture:
    return _fill(Texture(name), image)


def _fill(texture: Texture, image: PNMImage, zoom: float = 0) -> Texture:
    """A drawing's texture keeps, as its original size, the one that it would have had as baked art."""
    if image.is_grayscale():
        image.make_rgb()
    if not image.has_alpha():  # llvmpipe's fast path reads only four channels
        image.add_alpha()
        image.alpha_fill(1)
    texture.load(image)
    texture.keep_ram_image = False  # once the driver has its own copy
    share = BAKED_ZOOM / zoom if zoom else 1
    texture.set_orig_file_size(round(texture.x_size * share), round(texture.y_size * share))
    sampler = SamplerState()
    sampler.wrap_u = sampler.wrap_v = SamplerState.WM_clamp
    sampler.minfilter = SamplerState.FT_linear_mipmap_nearest
    sampler.lod_bias = -0.5  # art is baked at 1080p; without this it would drop to half size at 720p
    texture.default_sampler = sampler
    return texture


def without_mipmaps(texture: Texture) -> Texture:
    texture.minfilter = SamplerState.FT_linear
    return texture


def _mipmap(texture: Texture, level: int) -> Texture:
    """One of its smaller copies, as a texture of its own."""
    small = Texture(texture.name)
    width, height = texture.get_expected_mipmap_x_size(level), texture.get_expected_mipmap_y_size(level)
    small.setup_2d_texture(width, height, texture.component_type, texture.format)
    small.set_ram_image(texture.get_ram_mipmap_image(level))
    small.default_sampler, small.keep_ram_image = texture.default_sampler, False
    return small


@dataclass(eq=False)
class _Request:
    id: str
    side: int
    deliver: Callable[[Texture | None], object]
    reading: Future[Texture] | None = None
    failures: int = 0
    wait: float = 0


class Pictures:
    def __init__(self, packs: Packs) -> None:
        self._packs = packs
        self._zoom = 1.0
        self._small = TextureCache(packs)
        self._large: OrderedDict[tuple[str, int], Texture] = OrderedDict()
        self._requests: dict[_Request, None] = {}
        self._ahead: dict[str, Future[None]] = {}
        self._reader = ThreadPoolExecutor(1, "pictures")

    def reload(self, packs: Packs) -> None:
        """Whoever holds a texture keeps it, and whoever asks again gets the new one."""
        self._packs, self._small = packs, TextureCache(packs)
        self.forget_large()

    def resize(self, scale: float) -> None:
        """SVG is drawn for this many pixels to a design unit, in steps, so that the cache serves a dragged window."""
        if (zoom := math.ceil(scale * 2) / 2) != self._zoom:
            self._zoom = zoom
            self.forget_large()

    def forget_large(self) -> None:
        """What `request` has read is otherwise kept for a while, in case it is shown again."""
        self._large.clear()

    def get(self, id: str) -> Texture:
        """A piece of the interface. One that cannot be read is reported and drawn as a blot."""
        if not (texture := self._small.get(id)):
            texture = self._small.keep(id, Texture(id))
            load_picture(self._packs, id, max(BAKED_ZOOM, self._zoom), partial(_fill, texture))
        return texture

    def has(self, id: str) -> bool:
        """Whether `get` would have nothing to read."""
        return self._small.get(id) is not None

    def read_ahead(self, *folders: str, besides: Container[str] = ()) -> None:
        """Have the base game's pictures below these folders ready for `get`, reading them off the frame."""
        self._read_ahead([file for file in self._base_files(folders) if file.id not in besides])

    def put_away(self, *folders: str) -> Release:
        """Free the base game's pictures below these folders. The release reads ahead those that had been read."""
        freed = set()
        for file in self._base_files(folders):
            reading = self._ahead.pop(file.id, None)
            if (reading and reading.cancel()) or self._small.forget(file.id):
                freed.add(file.id)
        return lambda: self._read_ahead([file for file in self._base_files(folders) if file.id in freed])

    def _base_files(self, folders: Iterable[str]) -> list[File]:
        return [file for folder in folders for file in self._packs.under(Kind.IMAGE, folder) if file.pack == BASE]

    def _read_ahead(self, files: Iterable[File]) -> None:
        kept = self._small

        def read(file: File) -> None:
            if not kept.get(file.id):
                texture = smooth_texture(file.id, read_image(file))
                texture.generate_ram_mipmap_images()
                kept.keep(file.id, texture)

        self._ahead |= {file.id: self._reader.submit(read, file) for file in files}

    def request(self, id: str, deliver: Callable[[Texture | None], object], side: int = LONGEST_SIDE) -> Release:
        """Read a picture off the frame. `deliver` gets it, or None after three failed reads, unless released first.
        For a thumbnail, `side` is the most pixels that it will be shown across."""
        request = _Request(id, side, deliver)
        if (id, side) in self._large:
            self._large.move_to_end((id, side))
            deliver(self._large[id, side])
        else:
            request.reading = self._reader.submit(self._read, id, side)
            self._requests[request] = None

        def release() -> None:
            self._requests.pop(request, None)
            if request.reading:
                request.reading.cancel()

        return release

    @property
    def busy(self) -> bool:
        return bool(self._requests)

    def wait(self) -> None:
        """Block until the reads under way have ended, for screenshots that must repeat."""
        self._reader.submit(lambda: None).result()
        finish_drawings()

    def update(self, dt: float) -> None:
        self._small.drop_unused()
        for request in list(self._requests):
            if request not in self._requests:
                continue
            if request.reading is None:
                request.wait -= dt
                if request.wait <= 0:
                    request.reading = self._reader.submit(self._read, request.id, request.side)
            elif request.reading.done():
                self._conclude(request, request.reading)

    def _conclude(self, request: _Request, reading: Future[Texture]) -> None:
        texture = None
        try:
            texture = self._large[request.id, request.side] = reading.result()
        except ContentError as error:
            if request.failures < len(RETRY_DELAYS):
                request.reading, request.wait = None, RETRY_DELAYS[request.failures]
                request.failures += 1
                return
            self._packs.note(error)
        while sum(each.x_size * each.y_size for each in self._large.values()) > LARGE_KEPT:
            self._large.popitem(last=False)
        del self._requests[request]
        request.deliver(texture)

    def _read(self, id: str, side: int) -> Texture:
        def to_screen(width: float, height: float) -> float:
            return self._zoom * min(SCREEN[0] / width, SCREEN[1] / height)

        texture = smooth_texture(id, self._packs.use(Kind.IMAGE, id, partial(read_image, zoom=to_screen)))
        if side == LONGEST_SIDE and to_screen(texture.x_size, texture.y_size) > 1 / 2:
            return without_mipmaps(texture)  # shown at over half its size, it would never use them
        texture.generate_ram_mipmap_images()
        level = (max(texture.x_size, texture.y_size) // side).bit_length() - 1
        return _mipmap(texture, level) if level > 0 else texture

    def close(self) -> None:
        self._reader.shutdown(cancel_futures=True)
        finish_drawings(abandon=True)
