"""Pixel-art figures that face the camera, take the light and cast their outlines."""

from functools import cache

import numpy as np
from panda3d.core import Geom, LVecBase4f, Texture

from game.meshes import enclose, triangles, unculled, vertices
from game.render.diorama.art import TEXELS_A_METRE
from game.render.diorama.shadows import SEEN_BY_TORCH, offer_to_moon
from game.render.diorama.stage import Layer, Piece, Stage
from game.render.shaders import Vector

IDLE_FRAMES, WALK_FRAMES, ROWS = 2, 4, 4
IDLE_RATE, WALK_RATE = 2.0, 8.0
FLASH_TIME = 0.25
GRID = 4, 5  # the quads across and up, at whose corners a sprite is lit


@cache
def _grid() -> Geom:
    across, up = GRID
    places = [(x / across, y / up, 0) for y in range(up + 1) for x in range(across + 1)]
    firsts = np.array([y * (across + 1) + x for y in range(up) for x in range(across)])
    return triangles(vertices(vertex=places), firsts[:, None] + np.array([0, 1, across + 2, 0, across + 2, across + 1]))


def _filled(sheet: Texture) -> LVecBase4f:
    """The left, bottom, right and top of the part of a frame that any frame fills. The rest need not be drawn."""
    solid = np.asarray(sheet.get_ram_image(), np.uint8).reshape(sheet.y_size, sheet.x_size, 4)[..., 3] > 0
    lows, highs = [], []
    for axis, texel in enumerate(((IDLE_FRAMES + WALK_FRAMES) / sheet.x_size, ROWS / sheet.y_size)):
        places = (np.flatnonzero(solid.any(axis)) + 0.5) * texel % 1
        lows.append(max(0, places.min(initial=1) - texel))
        highs.append(min(1, places.max(initial=0) + texel))
    return LVecBase4f(*lows, *highs)


class Sprite(Piece):
    def __init__(self, stage: Stage, sheet: str, bearer: bool) -> None:
        self._stage, self._art = stage, stage.art
        self._feet, self._cell, self._tint = Vector(), Vector(), Vector()
        self._body = stage.drawn(Layer.SPRITES, stage.program("sprite"), _grid())
        self._footing = stage.drawn(Layer.DECALS, stage.program("decal", "footing"), stage.card)
        self._outline = unculled("outline", stage.card)
        self._outline.reparent_to(stage.casters)
        self._outline.set_shader(stage.program("outline"))
        self._outline.set_two_sided(True)
        if bearer:
            self._outline.hide(SEEN_BY_TORCH)  # at arm's length, the shadow would cover half the room
        super().__init__(stage, self._body, self._footing, self._outline)
        for node in self._nodes:
            node.set_shader_inputs(feet=self._feet.array, cell=self._cell.array, tint=self._tint.array)
        self._sheet = ""
        self._spot = (0.0, 0.0, 0.0)
        self._row, self._walking, self._since = 0, False, 0.0
        self._colour, self._flash = (1.0, 1.0, 1.0), 0.0
        self.wear(sheet)

    def wear(self, sheet: str) -> None:
        if sheet != self._sheet:
            art = self._art.get(f"sprites/{sheet}")
            self._sheet = sheet
            self._size = art.get_x_size() / (IDLE_FRAMES + WALK_FRAMES), art.get_y_size() / ROWS
            filled = _filled(art)
            self._body.set_shader_inputs(art=art, filled=filled, glow=self._art.glow(f"sprites/{sheet}"))
            self._outline.set_shader_inputs(art=art, filled=filled)
            self._stand()

    def place(self, x: float, y: float, z: float = 0.0) -> None:
        if (x, -y, z) != self._spot:
            self._spot = x, -y, z
            self._stand()

    def pose(self, row: int, walking: bool) -> None:
        """The rows of a sheet face down, left, right and up."""
        if walking != self._walking:
            self._since = 0.0
        self._row, self._walking = row, walking

    def tint(self, red: float, green: float, blue: float) -> None:
        self._colour = red, green, blue

    def flash(self) -> None:
        self._flash = 1.0

    def _stand(self) -> None:
        x, y, z = self._spot
        width, height = (side / TEXELS_A_METRE for side in self._size)
        self._feet.set(x, y, z, 0.2 + width * 0.2)
        offer_to_moon(self._stage, self._outline, x, -y, width + z)
        for node in (self._body, self._footing, self._outline):
            enclose(node, (x, y, z + height / 2), max(width, height) * 0.8)

    def update(self, time: float, dt: float) -> None:
        self._since += dt
        if self._walking:
            frame = IDLE_FRAMES + int(self._since * WALK_RATE) % WALK_FRAMES
        else:
            frame = int(time * IDLE_RATE + self._spot[0] * 0.37) % IDLE_FRAMES  # so that a crowd is not in step
        width, height = self._size
        self._cell.set(frame * width, (ROWS - 1 - self._row) * height, width, height)
        self._tint.set(*self._colour, 0 if self._stage.steady else self._flash)
        self._flash = max(0.0, self._flash - dt / FLASH_TIME)
