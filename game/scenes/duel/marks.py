"""The small marks that every part of the screen uses: icons, figures, and the colours of good and bad news."""

from dataclasses import replace

from panda3d.core import NodePath

from game.rules.duel.auras import Element
from game.rules.phrase import Phrase
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Label, Style
from game.ui.palette import SHELL, WHITE, Colour, rgb

DAMAGE, HEALING, SHIELDING = rgb("#ff8a6b"), rgb("#9fe0a8"), rgb("#a9d4f5")
DULL = (0.56, 0.56, 0.62, 1.0)


def icon(canvas: Canvas, name: str, x: float, y: float, size: float, tint: Colour = WHITE) -> NodePath:
    """A square picture from `models/duel/`, centred on a point about which it scales."""
    node = canvas.picture(f"models/duel/{name}", Rect.around(0, 0, size, size), tint)
    node.set_pos(x, y, 0)
    return node


def element_icon(canvas: Canvas, element: Element, x: float, y: float, size: float, tint: Colour = WHITE) -> NodePath:
    return icon(canvas, f"elements/{element.value}", x, y, size, tint)


def figure(
    canvas: Canvas, words: Phrase | str, x: float, y: float, size: float, colour: Colour = SHELL, width: float = 120
) -> Label:
    """One bold, centred line that belongs to a picture, and so keeps its size whatever the size of text."""
    style = Style(size / canvas.kit.text_scale, colour, Align.CENTRE, middle=True, shadow=True)
    box = Rect.around(x, y, width, size * 1.4)
    canvas.label(words, box, style)
    bold = canvas.label(words, box, replace(style, shadow=False))
    bold.node.set_x(-size / 36)
    return bold


def cost(canvas: Canvas, amount: int, x: float, y: float, size: float) -> None:
    icon(canvas, "cost", x, y, size)
    figure(canvas, str(amount), x, y - size * 0.03, size * 0.62)
