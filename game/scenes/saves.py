"""The list of saves, to load from or to save to."""

import math
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from game.packs import File
from game.play.saves import AUTOSAVES, CHAPTER, QUICK, RESCUE, Heading, Listed, is_automatic
from game.play.store import TooNew
from game.problems import ContentError
from game.render.images import read_image
from game.render.pictures import smooth_texture
from game.rules.base import TICKS_A_SECOND
from game.rules.phrase import Phrase, say
from game.rules.story.events import Toast
from game.rules.story.schema import Chapter
from game.scenes.menu import Menu
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.focus import Control
from game.ui.geometry import SAFE, Rect
from game.ui.label import Align, Style
from game.ui.pager import Pager
from game.ui.palette import AMBER, CINNABAR, INK, OCHRE, SHELL, SLATE, thinned

if TYPE_CHECKING:
    from game.scenes.app import App

GRID, LARGE_TEXT_GRID = (2, 4), (1, 3)  # columns and rows


def title_of(slot: str) -> Phrase | str:
    if slot.startswith(CHAPTER):
        return say("Replay from its start")
    names = {**dict.fromkeys(AUTOSAVES, say("Autosave")), QUICK: say("Quick save"), RESCUE: say("Rescue save")}
    return names.get(slot, slot)


def load(app: "App", slot: str) -> None:
    try:
        app.session.load(slot)
    except ContentError as error:
        app.session.mishaps.tell_unopened(slot, error)


def save(app: "App", slot: str) -> None:
    if app.session.save(slot):
        app.notices.toasts.add(Toast(say("Saved: {slot}", slot=title_of(slot)), seal="存"), "stamp")


