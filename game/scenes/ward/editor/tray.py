"""The row of pieces under the editor's sheet, from which one is picked to be placed."""

from functools import partial

from game.rules.ward import level
from game.rules.ward.level import AnyPiece
from game.scenes.ward.editor.handles import FRESH
from game.scenes.ward.paint import ART
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.palette import AMBER, CINNABAR, INK
from game.ui.widgets import set_visible, slip

BOX = Rect(18, 630, 1244, 80)
_WHOLE, _END = Rect(0, 0, 1, 1), Rect(0, 0, 0.4, 1)
ICONS: dict[type, tuple[str, Rect]] = {
    level.Rock: ("rock", Rect(0.15, 0.2, 0.3, 0.32)),
    level.Creature: ("creature/watchful", Rect(0.1, 0.05, 0.8, 0.8)),
    level.Nest: ("nest", Rect(0, 0.05, 0.8, 0.65)),
    level.NoInk: ("no_ink", _WHOLE),
    level.Peg: ("peg", Rect(-0.3, -0.3, 1.6, 1.6)),
    level.Slope: ("slope", _END),
    level.Seesaw: ("plank", _END),
    level.Rope: ("rope", Rect(0, 0, 0.14, 1)),
    level.Boulder: ("boulder", _WHOLE),
    level.Platform: ("platform", _END),
    level.Wind: ("gust", Rect(0.3, 0, 0.7, 1)),
    level.Water: ("water", Rect(0, 0, 0.2, 0.5)),
    level.Spikes: ("spike", _WHOLE),
    level.Fire: ("flame", _WHOLE),
    level.Lure: ("lamp", Rect(0, 0.15, 1, 0.8)),
}


class Tray:
    """`chosen` is the piece that the next press on the sheet places."""

    def __init__(self, canvas: Canvas) -> None:
        self.chosen: AnyPiece | None = None
        self._kit = canvas.kit
        self._marks = {}
        slip(canvas, BOX)
        for (name, piece), box in zip(FRESH, BOX.inset(8, 0).grid(len(FRESH), 1, 2), strict=True):
            self._marks[piece] = canvas.frame("models/ui/seal", box.inset(-2, 2), 14, AMBER)
            picture, part = ICONS[type(piece)]
            width, height = canvas.kit.size_of(ART + picture)
            room = Rect(box.x + 9, box.y + 6, box.width - 18, 46)
            canvas.picture(ART + picture, room.fit(width * part.width, height * part.height), part=part)
            label = canvas.label(name, Rect(box.x, box.y + 51, box.width, 22), Style(15, INK, Align.CENTRE, True))
            lit = partial(lambda label, lit: label.set_colour(CINNABAR if lit else INK), label)
            canvas.control(box, name, partial(self._toggle, piece), lit, by_keys=False)
        self.choose(None)

    def choose(self, piece: AnyPiece | None) -> None:
        self.chosen = piece
        for offered, node in self._marks.items():
            set_visible(node, offered is piece)

    def _toggle(self, piece: AnyPiece) -> None:
        self._kit.sound("confirm")
        self.choose(None if piece is self.chosen else piece)
