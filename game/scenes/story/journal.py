"""The journal: a list on the left and the entry in focus on the right. In a hearing it presents evidence."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

from game.rules.phrase import say
from game.scenes.menu import Menu
from game.scenes.scope import SceneScope
from game.scenes.story import pages
from game.scenes.story.pages import Page
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import SAFE, Rect
from game.ui.label import Align, Style
from game.ui.pager import Pager
from game.ui.palette import JADE, SLATE
from game.ui.tabs import tabs

if TYPE_CHECKING:
    from game.scenes.app import App

ROW, LIST_WIDTH = 55, 270  # for text of the usual size


class Tab(Enum):
    EVIDENCE = 0
    PEOPLE = 1
    STORIES = 2
    PICTURES = 3


TABS = {
    Tab.EVIDENCE: (say("Evidence"), pages.evidence, say("You have found no evidence yet.")),
    Tab.PEOPLE: (say("People"), pages.people, say("You have met nobody yet.")),
    Tab.STORIES: (say("Side stories"), pages.side_stories, say("There are no side stories.")),
    Tab.PICTURES: (say("Pictures"), pages.pictures, say("There are no pictures.")),
}


class JournalScene(Menu):
    def __init__(self, scope: SceneScope, app: "App", tab: Tab = Tab.EVIDENCE, presenting: bool = False) -> None:
        title = say("Present evidence") if presenting else say("Journal")
        super().__init__(scope, app, SceneId.JOURNAL, Rect.around(*SAFE.centre, 1160, 680), title)
        self._presenting, self._tab = presenting, tab
        self._body = self.canvas.child()
        self.pages: list[Page] = []
        scope.on(Action.JOURNAL, self.close)
        scope.on(Action.PREVIOUS, lambda: self._pager.turn(-1))
        scope.on(Action.NEXT, lambda: self._pager.turn(1))
        scope.on(Action.LEFT, partial(self._turn_tab, -1))
        scope.on(Action.RIGHT, partial(self._turn_tab, 1))
        self._open(tab)

    def _turn_tab(self, by: int) -> None:
        if not self._presenting:
            self._open(Tab((self._tab.value + by) % len(Tab)))
            self.app.mixer.play("page")

    def _open(self, tab: Tab) -> None:
        self._tab, room, body = tab, self.room, self._body
        body.clear()
        _, list_pages, nothing = TABS[tab]
        self.pages = pages.presentable(self.app) if self._presenting else list_pages(self.app)
        head = Rect(room.x + 10, room.y - 4, room.width - 20, body.kit.roomy(42))
        top, width = head.bottom + 24, body.kit.roomy(LIST_WIDTH)
        self._column = Rect(room.x + 10, top, width, room.bottom - 34 - top)
        self._rows = int(self._column.height // body.kit.roomy(ROW))
        if statement := self._presenting and self.app.game.world.story.hearing.statement:
            body.label(say("“{words}”", words=statement.words), head, Style(21, JADE, Align.CENTRE, middle=True))
        else:
            titles = [title for title, _, _ in TABS.values()]
            tabs(body, head.inset(60, 3), titles, tab.value, lambda number: self._open(Tab(number)), by_keys=False)
        self._detail = body.child()
        if not self.pages:
            body.label(nothing, room, Style(22, SLATE, Align.CENTRE, middle=True))
        foot = Rect(room.x, room.bottom - 22, width + 20, 36)
        self._pager = Pager(body, len(self.pages), self._rows, foot, self._draw_list, by_keys=True)

    def _draw_list(self, canvas: Canvas, numbers: range) -> None:
        for number, box in zip(numbers, self._column.grid(1, self._rows, 10), strict=False):
            page = self.pages[number]
            control = widgets.button(canvas, box, page.title, page.press, faded=page.locked)
            control.nudge = self._turn_tab
            control.show_focus = partial(self._show_page, page, control.show_focus)
            control.show_focus(canvas.focus.current is control)

    def _show_page(self, page: Page, show_button: Callable[[bool], object], focused: bool) -> None:
        show_button(focused)
        if focused:
            self._detail.clear()
            column, x = self._column, self._column.right + 92
            page.draw(self._detail, Rect(x, column.y, self.room.right - 12 - x, column.height + 4))