class SavesScene(Menu):
    def __init__(self, scope: SceneScope, app: "App", saving: bool = False) -> None:
        super().__init__(
            scope, app, SceneId.SAVES, Rect.around(*SAFE.centre, 1160, 680), say("Save") if saving else say("Load")
        )
        self._saving, self._saves = saving, app.session.saves
        self._cards: dict[Control | None, str] = {}
        self._body = self.canvas.child()
        self._grid = LARGE_TEXT_GRID if app.kit.text_scale > 1.25 else GRID
        scope.on(Action.DELETE, lambda: self._ask_to_delete(self._cards.get(scope.focus.current, "")))
        scope.on(Action.PREVIOUS, lambda: self._pager.turn(-1))
        scope.on(Action.NEXT, lambda: self._pager.turn(1))
        self._list()

    def _list(self) -> None:
        slots = self._saves.slots()
        # An empty name stands for a new save. Chapters' starts come last, oldest first.
        chapters = [slot for slot in reversed(slots) if slot.startswith(CHAPTER)]
        own = [slot for slot in slots if not is_automatic(slot)]
        self._slots = ["", *own] if self._saving else [*(slot for slot in slots if slot not in chapters), *chapters]
        room = self.room
        self._body.clear()
        if not self._slots:
            self._body.label(say("Nothing has been saved yet."), room, Style(22, SLATE, Align.CENTRE, middle=True))
        elif self._slots[-1]:
            delete = (Action.DELETE, say("Delete"), None)
            widgets.prompts(self._body, Rect(room.x + 10, room.bottom - 18, 300, 30), [delete], SLATE, Align.LEFT)
        foot = Rect(room.x, room.bottom - 22, room.width, 36)
        self._pager = Pager(self._body, len(self._slots), math.prod(self._grid), foot, self._draw_page)

    def _draw_page(self, canvas: Canvas, numbers: range) -> None:
        self._cards.clear()
        room = Rect(self.room.x + 6, self.room.y, self.room.width - 12, self.room.height - 36)
        for number, box in zip(numbers, room.grid(*self._grid, 16), strict=False):
            if slot := self._slots[number]:
                self._draw_slot(canvas.child(), box, self._saves.listed(slot))
            else:
                widgets.button(canvas, box.inset(70, 30), say("New save"), self._name_new)

    def _draw_slot(self, canvas: Canvas, box: Rect, listed: Listed) -> None:
        resting, lit = widgets.slip(canvas, box), widgets.plate(canvas, box.inset(-8, -8))
        frame = Rect(box.x + 10, box.y + 8, (box.height - 16) * 16 / 9, box.height - 16)
        self._draw_thumbnail(canvas, frame, listed)
        title, chapter, details = Rect(frame.right + 14, box.y + 6, box.right - frame.right - 56, box.height - 12).grid(
            1, 3
        )
        lines = [
            (canvas.label(title_of(listed.slot), title, Style(23, middle=True)), CINNABAR, AMBER),
            (canvas.label(self._chapter(listed), chapter, Style(18, middle=True)), INK, SHELL),
            (canvas.label(_details(listed.heading), details, Style(16, middle=True)), OCHRE, SHELL),
        ]

        def show_focus(focused: bool) -> None:
            widgets.set_visible(lit, focused)
            widgets.set_visible(resting, not focused)
            for label, dark, light in lines:
                label.set_colour(light if focused else dark)

        show_focus(False)
        self._cards[canvas.control(box, title_of(listed.slot), partial(self._pick, listed.slot), show_focus)] = (
            listed.slot
        )
        corner = Rect(box.right - 40, box.y + 2, 38, 38)
        cross = canvas.label("×", corner, Style(24, OCHRE, Align.CENTRE, middle=True))
        name = say("Delete {slot}", slot=title_of(listed.slot))
        ask = partial(self._ask_to_delete, listed.slot)
        canvas.control(
            corner, name, ask, lambda focused: cross.set_colour(CINNABAR if focused else OCHRE), by_keys=False
        )

    def _draw_thumbnail(self, canvas: Canvas, frame: Rect, listed: Listed) -> None:
        data = listed.heading.thumbnail if listed.heading else b""
        try:
            image = read_image(File("", "", listed.slot, lambda most: data))
        except ContentError:  # a script saved it with no screen, or it cannot be opened
            canvas.fill(frame, thinned(SLATE, 0.7), thinned(SLATE, 0.2))
            canvas.stamp("models/ui/cloud" if listed.heading else "models/ui/lock", *frame.centre)
        else:
            canvas.picture(smooth_texture(listed.slot, image), frame.fit(image.get_x_size(), image.get_y_size()))

    def _chapter(self, listed: Listed) -> Phrase | str:
        if listed.heading is None:
            return (
                say("It is from a newer version of the game")
                if isinstance(listed.trouble, TooNew)
                else say("It is damaged")
            )
        chapter = self.app.content.library.get(Chapter, listed.heading.chapter)
        return chapter.caption if chapter else ""

    def _pick(self, slot: str) -> None:
        if self._saving:
            self._save_as(slot)
        else:
            load(self.app, slot)

    def _name_new(self) -> None:
        names = (self.app.kit.words(say("Save {number}", number=number)) for number in count(1))
        taken = {slot.casefold() for slot in self._slots}
        self.app.open(
            SceneId.NAME, name=next(name for name in names if name.casefold() not in taken), then=self._save_as
        )

    def _save_as(self, slot: str) -> None:
        def write() -> None:
            save(self.app, slot)
            self._list()

        if self._saves[slot].exists:
            question = say("“{slot}” will be replaced by the game as it is now.", slot=slot)
            self.app.open(SceneId.CONFIRM, question=question, answer=say("Replace it"), then=write)
        else:
            write()

    def _ask_to_delete(self, slot: str) -> None:
        def delete() -> None:
            try:
                self._saves[slot].delete()
            except OSError as error:
                self.app.notices.toasts.add(Toast(say("{cause}", cause=error.strerror or ""), say("Could not delete")))
            self._list()

        if slot:
            question = say("“{slot}” will be gone for good.", slot=title_of(slot))
            self.app.open(SceneId.CONFIRM, question=question, answer=say("Delete it"), then=delete)


def _details(heading: Heading | None) -> Phrase | str:
    if heading is None:
        return ""
    minutes = heading.ticks // TICKS_A_SECOND // 60
    try:
        date = f"{heading.saved_at.astimezone():%Y-%m-%d %H:%M}"
    except (OverflowError, ValueError, OSError):  # a date that this computer's calendar cannot hold
        date = ""
    return say("{date} · played {time}", date=date, time=f"{minutes // 60}:{minutes % 60:02}")
