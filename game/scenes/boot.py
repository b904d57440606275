"""The first thing drawn. It uses no file at all, and reads the content while it shows."""

import gc
import math
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from game.render.diorama import warm_up
from game.rules import look
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.ui.geometry import SAFE
from game.ui.palette import CINNABAR

if TYPE_CHECKING:
    from game.scenes.app import App

RADIUS = 54


def _warm_up(app: "App") -> None:
    """Offscreen, nobody would feel the stall that this saves."""
    if app.window.onscreen:
        warm_up(app.window, app.session.packs, look.chain(app.content.library), app.settings)


class BootScene(Scene):
    """A brush circle that closes as the work gets done."""

    def __init__(self, scope: SceneScope, app: "App", then: Callable[["App"], object]) -> None:
        self.root = scope.canvas()
        self._ring = self.root.mesh()
        self._jobs: list[Callable[[], object]] = [
            lambda: None,  # lets a frame out first
            lambda: app.content.program,
            lambda: app.kit.fonts.at(22),
            lambda: _warm_up(app),
            gc.collect,
            gc.freeze,  # content lives for good, and walking it would make every full collection stall a frame
            lambda: then(app),
        ]
        self._done = 0

    def update(self, dt: float, alpha: float) -> None:
        self._jobs[self._done]()
        self._done += 1
        along = np.linspace(0, 1, 64)
        angle = along * math.tau * 0.94 * (self._done + 1) / (len(self._jobs) + 1) - 2
        half = 7 * np.sqrt(np.minimum(1, along * 30)) * (1 - along) ** 0.6
        heading = np.stack([np.cos(angle), np.sin(angle)], axis=1)
        edges = np.stack([heading * (RADIUS + side * half)[:, None] for side in (-1, 1)], axis=1) + SAFE.centre
        strip = np.arange(2 * len(along) - 2)[:, None] + (0, 1, 2)
        self._ring.set(edges, np.zeros_like(edges), strip, CINNABAR)
