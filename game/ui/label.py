"""Text that is translated, wrapped, measured and, where it must be, shrunk to fit."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial

from panda3d.core import CS_yup_right, NodePath, TextNode

from game.rules.phrase import Phrase
from game.ui.geometry import Rect
from game.ui.kit import Kit
from game.ui.palette import BLACK, INK, Colour, thinned
from game.ui.wrapping import widest_word, wrap

LEADING = 1.32
BASELINE = 1.0  # ems below the top of a line
SMALLEST = 11


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


@dataclass(frozen=True, slots=True)
class Style:
    size: float = 22
    colour: Colour = INK
    align: Align = Align.LEFT
    middle: bool = False  # centred from top to bottom of its box
    shadow: bool = False  # for text that stands on the dungeon or a backdrop


def line_at(x: float, y: float, align: Align = Align.LEFT) -> Rect:
    """A box for one line that is never wrapped, with its top at `y` and its left, centre or right at `x`."""
    width = 10_000
    return Rect(x - width * align.value, y, width, math.inf)


class Label:
    """A `Phrase` is translated, and a plain string is shown as it is. In a box of infinite height it can grow."""

    def __init__(self, kit: Kit, parent: NodePath, words: Phrase | str, box: Rect, style: Style) -> None:
        self._kit, self._words, self._box, self.style = kit, words, box, style
        self.node = parent.attach_new_node("label")
        self._text = TextNode("text")
        self._text.coordinate_system = CS_yup_right
        self._text.set_align(
            TextNode.A_left
            if style.align is Align.LEFT
            else TextNode.A_right
            if style.align is Align.RIGHT
            else TextNode.A_center
        )
        self.set_colour(style.colour)
        if style.shadow:
            self._text.set_shadow(0.05, 0.06)
            self._text.set_shadow_color(INK)
        else:
            self._text.set_shadow(0.014, 0)  # the face is a little thin, so each letter is printed twice
        self._glyphs = self.node.attach_new_node(self._text)
        self.refresh()

    def set(self, words: Phrase | str) -> None:
        if words != self._words:
            self._words = words
            self.refresh()

    def set_colour(self, colour: Colour) -> None:
        self._text.set_text_color(colour)
        if not self.style.shadow:
            self._text.set_shadow_color(thinned(colour, 0.6 * colour[3]))

    def reveal(self, letters: int) -> None:
        """Show only the first letters, where they will finally stand."""
        self._text.text = self.shown[:letters]

    def refresh(self) -> None:
        """Lay the text out again, for a new window size, text scale or language."""
        kit, box, style = self._kit, self._box, self.style
        self.text = kit.words(self._words)
        size, lines = self._fit()
        self.size = size
        font = kit.fonts.at(size * kit.scale)
        font.line_height = LEADING
        self.shown = "\n".join(lines)
        self._text.font, self._text.text = font, self.shown
        # Asking the node would build every letter, which a typewriter then throws away.
        self.width = max(self._text.calc_width(line.rstrip()) for line in lines) * size
        self.height = len(lines) * LEADING * size
        top = box.y + (box.height - self.height) / 2 if style.middle else box.y
        x, y = kit.to_pixels(box.x + box.width * style.align.value, top + BASELINE * size)
        self._glyphs.set_pos(*kit.from_pixels(round(x), round(y)), 0)
        self._glyphs.set_scale(size, -size, 1)

        self.bounds = Rect(box.x + (box.width - self.width) * style.align.value, top, self.width, self.height)
        if kit.high_contrast and style.shadow:
            self._text.set_card_color(BLACK)
            self._text.set_card_as_margin(0.25, 0.25, 0.05, 0.05)
        else:
            self._text.clear_card()

    @property
    def overflows(self) -> bool:
        """Even at the smallest size there is too much text for the box."""
        return not self._fits(self.shown.count("\n") + 1, self.size)

    def _fit(self) -> tuple[float, list[str]]:
        """The largest size that fits. Sizes are tried on the first one's letters, since each new size is rasterised."""
        size = self.style.size * self._kit.text_scale
        measure = self._measure(size)
        if size > self.style.size and measure(self.text) * size > self._box.width:  # shrink before a word is cut
            size = max(self.style.size, min(size, self._box.width // max(1, widest_word(self.text, measure))))
        lines = self._wrapped(size)
        while size > SMALLEST and not self._fits(len(lines), size):
            size = max(SMALLEST, size - 1)
            while size > SMALLEST and not self._fits(len(wrap(self.text, self._box.width / size, measure)), size):
                size = max(SMALLEST, size - 1)
            lines = self._wrapped(size)
        return size, lines

    def _wrapped(self, size: float) -> list[str]:
        return wrap(self.text, self._box.width / size, self._measure(size))

    def _fits(self, lines: int, size: float) -> bool:
        return (lines * LEADING - (LEADING - 1)) * size <= self._box.height

    def _measure(self, size: float) -> Callable[[str], float]:
        return partial(self._kit.fonts.width, pixels=size * self._kit.scale)
