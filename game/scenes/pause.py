"""The pause menu."""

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
        items: list[tuple[Phrase, widgets.Press]] = [
            (say("Resume"), self.close),
            (say("Journal"), lambda: app.open(SceneId.JOURNAL)),
            (say("Backlog"), lambda: app.open(SceneId.BACKLOG)),
            (say("Deck"), lambda: app.open(SceneId.DECK)),
            (say("Settings"), lambda: app.open(SceneId.SETTINGS)),
            (say("Save and quit") if app.session.in_campaign else say("Leave"), self._leave),
        ]
        super().__init__(scope, app, SceneId.PAUSE, Rect.around(*SAFE.centre, 500, 520), say("Paused"))
        widgets.menu(self.canvas, SAFE.centre[0] - 8, self.room.y + 10, 270, items)
        scope.on(Action.PAUSE, self.close)

    def _leave(self) -> None:
        """If the save fails the game stays open, so that nothing is lost."""
        if self.app.session.autosave():
            self.app.session.end_game()
