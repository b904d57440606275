"""The duel overlay. It holds a board for the present attempt, and makes another for a retry."""

from typing import TYPE_CHECKING

from game.rules.duel.beats import Beat
from game.rules.duel.events import DuelBegan
from game.scenes.duel.board import Board
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui.canvas import Canvas

if TYPE_CHECKING:
    from game.scenes.app import App


class DuelScene(Scene):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        self._scope, self._app = scope, app
        self.root = scope.canvas()
        self._canvas: Canvas = self.root
        self.board: Board | None = None
        scope.music("duel")
        scope.listen(DuelBegan, lambda _: self._set_up())
        scope.listen(Beat, lambda beat: self.board.hear(beat) if self.board else None)
        self._set_up()

    def resize(self) -> None:
        if self.board:
            self.board.resize()

    def update(self, dt: float, alpha: float) -> None:
        if self.board:
            self.board.update(dt)

    def _set_up(self) -> None:
        self._app.close(SceneId.DUEL_RESULT)
        self._canvas.clear()
        view, table = self._app.dungeon, self._app.game.world.duels.table
        self.board = Board(self._scope, self._app, self._canvas, view, table) if view and table else None
