"""Shows a long list a page at a time."""

import math
from collections.abc import Callable

from game.rules.phrase import say
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.palette import SLATE
from game.ui.widgets import arrow


class Pager:
    """`draw` is given the cleared canvas and the numbers of the items on the page. The page number goes in `foot`."""

    def __init__(
        self, canvas: Canvas, count: int, a_page: int, foot: Rect, draw: Callable[[Canvas, range], object]
    ) -> None:
        self._canvas, self._count, self._a_page, self._foot, self._draw = canvas.child(), count, a_page, foot, draw
        self._pages = max(1, math.ceil(count / a_page))
        self.page = 0
        self.turn(0)

    def turn(self, by: int) -> None:
        self.page = (self.page + by) % self._pages
        canvas, first = self._canvas, self.page * self._a_page
        canvas.clear()
        if by:
            canvas.kit.sound("page")
        self._draw(canvas, range(first, min(self._count, first + self._a_page)))
        if self._pages > 1:
            x, y = self._foot.centre
            style = Style(18, SLATE, Align.CENTRE, middle=True)
            canvas.label(f"{self.page + 1} / {self._pages}", Rect.around(x, y, 110, self._foot.height), style)
            arrow(canvas, x - 80, y, -1, say("Previous page"), lambda: self.turn(-1))
            arrow(canvas, x + 80, y, 1, say("Next page"), lambda: self.turn(1))
