"""Text that is translated, wrapped, measured and, where it must be, shrunk to fit."""

import math
from dataclasses import dataclass
from enum import Enum

from panda3d.core import CS_yup_right, NodePath, TextNode

from game.rules.phrase import Phrase
from game.ui.geometry import Rect
from game.ui.kit import Kit
from game.ui.palette import INK, Colour, thinned
from game.ui.wrapping import wrap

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
        self._kit, self._words, self._box, self._style = kit, words, box, style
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
        if not self._style.shadow:
            self._text.set_shadow_color(thinned(colour, 0.6 * colour[3]))

    def reveal(self, letters: int) -> None:
        """Show only the first letters, where they will finally stand."""
        self._text.text = self.shown[:letters]

    def refresh(self) -> None:
        """Lay the text out again, for a new window size, text scale or language."""
        kit, box, style = self._kit, self._box, self._style
        self.text = kit.words(self._words)
        size = style.size * kit.text_scale
        while True:
            lines = self._wrapped(size)
            if size <= SMALLEST or (len(lines) * LEADING - (LEADING - 1)) * size <= box.height:
                break
            size = max(SMALLEST, size - 2)
        font = kit.fonts.at(size * kit.scale)
        font.line_height = LEADING
        self.shown = "\n".join(lines)
        self._text.font, self._text.text = font, self.shown
        self.width, self.height = self._text.get_width() * size, len(lines) * LEADING * size
        top = box.y + (box.height - self.height) / 2 if style.middle else box.y
        x, y = kit.to_pixels(box.x + box.width * style.align.value, top + BASELINE * size)
        self._glyphs.set_pos(*kit.from_pixels(round(x), round(y)), 0)
        self._glyphs.set_scale(size, -size, 1)

    def _wrapped(self, size: float) -> list[str]:
        fonts, pixels = self._kit.fonts, size * self._kit.scale
        return wrap(self.text, self._box.width / size, lambda text: fonts.width(text, pixels))
