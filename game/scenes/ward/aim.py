"""A point that the direction keys or a stick steer, for players who have no mouse."""

from game.ui.geometry import Point, Rect

SLOWEST, FASTEST = 90, 440  # design units a second: a tap nudges, and a held key sweeps
RAMP_SECONDS = 0.5


class Aim:
    def __init__(self, bounds: Rect, at: Point) -> None:
        self._bounds, self.at = bounds, at
        self._held = 0.0

    def steer(self, direction: Point, dt: float) -> bool:
        """Tells whether it was pushed."""
        if direction == (0, 0):
            self._held = 0
            return False
        self._held += dt
        step = dt * (SLOWEST + (FASTEST - SLOWEST) * min(1, self._held / RAMP_SECONDS))
        self.put((self.at[0] + direction[0] * step, self.at[1] + direction[1] * step))
        return True

    def put(self, at: Point) -> None:
        box = self._bounds
        self.at = min(max(at[0], box.x), box.right), min(max(at[1], box.y), box.bottom)
