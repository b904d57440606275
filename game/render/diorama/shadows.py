"""The shadow maps of the moon and the torch."""

from __future__ import annotations

from typing import Any

from panda3d.core import (
    BitMask32,
    Camera,
    LMatrix4f,
    NodePath,
    OrthographicLens,
    PerspectiveLens,
    SamplerState,
    Texture,
)

from game.render.diorama.stage import MOON_DENSITY, MOON_DEPTH, MOON_SLANT, MOON_TOP, TORCH_NEAR, Stage
from game.render.targets import Pixels, Targets, blank, fit
from game.rules.dungeon.layout import TORCH_RANGE

SEEN_BY_MOON, SEEN_BY_TORCH = BitMask32.bit(0), BitMask32.bit(1)

# Where each face of a cube map looks and which way is up on it, in OpenGL's order.
FACES = (
    ((1, 0, 0), (0, -1, 0)),
    ((-1, 0, 0), (0, -1, 0)),
    ((0, 1, 0), (0, 0, 1)),
    ((0, -1, 0), (0, 0, -1)),
    ((0, 0, 1), (0, -1, 0)),
    ((0, 0, -1), (0, -1, 0)),
)


def offer_to_moon(stage: Stage, caster: NodePath[Any], x: float, y: float, reach: float) -> None:
    """Most things stand under the roof, and need not be drawn into the moon's map."""
    if stage.plan.near_pool(x, y, reach):
        caster.show(SEEN_BY_MOON)
    else:
        caster.hide(SEEN_BY_MOON)


class MoonShadows:
    """Seen along the moon's rays with the ground as its film, so its texels are fixed to the floor and never crawl."""

    def __init__(self, stage: Stage) -> None:
        self._map = blank("moon map", SamplerState.FT_shadow)
        self._lens = OrthographicLens()
        self._lens.set_near_far(0, MOON_DEPTH)
        self._camera = stage.casters.attach_new_node(Camera("moon", self._lens))
        self._camera.node().camera_mask = SEEN_BY_MOON
        state = NodePath("state")
        state.set_two_sided(True, 1)
        state.set_shader_input("caster", (-MOON_SLANT[0], -MOON_SLANT[1], 0, 0))
        self._camera.node().initial_state = state.get_state()
        stage.share(moon_map=self._map)

    def make_buffer(self, targets: Targets) -> None:
        self._buffer = targets.buffer(self._map, (1, 1), Pixels.DEPTH)
        targets.show(self._buffer, self._camera).set_clear_depth_active(True)

    def cover(self, columns: range, rows: range) -> None:
        fit(self._buffer, (len(columns) * MOON_DENSITY, len(rows) * MOON_DENSITY))
        self._lens.set_film_size(len(columns), len(rows))
        x = (columns.start + columns.stop) / 2 - MOON_SLANT[0] * MOON_TOP
        y = -(rows.start + rows.stop) / 2 - MOON_SLANT[1] * MOON_TOP
        self._camera.set_mat(LMatrix4f(1, 0, 0, 0, *MOON_SLANT, -1, 0, 0, 1, 0, 0, x, y, MOON_TOP, 1))


class TorchShadows:
    def __init__(self, stage: Stage) -> None:
        self._map = blank("torch map", SamplerState.FT_shadow)
        self._rig = stage.casters.attach_new_node("torch")
        self._origin = stage.vector("torch_map_origin")
        state = NodePath("state")
        state.set_shader_input("caster", self._origin.array)
        lens = PerspectiveLens(90, 90)
        lens.set_near_far(TORCH_NEAR, TORCH_RANGE)
        self._cameras = [self._rig.attach_new_node(Camera("face", lens)) for _ in FACES]
        for camera, (ahead, up) in zip(self._cameras, FACES, strict=True):
            camera.look_at(ahead, up)
            camera.node().camera_mask = SEEN_BY_TORCH
            camera.node().initial_state = state.get_state()
        stage.share(torch_map=self._map)

    def make_buffer(self, targets: Targets, size: int) -> None:
        self._map.setup_cube_map(size, Texture.T_unsigned_short, Texture.F_depth_component16)
        buffer = targets.buffer(self._map, (size, size), Pixels.DEPTH)
        for page, camera in enumerate(self._cameras):
            region = targets.show(buffer, camera)
            region.target_tex_page = page
            region.set_clear_depth_active(True)

    def place(self, x: float, y: float, z: float) -> None:
        self._rig.set_pos(x, y, z)
        self._origin.set(x, y, z, 1)
