"""The title screen, over a live floor."""

import secrets
from typing import TYPE_CHECKING

from game import __version__
from game.problems import ContentError
from game.rules.phrase import Phrase, say
from game.rules.story.events import Toast
from game.scenes.floor.lobby import LobbyScene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.label import Align, Style, line_at
from game.ui.palette import MIST

if TYPE_CHECKING:
    from game.scenes.app import App

COLUMN = 330


class TitleScene(LobbyScene):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        super().__init__(scope, app)
        self._app = app
        self.root = canvas = scope.canvas()
        self.view.diorama.camera.reframe(zoom=1.25, shift=(0.2, 0.06))
        scope.music("title")
        canvas.stamp("models/ui/logo", COLUMN + 20, 180, 0.92)
        items: list[tuple[Phrase, widgets.Press]] = [
            (say("New game"), lambda: app.session.new_game(secrets.randbits(32))),
            (say("Wards"), lambda: app.switch(SceneId.WARD_SELECT)),
            (say("Gallery"), lambda: app.switch(SceneId.GALLERY)),
            (say("Settings"), lambda: app.open(SceneId.SETTINGS)),
            (say("Quit"), app.quit),
        ]
        if slot := app.session.saves.newest():
            items.insert(0, (say("Continue"), lambda: self._continue(slot)))
        widgets.menu(canvas, COLUMN, 340, 270, items)
        canvas.label(__version__, line_at(1260, 680, Align.RIGHT), Style(14, MIST, Align.RIGHT))

    def _continue(self, slot: str) -> None:
        try:
            self._app.session.load(slot)
        except ContentError as error:
            self._app.notices.toasts.add(Toast(say("{problem}", problem=str(error))))
