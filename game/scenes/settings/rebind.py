"""Waits for the key or button that an action is to have."""

import math
from typing import TYPE_CHECKING

from game.rules.phrase import say
from game.scenes.menu import Menu
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui.actions import TITLES, Action
from game.ui.bindings import PAD_BUTTONS, RESERVED
from game.ui.geometry import SAFE, Rect
from game.ui.label import Align, Style
from game.ui.palette import INK, SLATE

if TYPE_CHECKING:
    from game.scenes.app import App

PATIENCE = 6  # seconds; every button of a pad can be chosen, so none is left to cancel with


class RebindScene(Menu):
    def __init__(self, scope: SceneScope, app: "App", action: Action = Action.CONFIRM, pad: bool = False) -> None:
        super().__init__(scope, app, SceneId.REBIND, Rect.around(*SAFE.centre, 720, 340), TITLES[action])
        self._action, self._pad = action, pad
        ask, note = Rect(self.room.x, self.room.y, self.room.width, self.room.height - 50).grid(1, 2)
        words = say("Press a button on the pad.") if pad else say("Press a key.")
        self.canvas.label(words, ask, Style(26, INK, Align.CENTRE, middle=True))
        label = self.canvas.label("", note, Style(19, SLATE, Align.CENTRE, middle=True))

        def count_down(share: float) -> None:
            label.set(say("Or wait {seconds} s to leave it as it is.", seconds=math.ceil(PATIENCE * (1 - share))))

        scope.tween(PATIENCE, count_down, self.close)
        scope.defer(app.input.capture(self._take))

    def _take(self, button: str) -> None:
        app = self.app
        fits = button not in RESERVED and (button in PAD_BUTTONS) == self._pad
        going_back = Action.BACK in app.input.bindings.meanings(button)
        if fits and (self._pad or not going_back):
            app.change_settings(app.input.bindings.rebound(self._action, button))
            app.mixer.play("confirm")
            app.close(SceneId.REBIND)
        elif going_back or button == "mouse1":
            self.close()
