"""A place for one large picture, which is read off the frame and faded in over the one before."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from panda3d.core import Texture

from game.scenes.scope import ViewScope
from game.ui.canvas import Canvas

if TYPE_CHECKING:
    from game.scenes.app import App

Draw = Callable[[Canvas, Texture | None], object]


class Slide:
    """The old picture stays until the new one is there, and only the latest request can arrive."""

    def __init__(self, scope: ViewScope, app: "App", canvas: Canvas, fade: float) -> None:
        self._scope, self._pictures, self._canvas, self._fade = scope, app.pictures, canvas, fade
        self._loading, self._fading = scope.part(), scope.part()
        self._layers: list[Canvas] = []
        self.wanted = ""
        self.texture: Texture | None = None

    def show(self, id: str, draw: Draw) -> None:
        """`draw` gets None if the picture could not be read. An empty id fades to nothing."""
        if id == self.wanted:
            return
        self.wanted = id
        self._loading.close()
        self._loading = self._scope.part()
        if id:
            self._loading.defer(self._pictures.request(id, lambda texture: self._arrive(texture, draw)))
        else:
            self._arrive(None, None)

    def _arrive(self, texture: Texture | None, draw: Draw | None) -> None:
        self.texture = texture
        self._fading.close()
        self._fading = self._scope.part()
        old = {layer: layer.node.get_sa() for layer in self._layers}
        new = self._canvas.child()
        self._layers.append(new)
        if draw:
            draw(new, texture)

        def step(share: float) -> None:
            new.node.set_alpha_scale(share)
            for layer, opacity in old.items() if draw is None else ():
                layer.node.set_alpha_scale(opacity * (1 - share))

        def finish() -> None:
            for layer in old:
                layer.close()
            self._layers = [new]

        self._fading.tween(self._fade, step, finish)
