"""What the menus have in common: a sheet of paper over a darkened game, which Back closes."""

from typing import TYPE_CHECKING

from game.rules.phrase import Phrase, say
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import SAFE, Rect
from game.ui.palette import SLATE
from game.ui.still import Still

if TYPE_CHECKING:
    from game.scenes.app import App

LARGEST_SHEET = SAFE.inset(8, 4)


class Menu(Scene):
    """`box` is the sheet for text of the usual size, and it grows with larger text. Draw within `room`."""

    def __init__(self, scope: SceneScope, app: "App", id: SceneId, box: Rect, title: Phrase) -> None:
        self.app, self._id = app, id
        self.root = root = scope.canvas()
        self.canvas = Still(root).canvas
        widgets.veil(self.canvas)
        self.canvas.fitted(lambda canvas: self._draw_sheet(canvas, box, title))
        scope.on(Action.BACK, self.close)
        scope.task(lambda dt: widgets.set_visible(root.node, scope.on_top))  # menus never pile up on screen

    def close(self) -> None:
        self.app.mixer.play("back")
        self.app.close(self._id)

    def _draw_sheet(self, canvas: Canvas, box: Rect, title: Phrase) -> None:
        kit = canvas.kit
        width, height = min(LARGEST_SHEET.width, kit.roomy(box.width)), min(LARGEST_SHEET.height, kit.roomy(box.height))
        self.sheet = sheet = Rect.around(*SAFE.centre, width, height)
        self.room = widgets.panel(canvas, sheet, title)
        foot = Rect(sheet.right - 50 - kit.roomy(200), sheet.bottom - 62, kit.roomy(200), 30)
        widgets.prompts(canvas, foot, [(Action.BACK, say("Back"), self.close)], SLATE)
