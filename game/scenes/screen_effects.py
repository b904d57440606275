"""Effects that play once over the whole screen and then remove themselves."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.rules.phrase import Phrase
from game.rules.story.stage import Visual
from game.scenes.scope import ViewScope
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import SAFE, Rect
from game.ui.label import Align, Style
from game.ui.palette import GOLD, INK, SHELL, Colour, thinned

if TYPE_CHECKING:
    from game.scenes.app import App

SHAKE_REACH = 11


class ScreenEffects:
    def __init__(self, scope: ViewScope, app: "App", canvas: Canvas) -> None:
        self._scope, self._app, self._canvas = scope, app, canvas

    def play(self, visual: Visual) -> None:
        match visual:
            case Visual.FLASH | Visual.SHAKE if self._app.settings.steady:
                self._wash(INK, 0.9, lambda share: 0.25 * math.sin(math.pi * share))
            case Visual.FLASH:
                self._wash(SHELL, 0.45, lambda share: 0.85 * (1 - share) ** 2)
            case Visual.FADE:
                self._wash(INK, 1.4, lambda share: min(1, 1.5 * (1 - share)))
            case Visual.SHAKE:
                self._scope.tween(0.45, self._shake)
            case Visual.INK_SPLASH:
                self._splash()

    def fade_in(self) -> None:
        """A new scene comes up out of the dark."""
        self._wash(INK, 0.4, lambda share: 1 - share)

    def banner(self, heading: Phrase, title: Phrase) -> None:
        canvas = self._canvas.child(SAFE.centre[0], 190)
        roomy = canvas.kit.roomy
        widgets.swipe(canvas, Rect.around(-30, 0, roomy(660), roomy(128)), thinned(INK, 0.92))
        for words, y, height, size, colour in ((heading, -34, 30, 19, GOLD), (title, 14, 62, 44, SHELL)):
            box = Rect.around(0, roomy(y), roomy(560), roomy(height))
            canvas.label(words, box, Style(size, colour, Align.CENTRE, middle=True))

        def step(share: float) -> None:
            canvas.node.set_alpha_scale(min(1, share * 7, (1 - share) * 5))
            canvas.node.set_x(SAFE.centre[0] - 40 * (1 - min(1, share * 5)) ** 2)

        self._scope.tween(3.6, step, canvas.close)

    def _wash(self, colour: Colour, seconds: float, opacity: Callable[[float], float]) -> None:
        canvas = self._canvas.child()
        canvas.fill(canvas.kit.screen, colour)
        self._scope.tween(seconds, lambda share: canvas.node.set_alpha_scale(opacity(share)), canvas.close)

    def _shake(self, share: float) -> None:
        """The picture grows by as much as it moves, so that no edge comes into view."""
        reach = SHAKE_REACH * (1 - share)
        growth, (x, y) = 2 * reach / SAFE.height, SAFE.centre
        layer = self._app.scene_layer
        layer.set_scale(1 + growth)
        layer.set_pos(reach * math.sin(share * 43) - x * growth, reach * math.cos(share * 31) - y * growth, 0)

    def _splash(self) -> None:
        canvas = self._canvas.child(*SAFE.centre)
        canvas.stamp("models/effects/splash", 0, -40)

        def step(share: float) -> None:
            canvas.node.set_scale(1.1 - 0.8 * (1 - min(1, share * 7)) ** 2)
            canvas.node.set_alpha_scale(min(1, 2 * (1 - share)))

        self._scope.tween(0.9, step, canvas.close)
