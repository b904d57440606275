"""The title screen, over a live floor."""

import secrets
from typing import TYPE_CHECKING

from game import __version__
from game.rules.phrase import Phrase, say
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
        main: list[tuple[Phrase, widgets.Press]] = [
            (say("New game"), lambda: app.session.new_game(secrets.randbits(32)))
        ]
        if app.session.saves.slots():
            main = [(say("Continue"), self._continue), *main, (say("Load"), lambda: app.open(SceneId.SAVES))]
        more: list[tuple[Phrase, widgets.Press]] = [
            (say("Wards"), lambda: app.switch(SceneId.WARD_SELECT)),
            (say("Gallery"), lambda: app.switch(SceneId.GALLERY)),
            (say("Settings"), lambda: app.open(SceneId.SETTINGS)),
            (say("Quit"), app.quit),
        ]
        bottom = widgets.menu(canvas, COLUMN, 330, 380, main)[-1].box.bottom
        for column in (0, 1):
            widgets.menu(canvas, COLUMN - 105 + 210 * column, bottom + 22, 170, more[column::2])
        canvas.label(__version__, line_at(1260, 680, Align.RIGHT), Style(14, MIST, Align.RIGHT))

    def _continue(self) -> None:
        if self._app.session.load_newest():
            self._app.notices.queue(SceneId.RECAP)
