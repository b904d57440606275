"""The face of a card. It is drawn afresh at each size, so that its words stay sharp."""

from collections.abc import Callable

from game.rules.duel.auras import Element
from game.rules.duel.kinds import Card
from game.rules.phrase import Phrase
from game.scenes.duel import marks
from game.scroll import Library
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.palette import INK, SHELL

WIDTH, HEIGHT = 224, 316
SHADOW = 12  # the margin of the frame's picture
WORDY = 0.51  # a smaller card shows no rules

Paint = Callable[[Canvas, str, Rect], object]


def picture_of(library: Library, card: Card) -> str:
    path = f"evidence/{library[card.evidence].picture}" if card.evidence else f"cards/{card.picture or card.name}"
    return f"models/{path}".lower()


def draw_card(
    canvas: Canvas, library: Library, card: Card, x: float, y: float, scale: float, paint: Paint = Canvas.picture
) -> Canvas:
    """Centred on a point. `paint` draws its picture."""
    face = canvas.child(round(x), round(y))

    def area(left: float, top: float, width: float, height: float) -> Rect:
        return Rect((left - WIDTH / 2) * scale, (top - HEIGHT / 2) * scale, width * scale, height * scale)

    window = area(8, 8, 208, 168)
    if card.evidence:
        face.picture("models/duel/evidence_ground", window)
        window = window.inset(0, 4).fit(1, 1)
    paint(face, picture_of(library, card), window)
    frame = "models/duel/evidence_frame" if card.evidence else "models/duel/frame"
    face.picture(frame, area(0, 0, WIDTH, HEIGHT).inset(-SHADOW * scale, -SHADOW * scale))
    face.label(Phrase(card.label), area(12, 168, 200, 36), Style(24 * scale, SHELL, Align.CENTRE, middle=True))
    if scale >= WORDY:
        face.label(Phrase(card.text), area(16, 212, 192, 88), Style(21 * scale, INK, Align.CENTRE, middle=True))
    marks.cost(face, card.cost, *area(22, 22, 0, 0).centre, 56 * scale)
    if card.element is not Element.PLAIN:
        marks.element_icon(face, card.element, *area(22, 74, 0, 0).centre, 48 * scale)
    return face


def halo(canvas: Canvas, x: float, y: float, scale: float) -> None:
    """The light behind a card that is singled out."""
    canvas.picture("models/duel/halo", Rect.around(x, y, (WIDTH + 56) * scale, (HEIGHT + 56) * scale))
