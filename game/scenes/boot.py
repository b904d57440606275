"""The first scene. It uses no file at all, and reads the content while it shows."""

import gc
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from game.render.diorama import warm_up
from game.rules import look
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.ui.ring import draw_ring

if TYPE_CHECKING:
    from game.scenes.app import App


def _compile(app: "App") -> None:
    """The story and the shaders, side by side: Python is free while the driver works."""
    with ThreadPoolExecutor(1) as helper:
        story = helper.submit(lambda: app.content.program)
        if app.window.onscreen:  # offscreen, nobody would feel the stall that this saves
            warm_up(app.window, app.session.packs, look.chain(app.content.library), app.settings)
        story.result()


def _settle_memory() -> None:
    """Content lives for good, and walking it would make every full collection stall a frame."""
    gc.collect()
    gc.freeze()
    gc.enable()


class BootScene(Scene):
    def __init__(self, scope: SceneScope, app: "App", then: Callable[["App"], object]) -> None:
        self.root = scope.canvas()
        self._ring = self.root.mesh()
        self._jobs: list[Callable[[], object]] = [
            lambda: None,  # lets a frame out first
            lambda: app.content,
            lambda: app.kit.fonts.at(22),
            lambda: _compile(app),
            _settle_memory,
            lambda: then(app),
        ]
        self._done = 0

    def update(self, dt: float, alpha: float) -> None:
        self._jobs[self._done]()
        self._done += 1
        draw_ring(self._ring, self._done / len(self._jobs))
