"""The pause menu."""

import math
from typing import TYPE_CHECKING

from game.rules.phrase import Phrase, say
from game.scenes.menu import Menu
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.actions import Action
from game.ui.geometry import SAFE, Rect

if TYPE_CHECKING:
    from game.scenes.app import App


class PauseScene(Menu):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        app.photograph()  # while the game is still in view
        saves: list[tuple[Phrase, widgets.Press]] = [
            (say("Save"), lambda: app.open(SceneId.SAVES, saving=True)),
            (say("Load"), lambda: app.open(SceneId.SAVES)),
        ]
        items = [
            (say("Resume"), self.close),
            (say("Journal"), lambda: app.open(SceneId.JOURNAL)),
            (say("Backlog"), lambda: app.open(SceneId.BACKLOG)),
            (say("Deck"), lambda: app.open(SceneId.DECK)),
            (say("Controls and rules"), lambda: app.open(SceneId.GUIDE)),
            *(saves if app.session.in_campaign else ()),
            (say("Settings"), lambda: app.open(SceneId.SETTINGS)),
            (say("Save and quit") if app.session.in_campaign else say("Leave"), self._leave),
        ]
        height = 190 + math.ceil(len(items) / 2) * (widgets.BUTTON_HEIGHT + widgets.BUTTON_GAP)
        super().__init__(scope, app, SceneId.PAUSE, Rect.around(*SAFE.centre, 760, height), say("Paused"))
        self.canvas.fitted(lambda canvas: widgets.menu(canvas, self.room.inset(40, 10), items, columns=2))
        scope.on(Action.PAUSE, self.close)

    def _leave(self) -> None:
        """If the save fails the game stays open, so that nothing is lost."""
        if self.app.session.autosave():
            self.app.session.end_game()
