"""The pieces that screens are made of. None is a plain box: each is a swipe of ink, a slip of paper or a seal."""

import math
from collections.abc import Callable, Sequence

from panda3d.core import NodePath

from game.rules.phrase import Phrase
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.focus import Control
from game.ui.geometry import Rect
from game.ui.label import Align, Style, line_at
from game.ui.palette import AMBER, BLACK, CINNABAR, INK, NIGHT, PAPER, SHELL, SLATE, WHITE, Colour, thinned

Press = Callable[[], object]
Key = Action | Phrase | str  # an action stands for the player's own key or button
Prompt = tuple[Key, Phrase, Press | None]

BUTTON_HEIGHT = 46
BUTTON_GAP = 8
COLUMN_GAP = 56  # a button in focus trails its brush into this


def set_visible(node: NodePath, visible: bool) -> None:
    if visible:
        node.show()
    else:
        node.hide()


def slip(canvas: Canvas, box: Rect, tint: Colour = WHITE) -> NodePath:
    """Torn paper, for dark text."""
    return canvas.frame("models/ui/slip", Rect(box.x - 4, box.y - 3, box.width + 10, box.height + 11), 20, tint)


def plate(canvas: Canvas, box: Rect, opacity: float = 1) -> NodePath:
    """A patch of ink, for light text."""
    if canvas.kit.high_contrast:
        return canvas.frame("models/ui/plate", box, 30, BLACK)
    return canvas.frame("models/ui/plate", box, 30, thinned(WHITE, opacity))


def swipe(canvas: Canvas, box: Rect, tint: Colour) -> NodePath:
    """One pass of a wide brush: solid over the box, and running dry to the right of it."""
    tail = min(110, box.width * 0.3)
    return canvas.picture("models/ui/swipe", Rect(box.x - 10, box.y - 5, box.width + 10 + tail, box.height + 10), tint)


def seal(canvas: Canvas, x: float, y: float, size: float, glyphs: str, tint: Colour = CINNABAR) -> None:
    """A stamp of one character, or of two with one above the other."""
    stamp = canvas.child(x, y)
    stamp.node.set_h(-3)
    height = size * (1.75 if len(glyphs) > 1 else 1)
    stamp.picture("models/ui/seal_tall" if len(glyphs) > 1 else "models/ui/seal", Rect.around(0, 0, size, height), tint)
    style = Style(size * 0.7 / canvas.kit.text_scale, SHELL, Align.CENTRE, middle=True)
    for row, glyph in enumerate(glyphs[:2]):
        stamp.label(glyph, Rect.around(0, (row - 0.5) * size * 0.76 if len(glyphs) > 1 else 0, size, size), style)


def stars(canvas: Canvas, x: float, y: float, earned: int, size: float) -> list[NodePath]:
    """Three stamps centred on a point."""
    nodes = []
    for index in range(3):
        id = "models/ui/star" if index < earned else "models/ui/star_empty"
        nodes.append(canvas.stamp(id, x + (index - 1) * size * 1.12, y, size / 64))
        nodes[-1].set_h((-6, 3, -2)[index])
    return nodes


def clouds(canvas: Canvas, x: float, y: float, apart: float, tint: Colour) -> None:
    """A curl on each side of a heading, `apart` from its middle."""
    for side in (-1, 1):
        canvas.stamp("models/ui/cloud", x + side * apart, y, 0.7, tint).set_sx(side)


def panel(canvas: Canvas, box: Rect, title: Phrase | str) -> Rect:
    """A sheet of paper with a heading. Gives the room that is left on it."""
    canvas.frame("models/ui/panel", box, 60)
    x, y = box.centre[0], box.y + 56
    heading = canvas.label(title, Rect.around(x, y, box.width - 220, 56), Style(32, INK, Align.CENTRE, middle=True))
    clouds(canvas, x, y + 2, heading.width / 2 + 44, CINNABAR)
    return Rect(box.x + 52, box.y + 96, box.width - 104, box.height - 140)


