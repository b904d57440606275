"""The title screen, over a live floor."""

import math
import secrets
from typing import TYPE_CHECKING

from game import __version__
from game.rules.phrase import Phrase, say
from game.scenes.floor.lobby import LobbyScene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style, line_at
from game.ui.palette import MIST

if TYPE_CHECKING:
    from game.scenes.app import App

COLUMN = 330
FOOT = 696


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

        def draw_menus(menus: Canvas) -> None:
            width, top = menus.kit.roomy(380), 330 - 40 * (menus.kit.text_scale - 1)
            row = (FOOT - top) / (len(main) + math.ceil(len(more) / 2))
            top = widgets.menu(menus, Rect(COLUMN - width / 2, top, width, row * len(main)), main) + 14
            widgets.menu(menus, Rect(COLUMN - width / 2, top, width, FOOT + 14 - top), more, columns=2)

        canvas.fitted(draw_menus)
        canvas.label(__version__, line_at(1260, 676, Align.RIGHT), Style(14, MIST, Align.RIGHT))

    def _continue(self) -> None:
        if self._app.session.load_newest():
            self._app.notices.queue(SceneId.RECAP)
