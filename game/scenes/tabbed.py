"""A menu of several tabs, each with as many pages as its text needs at the player's text size."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.rules.phrase import Phrase
from game.scenes.menu import Menu
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import SAFE, Rect
from game.ui.pager import Pager
from game.ui.tabs import tabs

if TYPE_CHECKING:
    from game.scenes.app import App


class TabbedMenu(Menu):
    def __init__(self, scope: SceneScope, app: "App", id: SceneId, title: Phrase, titles: Sequence[Phrase]) -> None:
        super().__init__(scope, app, id, Rect.around(*SAFE.centre, 960, 680), title)
        self._titles, self.tab = titles, 0
        self._pager: Pager | None = None
        self.body = self.canvas.fitted(self._draw)
        scope.on(Action.PREVIOUS, partial(self._leaf, -1))
        scope.on(Action.NEXT, partial(self._leaf, 1))

    def draw_tab(self, canvas: Canvas, room: Rect) -> None:
        """Fill the room, by way of `paged`."""
        raise NotImplementedError

    def paged(self, canvas: Canvas, count: int, a_page: int, draw: Callable[[Canvas, range], object]) -> None:
        foot = Rect(self.room.x, self.room.bottom - 21, self.room.width, 36)
        first = self._pager.first if self._pager else 0
        self._pager = Pager(canvas, count, a_page, foot, draw, first=first, by_keys=True)

    def _draw(self, canvas: Canvas) -> None:
        room = self.room
        head = Rect(room.x, room.y - 2, room.width, canvas.kit.roomy(38))
        tabs(canvas, head, self._titles, self.tab, self._open, by_keys=True)
        self.draw_tab(canvas, Rect(room.x + 12, head.bottom + 16, room.width - 24, room.bottom - head.bottom - 48))

    def _open(self, tab: int) -> None:
        self.tab, self._pager = tab, None
        self.body.clear()
        self._draw(self.body)

    def _leaf(self, by: int) -> None:
        """Through the pages of this tab, and on to the next."""
        if self._pager and 0 <= self._pager.page + by < self._pager.pages:
            self._pager.turn(by)
        else:
            self.app.mixer.play("page")
            self._open((self.tab + by) % len(self._titles))
