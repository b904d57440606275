"""The dungeon as scenes see it. Points are the rules' own: x east, y south, z up, in metres."""

from collections import deque
from collections.abc import Collection, Sequence

from game.packs import Packs
from game.play.settings import Quality, Settings
from game.render.diorama import glows
from game.render.diorama.air import Air
from game.render.diorama.camera import Camera, Spot, View, ease
from game.render.diorama.fire import Sconce, Sconces, Torch
from game.render.diorama.glows import Glyph
from game.render.diorama.plan import Plan
from game.render.diorama.presets import PRESETS
from game.render.diorama.props import Models, Prop
from game.render.diorama.shadows import MoonShadows
from game.render.diorama.sprites import Sprite
from game.render.diorama.stage import FOG, Layer, Piece, Stage
from game.render.diorama.stone import Stone
from game.render.diorama.turns import Turns
from game.render.filters import Chain
from game.render.shaders import Shaders
from game.render.targets import Pixels, Targets, blank
from game.render.window import Window
from game.rules.colour import in_linear_light
from game.rules.dungeon.atmosphere import PLAIN, Atmosphere
from game.rules.dungeon.layout import BEAM_HEIGHT, SCONCE_HEIGHT, Cell, Layout, Point
from game.rules.filter_chain import Filter
from game.scope import Scope

Rectangle = tuple[float, float, float, float]  # left, top, right, bottom

DIM_RATE = 7.0
GAMMA = 2.2
BLUR_REACH = 0.015  # as a share of the window's height


