"""Fits text to a box and builds its letters. Both are remembered, since a screen that is drawn again says much the
same, and setting its text afresh would take half a frame."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any

from panda3d.core import CS_yup_right, TextFont, TextNode

from game.ui.palette import BLACK, INK, Colour, thinned
from game.ui.wrapping import widest_word, wrap

if TYPE_CHECKING:
    from game.ui.fonts import Fonts

LEADING = 1.32
SMALLEST = 11
REMEMBERED = 300


@dataclass(frozen=True, slots=True)
class Fitted:
    size: float
    text: str  # with its line breaks
    width: float
    height: float
    overflows: bool  # even at the smallest size


@lru_cache(REMEMBERED)
def fit(fonts: "Fonts", text: str, width: float, height: float, usual: float, wanted: float, scale: float) -> Fitted:
    """At the `wanted` size, or the largest that fits. Down to its `usual` size, it shrinks before a word is cut."""

    def lines_at(size: float, letters_of: float) -> list[str]:
        return wrap(text, width / size, partial(fonts.width, pixels=letters_of * scale))

    def too_tall(lines: list[str], size: float) -> bool:
        return (len(lines) * LEADING - (LEADING - 1)) * size > height

    size, measure = wanted, partial(fonts.width, pixels=wanted * scale)
    if size > usual and measure(text) * size > width:
        size = max(usual, min(size, width // max(1, widest_word(text, measure))))
    lines = lines_at(size, size)
    while size > SMALLEST and too_tall(lines, size):
        size = max(SMALLEST, size - 1)
        # Sizes are tried on the first one's letters, since each new size would be rasterised.
        while size > SMALLEST and too_tall(lines_at(size, wanted), size):
            size = max(SMALLEST, size - 1)
        lines = lines_at(size, size)
    widest = max(fonts.width(line.rstrip(), size * scale) for line in lines)
    return Fitted(size, "\n".join(lines), widest * size, len(lines) * LEADING * size, too_tall(lines, size))


@lru_cache(REMEMBERED)
def letters(font: TextFont, text: str, align: Any, colour: Colour, *, shadow: bool, card: bool) -> TextNode:
    """One em high. It is shared, so it must not be changed."""
    node = TextNode("text")
    font.line_height = LEADING
    node.coordinate_system, node.font, node.text = CS_yup_right, font, text
    node.set_align(align)
    node.set_text_color(colour)
    if shadow:
        node.set_shadow(0.05, 0.06)
        node.set_shadow_color(INK)
    else:  # the face is a little thin, so each letter is printed twice
        node.set_shadow(0.014, 0)
        node.set_shadow_color(thinned(colour, 0.6 * colour[3]))
    if card:
        node.set_card_color(BLACK)
        node.set_card_as_margin(0.25, 0.25, 0.05, 0.05)
    return node


def forget() -> None:
    """Let go of every font and glyph."""
    fit.cache_clear()
    letters.cache_clear()
