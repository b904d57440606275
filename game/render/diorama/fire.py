"""The torch and the sconces: their flicker, flames, embers and light."""

from collections.abc import Collection
from math import cos, dist, sin

import numpy as np
from panda3d.core import Geom, SamplerState, Texture

from game.meshes import cards, enclose, unculled
from game.render.diorama.camera import Spot, View, ease
from game.render.diorama.shadows import TorchShadows
from game.render.diorama.stage import Layer, Piece, Stage
from game.render.diorama.sweep import RAYS, sweep
from game.render.shaders import Vector
from game.render.targets import Pixels, Targets, blank, fit
from game.rules.dungeon.layout import SCONCE_RANGE, TORCH_HEIGHT, TORCH_RANGE, Cell, centre
from game.scope import Release

TORCH_POWER = 11.5
HOODED_POWER, HOODED_RANGE = 1.0, 2.2
CATCH_RATE = 9.0
EMBERS = 7
FLAME_MAP_DENSITY = 6  # texels a metre


def pulse(time: float) -> float:
    """A flame's breathing, from -1 to 1."""
    return (0.45 * sin(8.5 * time) + 0.25 * cos(17.1 * time) + 0.15 * sin(31.3 * time)) / 0.85


def ember_cards() -> Geom:
    return cards(np.random.default_rng(0).random((EMBERS, 3)))


class Torch:
    """Its flame is part of its bearer's sprite."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.hooded = False
        self.shadows = TorchShadows(stage)
        self._spot: Spot = (0.0, 0.0, TORCH_HEIGHT)
        self._bare: float | None = None
        self._light, self._power = stage.vector("torch"), stage.vector("torch_fire")
        self._flame, self._fire = Vector(), Vector()
        embers = stage.drawn(Layer.GLOWS, stage.program("ember", "speck"), ember_cards())
        embers.set_shader_inputs(flame=self._flame.array, fire=self._fire.array)

    def place(self, x: float, y: float) -> None:
        self._spot = x, -y, TORCH_HEIGHT

    def update(self, time: float, dt: float, *, shadows_rest: bool) -> None:
        goal = float(not self.hooded)
        bare = self._bare = goal if self._bare is None else ease(self._bare, goal, CATCH_RATE, dt)
        x, y, z = self._spot
        if not shadows_rest:  # a map must be read from where it was drawn
            self.shadows.place(x, y, z)
        self._light.set(x, y, z, HOODED_RANGE + (TORCH_RANGE - HOODED_RANGE) * bare)
        self._power.set(HOODED_POWER + (TORCH_POWER - HOODED_POWER) * bare, 0 if self._stage.steady else pulse(time))
        self._flame.set(x, y, z + 0.3)
        self._fire.set(bare)


class Sconce:
    """A flame that stays in one place. It has nodes only while it is near enough to be seen."""

    def __init__(self, sconces: "Sconces", spot: Spot) -> None:
        self.lit = True
        self.shown = True
        self.spot = spot
        self.release = sconces.add(self)

    def show(self, shown: bool) -> None:
        self.shown = shown


class Burning(Piece):
    def __init__(self, stage: Stage, sconce: Sconce, embers: Geom) -> None:
        self._stage, self._sconce = stage, sconce
        x, y, z = sconce.spot
        self._phase = (x * 12.9898 + y * 78.233) % 17
        self._caught = float(sconce.lit)
        self._fire = Vector()
        self.rays = blank("rays", SamplerState.FT_nearest)
        self.rays.setup_2d_texture(RAYS, 1, Texture.T_float, Texture.F_r32)
        self.rays.wrap_u = SamplerState.WM_repeat

        flame = stage.drawn(Layer.GLOWS, stage.program("flame"), stage.card)
        sparks = stage.drawn(Layer.GLOWS, stage.program("ember", "speck"), embers)
        light = unculled("sconce", stage.card)
        light.reparent_to(stage.flame_map)
        light.set_shader(stage.program("flame_map"))
        for node in (flame, sparks, light):
            node.set_shader_inputs(flame=(x, -y, z, self._phase), fire=self._fire.array)
        for node in (flame, sparks):
            enclose(node, (x, -y, z + 0.7), 1.3)
        flame.set_shader_input("art", stage.art.get("sprites/flame"))
        light.set_shader_input("rays", self.rays)
        super().__init__(stage, flame, sparks, light)

    def update(self, time: float, dt: float) -> None:
        self._caught = ease(self._caught, float(self._sconce.lit), CATCH_RATE, dt)
        self._fire.set(self._caught, 0 if self._stage.steady else pulse(time + self._phase))
        self.show(self._sconce.shown and self._caught > 0)


class Sconces:
    """Adds the light of the nearby sconces into one map of the ground, so that a surface reads them all in one tap."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._plan = stage.plan
        self._map = blank("flame map")
        self._embers = ember_cards()
        self._all: dict[Sconce, None] = {}
        self._near: dict[Sconce, Burning] = {}
        self._shut: frozenset[Cell] = frozenset()
        self._view: View | None = None
        stage.share(flame_map=self._map)

    def make_buffer(self, targets: Targets) -> None:
        self._buffer = targets.buffer(self._map, (1, 1), Pixels.HALVES)
        self._buffer.set_clear_color_active(True)
        self._buffer.set_clear_color((0, 0, 0, 0))
        targets.paint(self._buffer, self._stage.flame_map)

    def add(self, sconce: Sconce) -> Release:
        def remove() -> None:
            del self._all[sconce]
            if burning := self._near.pop(sconce, None):
                burning.release()

        self._all[sconce] = None
        self._view = None
        return self._stage.scope.defer(remove)

    def block(self, tiles: Collection[Cell]) -> None:
        changed, self._shut = self._shut.symmetric_difference(tiles), frozenset(tiles)
        if changed:
            for sconce in self._near:
                if any(dist(centre(cell), sconce.spot[:2]) < SCONCE_RANGE + 1 for cell in changed):
                    self._sweep(sconce)

    def cover(self, columns: range, rows: range) -> None:
        fit(self._buffer, (len(columns) * FLAME_MAP_DENSITY, len(rows) * FLAME_MAP_DENSITY))

    def choose(self, view: View) -> None:
        """Keep nodes for the sconces whose light may be seen."""
        if view == self._view:
            return
        self._view = view
        reach, rows = SCONCE_RANGE - 0.5, view.rows
        for sconce in self._all:
            x, y, _ = sconce.spot
            near = rows.start - reach < y < rows.stop + reach
            if near:
                columns = view.columns_in(int(y))
                near = columns.start - reach < x < columns.stop + reach
            if near and sconce not in self._near:
                self._near[sconce] = Burning(self._stage, sconce, self._embers)
                self._sweep(sconce)
            elif not near and sconce in self._near:
                self._near.pop(sconce).release()

    def _sweep(self, sconce: Sconce) -> None:
        self._near[sconce].rays.set_ram_image(sweep(self._plan, self._shut, sconce.spot[:2]).tobytes())