class Diorama:
    def __init__(
        self,
        scope: Scope,
        window: Window,
        packs: Packs,
        layout: Layout,
        filters: Sequence[Filter],
        settings: Settings,
        atmosphere: Atmosphere = PLAIN,
    ) -> None:
        self._scope = scope
        self._window = window
        self._filters = filters
        self._filter_shaders = Shaders(packs)
        self._settings = settings
        stage = self._stage = Stage(scope, packs, Plan(layout))
        self._eye, self._focus = stage.vector("eye"), stage.vector("focus")
        stage.vector("moon").set(*in_linear_light(atmosphere.moon))
        stage.vector("gloom").set(*in_linear_light(atmosphere.gloom))
        self.camera = Camera(window.size)
        self.camera.node.reparent_to(stage.scene)
        self.torch = Torch(stage)
        self._moon = MoonShadows(stage)
        self._sconces = Sconces(stage)
        self._stone = Stone(stage, layout, atmosphere.ground)
        self._air = Air(stage)
        self._models = Models(stage, packs)
        self._expected: set[str] = set()
        self._unread: deque[str] = deque()
        self._dim = self._dim_goal = 0.0
        self._concealed: Rectangle | None = None
        self._behind_card = stage.vector("concealed")
        stage.drawn(Layer.SPRITES, stage.program("conceal"), stage.card).set_bin("background", 0)
        self._buffers = scope.child()
        self._make_buffers()
        self._cover(self.camera.view)

    def sprite(self, sheet: str, *, bearer: bool = False) -> Sprite:
        """A figure from `models/sprites/`. The torch's bearer casts no shadow by it."""
        return Sprite(self._stage, sheet, bearer)

    def prop(self, model: str, scale: float = 1.0) -> Prop:
        """A model from `models/props/`."""
        return Prop(self._stage, self._models.get(model), scale, self._models.roofed)

    def expect_sprite(self, sheet: str) -> None:
        self._stage.art.expect(f"sprites/{sheet}")

    def expect_prop(self, model: str) -> None:
        """Models are read over the coming frames, one in each, so that no first showing stalls one."""
        if model not in self._expected:
            self._expected.add(model)
            self._unread.append(model)

    def sconce(self, x: float, y: float, z: float = SCONCE_HEIGHT) -> Sconce:
        """A flame and its light. What holds it is a prop."""
        return Sconce(self._sconces, (x, y, z))

    def glyph(self, picture: str, x: float, y: float) -> Glyph:
        return Glyph(self._stage, picture, x, y)

    def beam(self, points: Sequence[Point]) -> Piece:
        return glows.beam(self._stage, [(x, y, BEAM_HEIGHT) for x, y in points])

    def ribbon(self, spots: Sequence[Spot]) -> Piece:
        return glows.stroke(self._stage, spots)

    def block(self, tiles: Collection[Cell]) -> None:
        """The tiles, besides walls, that stop the light of sconces. Props stop the moon and torch by their shape."""
        self._sconces.block(tiles)

    def dim(self, amount: float) -> None:
        """Darken the picture, from 0 to 1. Unlike a translucent card over it, this costs nothing."""
        self._dim_goal = min(max(amount, 0.0), 1.0)

    def conceal(self, pixels: Rectangle | None) -> None:
        """Spend no time on a part of the window, which something opaque must then cover."""
        self._concealed = pixels
        width, height = self._window_size
        for vector, margin in ((self._chain.concealed, 2), (self._behind_card, BLUR_REACH * height)):
            left, top, right, bottom = pixels or (0, 0, 0, 0)
            left, top, right, bottom = left + margin, top + margin, right - margin, bottom - margin
            if left < right and top < bottom:
                vector.set(left / width, 1 - bottom / height, right / width, 1 - top / height)
            else:
                vector.set()

    def project(self, spot: Spot) -> Point:
        return self.camera.project(spot)

    def pick(self, pixel: Point) -> Point:
        return self.camera.pick(pixel)

    def resize(self) -> None:
        if self._window.size != self._window_size:
            self._rebuild()

    def apply(self, settings: Settings) -> None:
        old, self._settings = self._settings, settings
        if (old.quality, old.filters_off) != (settings.quality, settings.filters_off):
            self._rebuild()

    def update(self, time: float, dt: float) -> None:
        """Call once a frame, after placing things. The same calls give the same picture."""
        self.camera.update(dt)
        view = self.camera.view
        if view != self._view:
            self._cover(view)
        elif self._unread:
            self._models.get(self._unread.popleft())
        self._sconces.choose(view)
        self._stage.clock.set(time, self._settings.particles)
        self._stage.steady = self._settings.steady
        self._eye.set(*self.camera.node.get_pos())
        self._focus.set(self.camera.player[0], -self.camera.player[1])
        self._stone.cut_hole(self.camera, self._size[1] / self._window_size[1], self._size[1], dt)
        if PRESETS[self._settings.quality].takes_turns:
            self._take_turns(dt)
        self.torch.update(time, dt, shadows_rest=self._turns.light_rests)
        for piece in self._stage.pieces:
            piece.update(time, dt)
        self._dim = ease(self._dim, self._dim_goal, DIM_RATE, dt)
        self._chain.expose((1 - self._dim) ** GAMMA * self._settings.brightness)

    def _take_turns(self, dt: float) -> None:
        self._turns.take(dt, self._view, self._concealed, self.camera.node.get_pos())
        width, height = self._window_size
        if not self._turns.filters_rest:
            self._filtered_middle = self.pick((width / 2, height / 2))
        across, down = self.project((*self._filtered_middle, 0))
        self._chain.drift.set(across / width - 0.5, 0.5 - down / height)

    def _rebuild(self) -> None:
        self._buffers.close()
        self._buffers = self._scope.child()
        self._make_buffers()
        self.camera.update(0)
        self._cover(self.camera.view)

    def _make_buffers(self) -> None:
        """They are drawn in the order that they are made in here."""
        preset = PRESETS[self._settings.quality]
        self._window_size = self._window.size
        self._size = preset.scene_size(self._window_size)
        self.camera.resize(self._window_size)
        targets = Targets(self._buffers, self._window)
        self._moon.make_buffer(targets)
        self.torch.shadows.make_buffer(targets, preset.torch_map)
        self._sconces.make_buffer(targets)
        # Blending costs a graphics card nothing, and a software rasteriser a tenth of a full-size frame.
        seams = self._settings.quality is not Quality.MEDIUM or not self._window.software
        self._stone.make_buffer(targets, preset.light_density, seams)
        light = list(targets.buffers)

        scene = blank("scene")
        buffer = targets.buffer(scene, self._size, Pixels.LIGHT, preset.samples)
        buffer.set_clear_color((*FOG, 1))
        buffer.set_clear_color_active(True)
        buffer.set_clear_depth_active(True)
        targets.show(buffer, self.camera.node)

        filters = [filter for filter in self._filters if not filter.is_among(self._settings.filters_off)]
        self._chain = Chain(targets, self._window, self._filter_shaders, filters, scene, self._size)
        self.conceal(self._concealed)
        self._turns = Turns(targets.buffers, light, buffer, self._chain.small_buffers)

    def _cover(self, view: View) -> None:
        self._view = view
        columns, rows = view.around(1)
        self._stage.region.set(columns.start, -rows.stop, 1 / len(columns), 1 / len(rows))
        self._moon.cover(columns, rows)
        self._sconces.cover(columns, rows)
        self._air.cover(*view.around(3))
        self._stone.cover(view)
