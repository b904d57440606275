"""The title screen, over a live floor."""

import math
from typing import TYPE_CHECKING

from game import __version__
from game.rules.phrase import Phrase, say
from game.rules.story.schema import Ending
from game.scenes.floor.lobby import LobbyScene
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.scenes.warming import warm
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style, line_at
from game.ui.palette import GOLD, INK, MIST, PAPER

if TYPE_CHECKING:
    from game.scenes.app import App

COLUMN = 330
FOOT = 696
MOST_ENDINGS = 6  # that are named
FLOOR_RISES = 0.6  # seconds


class TitleScene(Scene):
    """The menu works at once. The floor behind it comes up when its shaders are ready."""

    def __init__(self, scope: SceneScope, app: "App") -> None:
        self._scope, self._app = scope, app
        self._lobby: LobbyScene | None = None
        if app.shaders_are_cold:
            self._show_floor_later(scope.canvas())
        else:
            self._show_floor()
        self.root = canvas = scope.canvas()
        scope.music("title")
        main: list[tuple[Phrase, widgets.Press]] = [
            (say("New game"), lambda: app.session.new_game(app.session.new_seed()))
        ]
        if app.session.saves.slots():
            main = [(say("Continue"), self._continue), *main, (say("Load"), lambda: app.open(SceneId.SAVES))]
        more: list[tuple[Phrase, widgets.Press]] = [
            (say("Wards"), lambda: app.switch(SceneId.WARD_SELECT)),
            (say("Gallery"), lambda: app.switch(SceneId.GALLERY)),
            (say("Mods"), lambda: app.open(SceneId.MODS)),
            (say("Settings"), lambda: app.open(SceneId.SETTINGS)),
            (say("Quit"), app.quit),
        ]

        def draw_menus(menus: Canvas) -> None:
            width, top = menus.kit.roomy(380), 330 - 40 * (menus.kit.text_scale - 1)
            menus.stamp("models/ui/logo", COLUMN + 20, top * 0.545, 0.92 * top / 330)
            row = (FOOT - top) / (len(main) + math.ceil(len(more) / 2))
            top = widgets.menu(menus, Rect(COLUMN - width / 2, top, width, row * len(main)), main) + 14
            widgets.menu(menus, Rect(COLUMN - width / 2, top, width, FOOT + 14 - top), more, columns=2)

        canvas.fitted(draw_menus)
        canvas.fitted(self._draw_endings)
        canvas.label(__version__, line_at(1260, 676, Align.RIGHT), Style(14, MIST, Align.RIGHT))

    def resize(self) -> None:
        if self._lobby:
            self._lobby.resize()

    def update(self, dt: float, alpha: float) -> None:
        if self._lobby:
            self._lobby.update(dt, alpha)

    def _draw_endings(self, canvas: Canvas) -> None:
        """Once one has been reached: how many there are, and the names of those found."""
        endings, found = self._app.content.library.all(Ending), self._app.session.profile.endings
        if not (reached := [ending for ending in endings if ending.ref in found]):
            return
        under = canvas.child()
        count = say("Endings found: {count} of {all}", count=len(reached), all=len(endings))
        lines = [(count, GOLD), *((Phrase(ending.title), PAPER) for ending in reached[-MOST_ENDINGS:])]
        y, width = 34.0, 0.0
        for words, colour in lines:
            label = canvas.label(words, line_at(1236, y, Align.RIGHT), Style(19, colour, Align.RIGHT))
            y, width = y + label.height + 2, max(width, label.width)
        widgets.plate(under, Rect(1236 - width - 24, 20, width + 48, y - 8), 0.85)

    def _show_floor(self) -> None:
        self._lobby = LobbyScene(self._scope, self._app)
        self._lobby.view.diorama.camera.reframe(zoom=1.25, shift=(0.2, 0.06))

    def _show_floor_later(self, cover: Canvas) -> None:
        app, scope = self._app, self._scope
        steps = warm(app, cover.child())
        widgets.cover(cover, INK)
        scope.defer(steps.close)

        def take_step(dt: float) -> None:
            try:
                next(steps)
            except StopIteration:
                stop()
                app.shaders_are_cold = False
                self._show_floor()
                scope.tween(FLOOR_RISES, lambda share: cover.node.set_alpha_scale(1 - share), cover.close)

        stop = scope.task(take_step)

    def _continue(self) -> None:
        if self._app.session.load_newest():
            self._app.notices.queue(SceneId.RECAP)
