"""The floor that is being played: its view, what is written over it, its sounds and its controls."""

from typing import TYPE_CHECKING

from game.rules.duel.state import DuelMode
from game.rules.dungeon.events import RoomReset
from game.rules.story.state import StoryMode
from game.scenes.floor.controls import Controls
from game.scenes.floor.hud import Hud
from game.scenes.floor.markers import Markers
from game.scenes.floor.sounds import Sounds
from game.scenes.floor.view import DungeonView
from game.scenes.manager import Scene, SceneError
from game.scenes.scope import SceneScope

if TYPE_CHECKING:
    from game.scenes.app import App

TALK_ZOOM, TALK_SHIFT = 1.15, (-0.04, -0.04)  # clear of the portrait and the text box


class FloorScene(Scene):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        if (visit := app.game.world.dungeon.visit) is None:
            raise SceneError("no floor is being played")
        self._scope, self._app = scope, app
        self.root = self._canvas = scope.canvas()
        self.view = DungeonView(scope, app, visit)
        self._controls = Controls(scope, app, self.view)
        self._markers = Markers(scope, self._canvas.child(), app, self.view, self._controls)
        self._hud = Hud(scope, self._canvas.child(), app, visit, self._controls)
        self._sounds = Sounds(scope, app, self.view)
        self._framed: object = None
        scope.listen(RoomReset, lambda _: scope.tween(0.35, lambda share: self.view.diorama.dim(1 - share)))

    def resize(self) -> None:
        self.view.diorama.resize()
        self._hud.lay_out()

    def fixed_update(self) -> None:
        self.view.fixed_update()
        self._sounds.fixed_update()
        if self._scope.on_top:
            self._controls.fixed_update()
        else:
            self._controls.let_go()

    def update(self, dt: float, alpha: float) -> None:
        self._frame()
        self.view.update(dt, alpha)
        if self._scope.on_top:
            self._canvas.node.show()
            self._hud.update(dt)
            self._markers.update(dt)
        else:
            self._canvas.node.hide()

    def _frame(self) -> None:
        top = self.view.visit.world.mode
        if top is not self._framed:
            self._framed = top
            if isinstance(top, StoryMode):
                self.view.diorama.camera.reframe(TALK_ZOOM, TALK_SHIFT)
            elif not isinstance(top, DuelMode):  # a duel frames its own fighters
                self.view.diorama.camera.reframe()
