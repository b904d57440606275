"""Textures for the 2D layer, read from packs: small ones at once, large ones off the frame."""

import logging
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from panda3d.core import PNMImage, PNMImageHeader, SamplerState, StringStream, Texture

from game.packs import File, Kind, Packs
from game.problems import ContentError
from game.scope import Release

log = logging.getLogger(__name__)

LONGEST_SIDE = 8192
RETRY_DELAYS = (0.3, 0.6)
LARGE_KEPT = 12


def read_image(file: File) -> PNMImage:
    data = file.read()
    header, image = PNMImageHeader(), PNMImage()
    if header.read_header(StringStream(data)):
        if max(header.get_x_size(), header.get_y_size()) > LONGEST_SIDE:
            raise file.error(f"is more than {LONGEST_SIDE} pixels on a side", "scale it down")
        if image.read(StringStream(data)):
            return image
    raise file.error("is not a whole PNG or JPEG picture", "export it again")


def smooth_texture(name: str, image: PNMImage) -> Texture:
    if image.is_grayscale():
        image.make_rgb()
    texture = Texture(name)
    texture.load(image)
    sampler = SamplerState()
    sampler.wrap_u = sampler.wrap_v = SamplerState.WM_clamp
    sampler.minfilter = SamplerState.FT_linear_mipmap_nearest
    sampler.lod_bias = -0.5  # art is baked at 1080p; without this it would drop to half size at 720p
    texture.default_sampler = sampler
    return texture


@dataclass(eq=False)
class _Request:
    id: str
    deliver: Callable[[Texture | None], object]
    reading: Future[Texture] | None = None
    failures: int = 0
    wait: float = 0


class Pictures:
    def __init__(self, packs: Packs) -> None:
        self._packs = packs
        self._small: dict[str, Texture] = {}
        self._large: OrderedDict[str, Texture] = OrderedDict()
        self._requests: dict[_Request, None] = {}
        self._reader = ThreadPoolExecutor(1, "pictures")

    def get(self, id: str) -> Texture:
        """A piece of the interface, kept for good. One that cannot be read is reported and drawn as a blot."""
        if id not in self._small:
            try:
                self._small[id] = self._read(id)
            except ContentError as error:
                log.warning("%s", error)
                self._small[id] = _blot(id)
        return self._small[id]

    def request(self, id: str, deliver: Callable[[Texture | None], object]) -> Release:
        """Read a picture off the frame. `deliver` gets it, or None after three failed reads, unless released first."""
        request = _Request(id, deliver)
        if id in self._large:
            self._large.move_to_end(id)
            deliver(self._large[id])
        else:
            request.reading = self._reader.submit(self._read, id)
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

    def update(self, dt: float) -> None:
        for request in list(self._requests):
            if request not in self._requests:
                continue
            if request.reading is None:
                request.wait -= dt
                if request.wait <= 0:
                    request.reading = self._reader.submit(self._read, request.id)
            elif request.reading.done():
                self._conclude(request, request.reading)

    def _conclude(self, request: _Request, reading: Future[Texture]) -> None:
        texture = None
        try:
            texture = self._large[request.id] = reading.result()
        except ContentError as error:
            if request.failures < len(RETRY_DELAYS):
                request.reading, request.wait = None, RETRY_DELAYS[request.failures]
                request.failures += 1
                return
            log.warning("%s", error)
        if len(self._large) > LARGE_KEPT:
            self._large.popitem(last=False)
        del self._requests[request]
        request.deliver(texture)

    def _read(self, id: str) -> Texture:
        texture = smooth_texture(id, read_image(self._packs.need(Kind.IMAGE, id)))
        texture.generate_ram_mipmap_images()
        return texture

    def close(self) -> None:
        self._reader.shutdown(cancel_futures=True)


def _blot(name: str) -> Texture:
    image = PNMImage(48, 48, 4)
    image.render_spot((0.55, 0.58, 0.64, 1), (0.55, 0.58, 0.64, 0), 0.8, 1)
    return smooth_texture(name, image)
