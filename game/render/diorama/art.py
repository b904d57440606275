"""Pixel art and other small arrays as textures."""

import numpy as np
from panda3d.core import SamplerState, Texture

from game.packs import Kind, Packs
from game.render.meshes import Array
from game.render.pictures import read_image
from game.render.targets import blank

TEXELS_A_METRE = 32


def texture_of(name: str, texels: Array) -> Texture:
    """From rows of RGBA bytes, the first of which lies at v = 0."""
    texture = blank(name)
    texture.setup_2d_texture(texels.shape[1], texels.shape[0], Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(texels[..., [2, 1, 0, 3]].astype(np.uint8).tobytes())
    return texture


class Art:
    def __init__(self, packs: Packs) -> None:
        self._packs = packs
        self._kept: dict[str, Texture] = {}
        self._clear = texture_of("clear", np.zeros((1, 1, 4)))

    def get(self, id: str) -> Texture:
        """A picture under `models/` that tiles. Shaders decode its sRGB: a software sampler is slow at that."""
        if id not in self._kept:
            image = read_image(self._packs.need(Kind.IMAGE, f"models/{id}"))
            image.make_rgb()
            if image.has_alpha():
                image.premultiply_alpha()
            else:
                image.add_alpha()
                image.alpha_fill(1)
            texture = self._kept[id] = blank(id)
            texture.load(image)
            texture.format = Texture.F_rgba8
            texture.wrap_u = texture.wrap_v = SamplerState.WM_repeat
        return self._kept[id]

    def glow(self, id: str) -> Texture:
        """The texels of a picture that give their own light."""
        return self.get(f"{id}.glow") if self._packs.find(Kind.IMAGE, f"models/{id}.glow") else self._clear
