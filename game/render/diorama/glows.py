"""Things made of light: moonbeams, ward strokes and the glyphs on the floor."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from panda3d.core import PTA_float

from game.meshes import Array, triangles, vertices
from game.render.diorama.art import TEXELS_A_METRE
from game.render.diorama.camera import Spot, ease
from game.render.diorama.stage import Layer, Piece, Stage

# A linear colour, and half the width of its halo.
MOONBEAM = (0.2, 0.45, 1.0, 0.22)
WARD = (1.0, 0.42, 0.07, 0.19)
REVEAL_RATE = 4.0


def beam(stage: Stage, spots: Sequence[Spot]) -> Piece:
    """Each stretch is a ribbon of its own, since a mirror's corner is sharp."""
    return _ribbons(stage, list(pairwise(spots)), MOONBEAM)


def stroke(stage: Stage, spots: Sequence[Spot]) -> Piece:
    return _ribbons(stage, [spots], WARD)


def _ribbons(stage: Stage, lines: Sequence[Sequence[Spot]], ink: tuple[float, float, float, float]) -> Piece:
    node = stage.drawn(Layer.GLOWS, stage.program("ribbon"))
    node.set_two_sided(True)
    node.set_shader_input("ink", ink)
    for line in lines:
        if len(line) > 1:
            points: Array = np.array(line) * (1, -1, 1)
            along = np.cumsum(np.linalg.norm(np.diff(points, axis=0, prepend=points[:1]), axis=1))
            data = vertices(
                vertex=np.repeat(points, 2, axis=0),
                heading=np.repeat(np.gradient(points, axis=0), 2, axis=0),
                place=np.column_stack([np.repeat(along, 2), np.tile((-1, 1), len(points))]),
            )
            node.node().add_geom(
                triangles(data, np.arange(len(points) - 1)[:, None] * 2 + np.array([0, 1, 3, 0, 3, 2]))
            )
    return Piece(stage, node)


class Glyph(Piece):
    def __init__(self, stage: Stage, picture: str, x: float, y: float) -> None:
        self.lit = False
        art = stage.art.get(f"textures/glyphs/{picture}")
        self._share = PTA_float([0.0])
        self._node = stage.drawn(Layer.DECALS, stage.program("decal", "glyph"), stage.card)
        self._node.set_shader_inputs(art=art, shown=self._share, feet=(x, -y, 0, art.get_x_size() / TEXELS_A_METRE / 2))
        self._fresh = True
        super().__init__(stage, self._node)

    def update(self, time: float, dt: float) -> None:
        self._share[0] = float(self.lit) if self._fresh else ease(self._share[0], float(self.lit), REVEAL_RATE, dt)
        self._fresh = False
        self._node.show() if self._share[0] else self._node.hide()
