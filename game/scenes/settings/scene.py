"""Draws the rows of the open tab, and changes them."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.phrase import say
from game.scenes.scope import SceneScope
from game.scenes.settings.rows import TABS, Dial, Row
from game.scenes.tabbed import TabbedMenu
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.palette import CINNABAR, INK, SHELL, SLATE

if TYPE_CHECKING:
    from game.scenes.app import App

ROW, GAP = 39, 6
VALUE = 190  # wide, for text of the usual size


class SettingsScene(TabbedMenu):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        super().__init__(scope, app, SceneId.SETTINGS, say("Settings"), [title for title, _ in TABS])

    def draw_tab(self, canvas: Canvas, room: Rect) -> None:
        rows = list(TABS[self.tab][1](self.app))
        a_page = int((room.height + GAP) // (canvas.kit.roomy(ROW) + GAP))

        def draw_page(page: Canvas, numbers: range) -> None:
            for number, box in zip(numbers, room.grid(1, a_page, GAP), strict=False):
                self._draw_row(page, box, rows[number])

        self.paged(canvas, len(rows), a_page, draw_page)

    def _draw_row(self, canvas: Canvas, box: Rect, row: Row) -> None:
        app = self.app
        dial = Rect(box.right - 48 - canvas.kit.roomy(VALUE), box.y, canvas.kit.roomy(VALUE), box.height)
        words = Rect(box.x + 16, box.y, dial.x - box.x - 150, box.height)
        lit = widgets.swipe(canvas, Rect(box.x, box.y, words.width + 10, box.height), CINNABAR)
        title = canvas.label(row.title, words, Style(middle=True))
        if not isinstance(row, Dial) and row.shown(app.settings):
            canvas.frame("models/ui/key", dial.inset(30, 2), 10)
        value = canvas.label(row.shown(app.settings), dial, Style(22, SLATE, Align.CENTRE, middle=True))
        canvas.scope.defer(app.settings_changed.connect(lambda settings: value.set(row.shown(settings))))

        def show_focus(focused: bool) -> None:
            widgets.set_visible(lit, focused)
            title.set_colour(SHELL if focused else INK)

        show_focus(False)
        if not isinstance(row, Dial):
            canvas.control(box, row.title, row.press, show_focus)
            return
        turn = partial(self._turn, row)
        canvas.control(box, row.title, partial(turn, 1, go_round=True), show_focus).nudge = turn
        widgets.arrow(canvas, dial.x - 24, box.centre[1], -1, say("Less"), partial(turn, -1), SLATE)
        widgets.arrow(canvas, dial.right + 24, box.centre[1], 1, say("More"), partial(turn, 1), SLATE)

    def _turn(self, dial: Dial, by: int, *, go_round: bool = False) -> None:
        self.app.change_settings(dial.turned(self.app.settings, by, go_round=go_round))
        self.app.mixer.play("focus")
