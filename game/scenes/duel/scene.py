"""The duel overlay. It holds a board for the present attempt, and makes another for a retry."""

from typing import TYPE_CHECKING

from game.rules.duel.beats import Beat
from game.rules.duel.events import DuelBegan
from game.rules.duel.state import Bout
from game.rules.duel.table import Table
from game.scenes.duel.board import Board
from game.scenes.duel.card import picture_of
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
        self._bout: Bout | None = None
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
        view, table = self._app.dungeon, self._app.game.world.duels.table
        if not (view and table) or table.bout is self._bout:
            return
        self._bout = table.bout
        self._app.close(SceneId.DUEL_RESULT)
        self._canvas.clear()
        self._warm_up(table)
        self.board = Board(self._scope, self._app, self._canvas, view, table)

    def _warm_up(self, table: Table) -> None:
        """Every card that can be drawn, so that none stalls a frame in the middle of a round."""
        prepared = self._app.window.output.get_gsg().prepared_objects
        for ref in (*table.bout.hand, *table.bout.pile, *table.bout.discards):
            self._app.kit.texture(picture_of(table.catalog.library, table.catalog.cards[ref])).prepare(prepared)
