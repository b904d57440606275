"""The first scene. It uses no file at all, and reads the content while it shows."""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui.ring import draw_ring

if TYPE_CHECKING:
    from game.scenes.app import App


def _settle_memory(app: "App") -> None:
    """Content lives as long as the app, and walking it would make every full collection stall a frame."""
    gc.collect()
    gc.freeze()
    app.scope.defer(gc.unfreeze)  # a soak run opens one app after another
    gc.enable()


class BootScene(Scene):
    def __init__(self, scope: SceneScope, app: "App", then: Callable[["App"], object]) -> None:
        self.root = scope.canvas()
        self._ring = self.root.mesh()
        self._jobs: list[Callable[[], object]] = [
            lambda: None,  # lets a frame out first
            lambda: app.content,
            lambda: app.kit.fonts.at(22),
            lambda: app.content.program,
            app.reloader.check_first_load,
            lambda: _settle_memory(app),
            lambda: then(app),
        ]
        self._done = 0
        if suspect := app.reloader.suspect():
            app.switch(SceneId.SUSPECT, mod=suspect[0], file=suspect[1], then=then)

    def update(self, dt: float, alpha: float) -> None:
        self._jobs[self._done]()
        self._done += 1
        draw_ring(self._ring, self._done / len(self._jobs))
