"""A canvas that is drawn afresh, stays a while and fades out."""

from game.ui.canvas import Canvas

FADE = 0.35  # seconds


class Fading:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._age = self._life = 0.0

    def begin(self, seconds: float) -> Canvas:
        self.canvas.clear()
        self.canvas.node.set_alpha_scale(0)
        self._age, self._life = 0.0, seconds
        return self.canvas

    def update(self, dt: float) -> None:
        if self._life:
            self._age += dt
            self.canvas.node.set_alpha_scale(max(0.0, min(1, self._age / FADE * 2, (self._life - self._age) / FADE)))
            if self._age >= self._life:
                self.begin(0)