def button(
    canvas: Canvas,
    box: Rect,
    words: Phrase | str,
    press: Press,
    *,
    enabled: bool = True,
    mark: str = "",
    faded: bool = False,
    by_keys: bool = True,
) -> Control:
    """A paper slip that turns into a cinnabar swipe in focus. With a `mark` before them, the words stand left."""
    canvas = canvas.child()
    dull = faded or not enabled
    resting, lit = slip(canvas, box, PAPER if dull else WHITE), swipe(canvas, box, CINNABAR if enabled else SLATE)
    left = canvas.kit.roomy(42)
    room = Rect(box.x + left + 12, box.y + 3, box.width - left - 26, box.height - 6) if mark else box.inset(14, 3)
    label = canvas.label(words, room, Style(22, INK, Align.LEFT if mark else Align.CENTRE, middle=True))
    numeral = canvas.label(mark, Rect(box.x + 8, box.y, left, box.height), Style(21, INK, Align.CENTRE, middle=True))

    def show_focus(focused: bool) -> None:
        set_visible(lit, focused)
        set_visible(resting, not focused)
        label.set_colour(SHELL if focused else thinned(SLATE, 0.75) if dull else INK)
        numeral.set_colour(AMBER if focused else CINNABAR)

    def pressed() -> None:
        canvas.kit.sound("confirm" if enabled else "refuse")
        if enabled:
            press()

    show_focus(False)
    return canvas.control(box, words, pressed, show_focus, by_keys=by_keys)


def menu(canvas: Canvas, room: Rect, items: Sequence[tuple[Phrase, Press]], columns: int = 1) -> float:
    """Buttons from the top of `room`, column by column, as tall as their text needs. Gives where they end."""
    rows = math.ceil(len(items) / columns)
    step = min(canvas.kit.roomy(BUTTON_HEIGHT) + BUTTON_GAP, room.height / rows)
    for number, item in enumerate(items):
        column = list(room.grid(columns, 1, COLUMN_GAP))[number // rows]
        button(canvas, Rect(column.x, room.y + number % rows * step, column.width, step - BUTTON_GAP), *item)
    return room.y + rows * step


def prompt(
    canvas: Canvas,
    x: float,
    y: float,
    key: Key,
    words: Phrase | str,
    press: Press | None = None,
    colour: Colour = PAPER,
) -> float:
    """A key cap and what it does, starting at `x` and centred on `y`. `press` makes it clickable. Gives its width."""
    canvas = canvas.child()
    under = canvas.child()
    cap = canvas.label(
        canvas.kit.keycap(key) if isinstance(key, Action) else key,
        line_at(0, 0, Align.CENTRE),
        Style(14, INK, Align.CENTRE),
    )
    side = max(cap.height + 6, cap.width + 14)
    cap.node.set_pos(x + side / 2, y - cap.height / 2, 0)
    under.picture("models/ui/key", Rect.around(x + side / 2, y, side + 4, cap.height + 9))
    label = canvas.label(words, line_at(x + side + 7, 0), Style(17, colour, shadow=colour == PAPER))
    label.node.set_y(y - label.height / 2)
    box = Rect(x - 4, y - label.height / 2 - 5, side + label.width + 15, label.height + 10)
    if press:
        lit = CINNABAR if colour in (INK, SLATE) else AMBER
        canvas.control(box, words, press, lambda focused: label.set_colour(lit if focused else colour), by_keys=False)
    return box.width


def prompts(
    canvas: Canvas,
    box: Rect,
    items: Sequence[Prompt],
    colour: Colour = PAPER,
    align: Align = Align.RIGHT,
    *,
    backed: bool = False,
) -> None:
    """A row of prompts in a box, made smaller if they would not fit. `backed` puts ink behind them."""

    def draw(row: Canvas) -> None:
        under, width = row.child(), 0.0
        for key, words, press in items:
            width += prompt(row, width, 0, key, words, press, colour) + 6
        if backed:
            plate(under, Rect.around(width / 2 - 4, 0, width + 16, 14 + 22 * row.kit.text_scale), 0.8)
        scale = min(1, box.width / width)
        row.node.set_scale(scale)
        row.node.set_pos(box.x + (box.width - width * scale) * align.value, box.centre[1], 0)

    canvas.fitted(draw)


def arrow(canvas: Canvas, x: float, y: float, way: int, name: Phrase, press: Press, colour: Colour = INK) -> None:
    """A chevron for the mouse, pointing left (-1) or right (1). Keys do the same by an action."""
    node = canvas.stamp("models/ui/arrow", x, y, tint=colour)
    node.set_sx(way)

    def show_focus(focused: bool) -> None:
        node.set_color_scale(CINNABAR if focused else colour)

    canvas.control(Rect.around(x, y, 48, 48), name, press, show_focus, by_keys=False)


def veil(canvas: Canvas) -> None:
    """Darken what is behind a menu."""
    cover(canvas, thinned(NIGHT, 0.62))


def cover(canvas: Canvas, colour: Colour) -> None:
    """Fill the window, however it is resized."""
    canvas.fitted(lambda whole: whole.fill(whole.kit.screen, colour))
