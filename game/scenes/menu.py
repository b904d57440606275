"""What the menus have in common: a sheet of paper over a darkened game, which Back closes."""

from typing import TYPE_CHECKING

from game.rules.phrase import Phrase, say
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.actions import Action
from game.ui.geometry import Rect
from game.ui.palette import SLATE

if TYPE_CHECKING:
    from game.scenes.app import App


class Menu(Scene):
    def __init__(self, scope: SceneScope, app: "App", id: SceneId, box: Rect, title: Phrase) -> None:
        self.app, self._id = app, id
        self.root = self.canvas = scope.canvas()
        widgets.veil(self.canvas)
        self.room = widgets.panel(self.canvas, box, title)
        foot = Rect(box.right - 250, box.bottom - 62, 200, 30)
        widgets.prompts(self.canvas, foot, [(app.input.caption(Action.BACK), say("Back"), self.close)], SLATE)
        scope.on(Action.BACK, self.close)
        scope.task(lambda dt: widgets.shown(self.canvas.node, scope.on_top))  # menus never pile up on screen

    def close(self) -> None:
        self.app.mixer.play("back")
        self.app.close(self._id)
