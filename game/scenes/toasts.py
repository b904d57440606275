"""Slips of paper that drop in at the top of the screen for a moment."""

import math
from collections import deque
from dataclasses import dataclass

from game.rules.story.events import Toast
from game.scenes.scope import ViewScope
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import SAFE, Rect
from game.ui.label import Style
from game.ui.palette import CINNABAR

SECONDS = 3.2
FADE = 0.25
MOST_SHOWN = 3
MOST_WAITING = 12
WIDEST = 620


@dataclass
class _Slip:
    toast: Toast
    canvas: Canvas
    height: float
    age: float = 0.0


class Toasts:
    def __init__(self, scope: ViewScope, canvas: Canvas) -> None:
        self._canvas = canvas
        self._waiting: deque[Toast] = deque(maxlen=MOST_WAITING)
        self._slips: list[_Slip] = []
        scope.task(self._update)

    @property
    def shown(self) -> list[Toast]:
        return [slip.toast for slip in self._slips]

    def add(self, toast: Toast, sound: str = "toast") -> None:
        self._canvas.kit.sound(sound)
        if toast not in self._waiting and toast not in self.shown:
            self._waiting.append(toast)

    def _update(self, dt: float) -> None:
        if self._waiting and len(self._slips) < MOST_SHOWN:
            self._slips.append(self._draw(self._waiting.popleft()))
        y = self._canvas.kit.screen.y + 18
        for slip in list(self._slips):
            slip.age += dt
            presence = max(0, min(1, slip.age / FADE, (SECONDS - slip.age) / FADE))
            slip.canvas.node.set_y(y - 14 * (1 - presence) ** 2)
            slip.canvas.node.set_alpha_scale(presence)
            y += (slip.height + 10) * (presence if slip.age > FADE else 1)
            if slip.age >= SECONDS:
                slip.canvas.close()
                self._slips.remove(slip)

    def _draw(self, toast: Toast) -> _Slip:
        canvas = self._canvas.child()
        paper, left = canvas.child(), 60 if toast.seal else 20
        top, width = 8.0, 0.0
        for words, style in ((toast.heading, Style(14, CINNABAR)), (toast.words, Style(20))):
            if words:
                label = canvas.label(words, Rect(left, top, WIDEST, math.inf), style)
                top, width = top + label.height, max(width, label.width)
        box = Rect(0, 0, left + width + 22, top + 10)
        widgets.slip(paper, box)
        if toast.seal:
            widgets.seal(canvas, 31, box.height / 2, 32, toast.seal)
        canvas.node.set_x(SAFE.centre[0] - box.width / 2)
        return _Slip(toast, canvas, box.height)
