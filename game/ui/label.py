"""Text that is translated, wrapped, measured and, where it must be, shrunk to fit."""

import math
from dataclasses import dataclass
from enum import Enum

from panda3d.core import NodePath, TextNode

from game.rules.phrase import Phrase
from game.ui import typesetting
from game.ui.geometry import Rect
from game.ui.kit import Kit
from game.ui.palette import INK, Colour

BASELINE = 1.0  # ems below the top of a line


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


_ALIGNMENTS = {Align.LEFT: TextNode.A_left, Align.CENTRE: TextNode.A_center, Align.RIGHT: TextNode.A_right}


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
        self._glyphs = self.node.attach_new_node("glyphs")
        self._colour = style.colour
        self.refresh()

    def set(self, words: Phrase | str) -> None:
        if words != self._words:
            self._words = words
            self.refresh()

    def set_colour(self, colour: Colour) -> None:
        if colour != self._colour:
            self._colour = colour
            self._print(self._printed)

    def reveal(self, letters: int) -> None:
        """Show only the first letters, where they will finally stand."""
        if self.shown[:letters] != self._printed:
            self._print(self.shown[:letters])

    def refresh(self) -> None:
        """Lay the text out again, for a new window size, text scale or language."""
        kit, box, style = self._kit, self._box, self.style
        self.text = kit.words(self._words)
        wanted = style.size * kit.text_scale
        fitted = typesetting.fit(kit.fonts, self.text, box.width, box.height, style.size, wanted, kit.scale)
        self.size, self.shown, self.overflows = fitted.size, fitted.text, fitted.overflows
        self.width, self.height = fitted.width, fitted.height
        top = box.y + (box.height - self.height) / 2 if style.middle else box.y
        x, y = kit.to_pixels(box.x + box.width * style.align.value, top + BASELINE * self.size)
        self._glyphs.set_pos(*kit.from_pixels(round(x), round(y)), 0)
        self._glyphs.set_scale(self.size, -self.size, 1)
        self.bounds = Rect(box.x + (box.width - self.width) * style.align.value, top, self.width, self.height)
        self._print(self.shown)

    def _print(self, text: str) -> None:
        kit, style, self._printed = self._kit, self.style, text
        font, card = kit.fonts.at(self.size * kit.scale), style.shadow and kit.high_contrast
        letters = typesetting.letters(
            font, text, _ALIGNMENTS[style.align], self._colour, shadow=style.shadow, card=card
        )
        self._glyphs.node().remove_all_children()
        self._glyphs.attach_new_node(letters)
