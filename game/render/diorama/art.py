"""Pixel art and other small arrays as textures."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

import numpy as np
from panda3d.core import PNMImage, SamplerState, Texture

from game.meshes import Array
from game.packs import Kind, Packs
from game.render.images import load_picture
from game.render.targets import blank
from game.render.texture_cache import TextureCache

TEXELS_A_METRE = 32
SHEET = 6, 4  # the cells of a sprite sheet, which the stand-in for a bad picture must have too

_reader = ThreadPoolExecutor(1, "art")


def texture_of(name: str, texels: Array) -> Texture:
    """From rows of RGBA bytes, the first of which lies at v = 0."""
    texture = blank(name)
    texture.setup_2d_texture(texels.shape[1], texels.shape[0], Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(texels[..., [2, 1, 0, 3]].astype(np.uint8).tobytes())
    return texture


def _fill(texture: Texture, image: PNMImage) -> None:
    image.make_rgb()
    image.set_maxval(255)
    if not image.has_alpha():
        image.add_alpha()
        image.alpha_fill(1)
    texture.load(image)
    texels = np.asarray(texture.modify_ram_image(), np.uint8).reshape(-1, 4)
    alpha = texels[:, 3]
    texels.view(np.uint32)[alpha == 0] = 0  # premultiplied, so that a cut-out's edge blends with no fringe
    if len(partly := np.flatnonzero((alpha > 0) & (alpha < 255))):
        texels[partly, :3] = np.round(texels[partly, :3] * (alpha[partly, None] / 255))
    texture.format = Texture.F_rgba8
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_repeat


class Art:
    def __init__(self, packs: Packs) -> None:
        self._packs = packs
        self.kept = TextureCache(packs)
        self._expected: dict[str, Future[Texture]] = {}
        self._clear = texture_of("clear", np.zeros((1, 1, 4)))

    def get(self, id: str) -> Texture:
        """A picture under `models/` that tiles. Shaders decode its sRGB: a software sampler is slow at that."""
        if not (texture := self.kept.get(f"models/{id}")):
            reading = self._expected.pop(id, None)
            texture = reading.result() if reading and not reading.cancel() else self._read(id)
            self.kept.keep(f"models/{id}", texture)
        return texture

    def expect(self, id: str) -> None:
        """Read a picture and its glow off the frame, so that its first showing stalls none."""
        for each in (id, f"{id}.glow"):
            path = f"models/{each}"
            if not (self.kept.get(path) or each in self._expected) and self._packs.find(Kind.IMAGE, path):
                self._expected[each] = _reader.submit(self._read, each)

    def glow(self, id: str) -> Texture:
        """The texels of a picture that give their own light."""
        return self.get(f"{id}.glow") if self._packs.find(Kind.IMAGE, f"models/{id}.glow") else self._clear

    def _read(self, id: str) -> Texture:
        texture = Texture(id)
        load_picture(self._packs, f"models/{id}", 1, lambda image, _: _fill(texture, image), SHEET)
        return texture


_shared = lru_cache(maxsize=1)(Art)


def art_of(packs: Packs) -> Art:
    """Dioramas share it while the packs stay the same, since decoding the stone is half the cost of making one."""
    art = _shared(packs)
    art.kept.drop_unused()
    return art


def forget_art() -> None:
    """For when no diorama will be shown for a long while."""
    _shared.cache_clear()
