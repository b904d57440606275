"""Shows a long list a page at a time."""

import math
from collections.abc import Callable

from game.rules.phrase import say
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Label, Style
from game.ui.palette import SHELL, SLATE
from game.ui.widgets import arrow, plate, set_visible


class Pager:
    """`draw` is given the cleared canvas and the numbers of the items on the page. The page number goes in `foot`."""

    def __init__(
        self,
        canvas: Canvas,
        count: int,
        a_page: int,
        foot: Rect,
        draw: Callable[[Canvas, range], object],
        *,
        first: int = 0,
        by_keys: bool = False,
    ) -> None:
        """It opens at the page of item `first`. `by_keys` lets the direction keys reach the page number."""
        self._count, self._a_page, self._foot, self._draw, self._by_keys = count, a_page, foot, draw, by_keys
        self.pages = max(1, math.ceil(count / a_page))
        self.page = min(first // a_page, self.pages - 1)
        self._canvas = canvas.child()
        self._label: Label | None = None
        self.turn(0)
        if self.pages > 1:
            self._draw_foot(canvas.child())

    @property
    def first(self) -> int:
        return self.page * self._a_page

    def turn(self, by: int) -> None:
        self.page = (self.page + by) % self.pages
        self._canvas.clear()
        if by:
            self._canvas.kit.sound("page")
        self._draw(self._canvas, range(self.first, min(self._count, self.first + self._a_page)))
        if self._label:
            self._label.set(self._words)

    @property
    def _words(self) -> str:
        return f"{self.page + 1} / {self.pages}"

    def _draw_foot(self, canvas: Canvas) -> None:
        x, y = self._foot.centre
        box = Rect.around(x, y, canvas.kit.roomy(100), self._foot.height)
        lit = plate(canvas, box.inset(-4, -3))
        label = self._label = canvas.label(self._words, box, Style(18, SLATE, Align.CENTRE, middle=True))

        def show_focus(focused: bool) -> None:
            set_visible(lit, focused)
            label.set_colour(SHELL if focused else SLATE)

        show_focus(False)
        if self._by_keys:
            canvas.control(box, say("Page"), lambda: self.turn(1), show_focus).nudge = self.turn
        arrow(canvas, box.x - 28, y, -1, say("Previous page"), lambda: self.turn(-1))
        arrow(canvas, box.right + 28, y, 1, say("Next page"), lambda: self.turn(1))
