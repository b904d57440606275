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
        app.thumbnail()  # while the game is still in view
        left: list[tuple[Phrase, widgets.Press]] = [
            (say("Resume"), self.close),
            (say("Journal"), lambda: app.open(SceneId.JOURNAL)),
            (say("Backlog"), lambda: app.open(SceneId.BACKLOG)),
            (say("Deck"), lambda: app.open(SceneId.DECK)),
        ]
        saves: list[tuple[Phrase, widgets.Press]] = [
            (say("Save"), lambda: app.open(SceneId.SAVES, saving=True)),
            (say("Load"), lambda: app.open(SceneId.SAVES)),
        ]
        right = [
            *(saves if app.session.in_campaign else ()),
            (say("Settings"), lambda: app.open(SceneId.SETTINGS)),
            (say("Save and quit") if app.session.in_campaign else say("Leave"), self._leave),
        ]
        height = 190 + max(len(left), len(right)) * (widgets.BUTTON_HEIGHT + widgets.BUTTON_GAP)
        super().__init__(scope, app, SceneId.PAUSE, Rect.around(*SAFE.centre, 760, height), say("Paused"))
        for x, items in ((-170, left), (150, right)):
            widgets.menu(self.canvas, SAFE.centre[0] + x, self.room.y + 10, 250, items)
        scope.on(Action.PAUSE, self.close)

    def _leave(self) -> None:
        """If the save fails the game stays open, so that nothing is lost."""
        if self.app.session.autosave():
            self.app.session.end_game()
