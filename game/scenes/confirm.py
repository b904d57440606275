"""Asks before something is lost."""

from typing import TYPE_CHECKING

from game.rules.phrase import Phrase, say
from game.scenes.menu import Menu
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.geometry import SAFE, Rect
from game.ui.label import Align, Style
from game.ui.palette import INK

if TYPE_CHECKING:
    from game.scenes.app import App

BOX = Rect.around(*SAFE.centre, 720, 380)
NO_WORDS = Phrase("")


def answer_boxes(menu: Menu) -> list[Rect]:
    room, height = menu.room, menu.app.kit.roomy(widgets.BUTTON_HEIGHT)
    return list(Rect(room.x + 20, room.bottom - 40 - height, room.width - 70, height).grid(2, 1, 70))


class ConfirmScene(Menu):
    """The safe answer has the focus."""

    def __init__(
        self,
        scope: SceneScope,
        app: "App",
        question: Phrase = NO_WORDS,
        answer: Phrase = NO_WORDS,
        then: widgets.Press = lambda: None,
    ) -> None:
        super().__init__(scope, app, SceneId.CONFIRM, BOX, say("Are you sure?"))
        room = self.room
        self.canvas.label(
            question, Rect(room.x, room.y, room.width, app.kit.roomy(130)), Style(24, INK, Align.CENTRE, middle=True)
        )

        def agree() -> None:
            app.close(SceneId.CONFIRM)
            then()

        left, right = answer_boxes(self)
        widgets.button(self.canvas, left, say("Keep it"), self.close)
        widgets.button(self.canvas, right, answer, agree)
