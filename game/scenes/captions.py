"""Writes out the sounds that carry a clue, with an arrow toward one that came from afar."""

import math
from typing import TYPE_CHECKING

from game.audio.mixer import Heard
from game.rules.captions import captions
from game.rules.phrase import Phrase
from game.scenes.scope import ViewScope
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Style
from game.ui.palette import AMBER, SHELL

if TYPE_CHECKING:
    from game.scenes.app import App

SECONDS, FADE = 3.0, 0.3
MOST_SHOWN = 3
NEAR = 2.0  # metres within which a sound has no direction
TOP = 190  # under the toasts and a ward's count, and clear of the dialogue box


class Captions:
    def __init__(self, scope: ViewScope, app: "App", canvas: Canvas) -> None:
        self._app, self._canvas = app, canvas
        self._slips: dict[str, tuple[Canvas, float, float]] = {}  # by text: its canvas, its height and when it goes
        scope.defer(app.mixer.heard.connect(self._write))
        scope.task(self._update)

    def _write(self, heard: Heard) -> None:
        text = captions(self._app.content.library).get(heard.id) if self._app.settings.captions else None
        if not text:
            return
        self._remove(text)
        if len(self._slips) == MOST_SHOWN:
            self._remove(next(iter(self._slips)))
        slip = self._canvas.child()
        under, far = slip.child(), math.hypot(*heard.way) > NEAR
        label = slip.label(Phrase(text), Rect(0, 8, 260 * slip.kit.text_scale, math.inf), Style(18, SHELL))
        box = Rect(-50 if far else -20, 0, label.width + (70 if far else 40), label.height + 16)
        widgets.plate(under, box, 0.92)
        if far:
            arrow = slip.stamp("models/ui/arrow", -22, box.centre[1], 0.7, AMBER)
            arrow.set_h(math.degrees(math.atan2(heard.way[1], heard.way[0])))
        slip.node.set_x(slip.kit.screen.right - 16 - box.right)
        self._slips[text] = slip, box.height, self._app.time + SECONDS

    def _remove(self, text: str) -> None:
        if text in self._slips:
            self._slips.pop(text)[0].close()

    def _update(self, dt: float) -> None:
        widgets.set_visible(self._canvas.node, not self._app.manager.paused)
        y = self._canvas.kit.screen.y + TOP
        for text, (slip, height, until) in list(self._slips.items()):
            slip.node.set_y(y)
            slip.node.set_alpha_scale(min(1, (until - self._app.time) / FADE))
            y += height + 4
            if until <= self._app.time:
                self._remove(text)
