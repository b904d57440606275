"""Draws the stage of the story on top: backdrop, portraits, CG and weather."""

import math
from typing import TYPE_CHECKING

from panda3d.core import Texture

from game.rules.story.schema import Backdrop
from game.rules.story.stage import Motion, Portrait, Position, Stage
from game.scenes.scope import ViewScope
from game.scenes.story.slide import Slide
from game.scenes.story.weather import Weather
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import SAFE, Rect
from game.ui.palette import PAPER, SLATE, Colour, rgb
from game.ui.still import Still

if TYPE_CHECKING:
    from game.scenes.app import App

STANDS = {Position.LEFT: 290, Position.CENTRE: 640, Position.RIGHT: 990}
PORTRAIT = Rect(-280, -720, 560, 720)
UNLIT = 0.62
SCENE_FADE = 0.5
DRIFT, DRIFT_SECONDS = 0.12, 9  # how far a CG pans or zooms, and about how long that takes


class StageView:
    def __init__(self, scope: ViewScope, app: "App", canvas: Canvas, *, over_dungeon: bool) -> None:
        self._scope, self._app, self._over_dungeon = scope, app, over_dungeon
        self._stage: Stage | None = None
        self.speaker = ""  # whose words are on screen; the others are dimmed
        still = Still(canvas, opaque=not over_dungeon).canvas
        self._behind = still.child(*SAFE.centre)  # scaled to cover the window
        self.gradient = self._behind.child()
        self.backdrop = Slide(scope, app, self._behind.child(), SCENE_FADE)
        self._cast = still.child()
        self.figures: dict[str, PortraitView] = {}
        self._in_front = canvas.child(*SAFE.centre)
        self._drifting, self._drift_age = self._in_front.child(), 0.0
        self.cg = Slide(scope, app, self._drifting, SCENE_FADE)
        self.weather = Weather(scope, app, canvas.child())
        self._covered_for = 0.0
        scope.task(self._update)
        self._update(0)

    def _update(self, dt: float) -> None:
        game = self._app.session.game
        if game is None or (mode := game.world.story.mode) is None:
            return
        if mode.stage != self._stage:
            self._set(mode.stage)
        screen = self._app.kit.screen
        for layer in (self._behind, self._in_front):
            layer.node.set_scale(max(screen.width / SAFE.width, screen.height / SAFE.height))
        self._cast.node.set_y(screen.bottom)
        # Blending a whole screen is dear with no GPU, so the gradient goes once a picture has faded in over it.
        self._covered_for = self._covered_for + dt if self.backdrop.texture else 0
        widgets.set_visible(self.gradient.node, self._covered_for <= SCENE_FADE)
        self._drift(dt, mode.stage.motion)
        for person, figure in list(self.figures.items()):
            figure.update(dt, lit=self.speaker == person or self.speaker not in self.figures)
            if figure.gone:
                del self.figures[person]

    def _set(self, stage: Stage) -> None:
        if self._stage is None or stage.backdrop != self._stage.backdrop:
            self._set_backdrop(stage.backdrop)
        if self._stage is None or stage.cg != self._stage.cg:
            self._drift_age = 0.0 if stage.cg else self._drift_age
            self.cg.show(stage.cg and f"models/cgs/{stage.cg}", lambda to, texture: _cover(to, texture, (SLATE, PAPER)))
        wanted = {portrait.person: portrait for portrait in stage.portraits}
        for person, portrait in wanted.items():
            if person not in self.figures:
                self.figures[person] = PortraitView(
                    self._scope.part(), self._app, self._cast.child(), portrait.position
                )
        for person, figure in self.figures.items():
            figure.pose(wanted.get(person))
        self.weather.set(stage.weather)
        self._stage = stage

    def _set_backdrop(self, id: str) -> None:
        defined = [each for each in self._app.content.library.all(Backdrop) if each.name.casefold() == id]
        colours = (rgb(defined[-1].colours[0]), rgb(defined[-1].colours[1])) if defined else (SLATE, PAPER)
        self.gradient.clear()
        if id or not self._over_dungeon:
            _cover(self.gradient, None, colours)
        self.backdrop.show(id and f"models/backdrops/{id}", lambda to, texture: _cover(to, texture, colours))

    def _drift(self, dt: float, motion: Motion) -> None:
        self._drift_age += dt
        share = 1 - math.exp(-2 * self._drift_age / DRIFT_SECONDS)
        if self.cg.wanted:
            self._drifting.node.set_scale(
                {Motion.STILL: 1, Motion.PAN: 1 + DRIFT, Motion.ZOOM: 1 + DRIFT * share}[motion]
            )
            self._drifting.node.set_x(SAFE.width * DRIFT * (0.5 - share) if motion is Motion.PAN else 0)


def _cover(canvas: Canvas, texture: Texture | None, colours: tuple[Colour, Colour]) -> None:
    whole = Rect.around(0, 0, SAFE.width, SAFE.height)
    if texture:
        canvas.picture(texture, whole.fit(texture.x_size, texture.y_size, cover=True))
    else:
        canvas.fill(whole, *colours)


class PortraitView:
    """One person. They step in, turn to face the middle, dim while another speaks, and fade when they leave."""

    def __init__(self, scope: ViewScope, app: "App", canvas: Canvas, position: Position) -> None:
        self._scope, self._canvas = scope, canvas
        scope.defer(canvas.close)
        self._slide = Slide(scope, app, canvas.child(), 0.14)
        self._portrait: Portrait | None = None
        self._presence = 0.0
        self.light = 1.0
        canvas.node.set_x(STANDS[position] + (-40 if position is Position.LEFT else 40))

    @property
    def gone(self) -> bool:
        return self._scope.closed

    def pose(self, portrait: Portrait | None) -> None:
        self._portrait = portrait
        if portrait:
            self._canvas.node.set_sx(-1 if portrait.position is Position.LEFT else 1)
            self._slide.show(f"models/portraits/{portrait.picture}", self._draw)

    def update(self, dt: float, *, lit: bool) -> None:
        node, ease = self._canvas.node, min(1, dt * 10)
        self._presence = min(1, self._presence + (dt if self._portrait else -dt) * 5)
        self.light += ((1 if lit else UNLIT) - self.light) * ease
        node.set_color_scale(self.light, self.light, self.light**0.8, max(0, self._presence))
        if self._portrait:
            node.set_x(node.get_x() + (STANDS[self._portrait.position] - node.get_x()) * ease)
        elif self._presence <= 0:
            self._scope.close()

    @staticmethod
    def _draw(canvas: Canvas, texture: Texture | None) -> None:
        if texture:
            box = PORTRAIT.fit(texture.x_size, texture.y_size)
            canvas.picture(texture, Rect(box.x, -box.height, box.width, box.height))
