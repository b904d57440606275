"""Asks for the name of a new save."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.play.saves import SLOT_NAME, is_automatic
from game.rules.phrase import say
from game.scenes.confirm import BOX, answer_boxes
from game.scenes.menu import Menu
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.palette import CINNABAR, INK, SLATE

if TYPE_CHECKING:
    from game.scenes.app import App

LONGEST_TYPED = 28


class NameScene(Menu):
    """With no keyboard, the name that is offered will do."""

    def __init__(self, scope: SceneScope, app: "App", name: str = "", then: Callable[[str], object] = str) -> None:
        super().__init__(scope, app, SceneId.NAME, BOX, say("Name this save"))
        self._name, self._then, self._untouched = name, then, True
        room = self.room
        self._label = self.canvas.label(
            "", Rect(room.x, room.y + 16, room.width, 54), Style(30, CINNABAR, Align.CENTRE, middle=True)
        )
        self.canvas.picture("models/ui/rule", Rect(room.x + 60, room.y + 74, room.width - 120, 5), INK)
        self._note = self.canvas.label(
            "", Rect(room.x, room.y + 88, room.width, app.kit.roomy(50)), Style(18, SLATE, Align.CENTRE, middle=True)
        )
        left, right = answer_boxes(self)
        widgets.button(self.canvas, left, say("Save"), self._accept)
        widgets.button(self.canvas, right, say("Cancel"), self.close)
        scope.tween(0.05, lambda share: None, lambda: scope.on_text(self._type))  # the key that opened this types too
        self._show()

    @property
    def _allowed(self) -> bool:
        return bool(SLOT_NAME.fullmatch(self._name.strip())) and not is_automatic(self._name.strip())

    def _type(self, letter: str) -> None:
        if letter in "\b\x7f":
            self._name = "" if self._untouched else self._name[:-1]
        elif letter.isalnum() or letter in " -_":
            self._name = letter if self._untouched else (self._name + letter)[:LONGEST_TYPED]
        else:
            return
        self._untouched = False
        self._show()

    def _show(self) -> None:
        self._label.set(f"{self._name}_")
        self._note.set(say("Type a name, or keep this one.") if self._allowed else say("Choose another name."))

    def _accept(self) -> None:
        if self._allowed:
            self.app.close(SceneId.NAME)
            self._then(self._name.strip())
