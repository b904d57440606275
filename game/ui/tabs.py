"""A row of headings, of which one is open."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules.phrase import Phrase
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style, line_at
from game.ui.palette import CINNABAR, INK, SHELL, SLATE
from game.ui.widgets import swipe

SIZE = 21
GAP = 26


def tabs(
    canvas: Canvas, box: Rect, titles: Sequence[Phrase], chosen: int, choose: Callable[[int], object], *, by_keys: bool
) -> None:
    """Each is as wide as its words need. `by_keys` lets the focus rest on the open one, where left and right turn."""
    ruler = canvas.child()
    widths = [ruler.label(title, line_at(0, 0), Style(SIZE)).width for title in titles]
    ruler.close()
    room = box.width - GAP * len(titles)
    squeeze = min(1, room / sum(widths))
    spare, x = (room - squeeze * sum(widths)) / len(titles), box.x + GAP / 2
    for number, (title, width) in enumerate(zip(titles, widths, strict=True)):
        cell = Rect(x, box.y, width * squeeze + spare, box.height)
        x = cell.right + GAP

        def turn(by: int, number: int = number) -> None:
            canvas.kit.sound("page")
            choose((number + by) % len(titles))

        _tab(canvas, cell, title, turn, is_open=number == chosen, by_keys=by_keys and number == chosen)


def _tab(canvas: Canvas, box: Rect, title: Phrase, turn: Callable[[int], None], is_open: bool, by_keys: bool) -> None:
    # The swipe's dry tail stays within the gap, clear of the next heading.
    ink = swipe(canvas, Rect(box.x - 4, box.y, box.width * 0.9, box.height), INK) if is_open else None
    label = canvas.label(title, box.inset(-6, 0), Style(SIZE, SLATE, Align.CENTRE, middle=True))

    def show_focus(focused: bool) -> None:
        label.set_colour(SHELL if is_open else CINNABAR if focused else SLATE)
        if ink:
            ink.set_color_scale(CINNABAR if focused and by_keys else INK)

    show_focus(False)
    canvas.control(box, title, partial(turn, 0), show_focus, by_keys=by_keys).nudge = turn
