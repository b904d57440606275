"""The slip of paper beside the editor's sheet: the settings of the selected piece, or else of the ward."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePosixPath

from game.packs import Kind, Packs
from game.rules.phrase import Phrase, say
from game.rules.ward import level
from game.scenes.scope import SceneScope
from game.scenes.ward.editor.dials import Dial, dials_of
from game.scenes.ward.editor.draft import Draft
from game.scenes.ward.editor.handles import NAMES
from game.scenes.ward.paint import ART
from game.scope import Release
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.palette import CINNABAR, INK, SLATE
from game.ui.widgets import arrow, slip

BOX = Rect(978, 78, 286, 496)
ROW = 46
LONGEST_TEXT = 90
TEXTS = {"title": say("Title"), "caption": say("Caption"), "hint": say("Hint")}
_SMALL = Style(18, INK, middle=True)


class Panel:
    def __init__(self, scope: SceneScope, canvas: Canvas, draft: Draft, packs: Packs) -> None:
        self._scope, self._draft = scope, draft
        slip(canvas, BOX)
        self._canvas = canvas.child()
        folder = f"{ART}creature"
        looks = {
            PurePosixPath(file.id).parent.relative_to(folder).as_posix() for file in packs.under(Kind.IMAGE, folder)
        }
        self._looks = ["", *sorted(looks - {"."})]
        self._field, self._typed = "", ""
        self._stop_typing: Release | None = None
        self._shown: object = None

    @property
    def typing(self) -> bool:
        return bool(self._field)

    def finish_typing(self) -> None:
        if self._stop_typing:
            self._stop_typing()
            self._draft.change(**{self._field: self._typed.strip()})
        self._field, self._stop_typing = "", None

    def refresh(self) -> None:
        block = self._draft.piece or self._draft.ward
        dials = list(dials_of(block))
        texts = [getattr(block, field, None) for field in (*TEXTS, "look")]
        wanted = type(block), [dial.value(block) for dial in dials], texts, self._field, self._typed
        if wanted == self._shown:
            return
        self._shown = wanted
        self._canvas.clear()
        heading = say("This ward") if isinstance(block, level.Ward) else NAMES[type(block)]
        self._canvas.label(heading, Rect(BOX.x, BOX.y + 10, BOX.width, 40), Style(26, CINNABAR, Align.CENTRE, True))
        y = BOX.y + 56
        for dial in dials:
            self._stepper(y, dial.label, f"{dial.value(block):g}", partial(self._turn, dial))
            y += ROW
        if isinstance(block, level.Creature):
            number = self._looks.index(block.look) + 1 if block.look in self._looks else 0
            self._stepper(y, say("Look"), str(number), partial(self._change_look, number - 1))
        elif isinstance(block, level.Ward):
            for row, field in enumerate(TEXTS):
                self._text_field(Rect(BOX.x + 16, y + row * 96, BOX.width - 32, 90), field, getattr(block, field))
        elif isinstance(block, level.Rock | level.NoInk):
            advice = say("Drag a corner to move it, or the dot between two corners to add one.")
            self._canvas.label(advice, Rect(BOX.x + 20, y, BOX.width - 40, 300), Style(18, SLATE))

    def _stepper(self, y: float, name: Phrase, value: str, turn: Callable[[int], None]) -> None:
        canvas = self._canvas
        canvas.label(name, Rect(BOX.x + 16, y, 116, 36), _SMALL)
        canvas.label(value, Rect(BOX.x + 168, y, 66, 36), Style(20, INK, Align.CENTRE, middle=True))
        for way, words in ((-1, say("Less {what}", what=name)), (1, say("More {what}", what=name))):
            arrow(canvas, BOX.x + 201 + way * 50, y + 18, way, words, partial(turn, way))

    def _text_field(self, box: Rect, field: str, text: str) -> None:
        typing = field == self._field
        name = self._canvas.label(TEXTS[field], Rect(box.x, box.y, box.width, 24), Style(16, SLATE))
        room = Rect(box.x, box.y + 24, box.width, box.height - 32)
        self._canvas.label(f"{self._typed}|" if typing else text or "…", room, Style(18, CINNABAR if typing else INK))
        self._canvas.picture(ART + "swipe", Rect(box.x, box.bottom - 6, box.width, 3), SLATE)
        self._canvas.control(
            box,
            TEXTS[field],
            partial(self._type_in, field),
            lambda lit: name.set_colour(CINNABAR if lit else SLATE),
            by_keys=False,
        )

    def _turn(self, dial: Dial, clicks: int) -> None:
        piece = self._draft.piece
        self._canvas.kit.sound("focus")
        (self._draft.tune if piece else self._draft.change)(**dial.turned(piece or self._draft.ward, clicks))

    def _change_look(self, index: int, clicks: int) -> None:
        self._draft.tune(look=self._looks[(index + clicks) % len(self._looks)])

    def _type_in(self, field: str) -> None:
        self.finish_typing()
        self._field, self._typed = field, getattr(self._draft.ward, field)
        self._stop_typing = self._scope.on_text(self._take_letter)

    def _take_letter(self, letter: str) -> None:
        if letter in "\r\n\t":
            self.finish_typing()
        elif letter == "\b":
            self._typed = self._typed[:-1]
        elif letter.isprintable() and len(self._typed) < LONGEST_TEXT:
            self._typed += letter
