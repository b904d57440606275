"""A list of choices above the dialogue box. However many there are, they fit."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.phrase import Phrase
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.focus import Control
from game.ui.geometry import SAFE, Rect
from game.ui.label import Style

NUMERALS = "一二三四五六七八九十"
TAKEN = "✓"
MOST_IN_A_COLUMN = 8
NARROWEST, WIDEST = 470, 760
MARGINS = 76  # of a slip's width, what the numeral and the edges take
GAP = 9


@dataclass(frozen=True)
class Offer:
    words: Phrase
    press: widgets.Press
    taken: bool = False  # in this game or any other
    refused: bool = False


def draw_choices(canvas: Canvas, offers: Sequence[Offer], x: float, bottom: float) -> list[Control]:
    """Stacked upward from `bottom`. One column is centred on `x`, and more on the screen."""
    columns = math.ceil(len(offers) / MOST_IN_A_COLUMN)
    rows = math.ceil(len(offers) / columns)
    widest = min(WIDEST, (SAFE.width - 120) / columns - GAP)
    ruler = canvas.child()
    sizes = [ruler.label(offer.words, Rect(0, 0, widest - MARGINS, math.inf), Style()) for offer in offers]
    ruler.close()
    width = min(widest, max(NARROWEST, *(size.width + MARGINS + 10 for size in sizes)))
    heights = [max(size.height for size in sizes[row::rows]) + 14 for row in range(rows)]
    squeeze = min(1, (bottom - canvas.kit.screen.y - 26 - rows * GAP) / sum(heights))
    left = max(60, x - width / 2) if columns == 1 else SAFE.centre[0] - columns * (width + GAP) / 2
    controls = []
    for number, offer in enumerate(offers):
        column, row = divmod(number, rows)
        top = bottom - 10 - sum(height * squeeze + GAP for height in heights[row:])
        box = Rect(left + column * (width + GAP), top, width, heights[row] * squeeze)
        mark = TAKEN if offer.taken else NUMERALS[number] if number < len(NUMERALS) else str(number + 1)
        controls.append(
            widgets.button(canvas, box, offer.words, offer.press, mark=mark, faded=offer.taken or offer.refused)
        )
    return controls
