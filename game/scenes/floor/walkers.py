"""The player and Smudge as sprites, drawn between the rules' ticks."""

from math import dist

from game.render.diorama import Sprite
from game.rules.dungeon.layout import Point
from game.rules.dungeon.state import Walker
from game.scenes.floor.piece_views import sheet_row

LEAP = 0.5  # metres in a tick: farther than that is a reset, not a step


class WalkerView:
    def __init__(self, sprite: Sprite, walker: Walker) -> None:
        self.sprite, self.walker = sprite, walker
        self.at = self._before = self._now = (walker.x, walker.y)
        self.row = sheet_row(*walker.heading)

    @property
    def walking(self) -> bool:
        return dist(self._before, self._now) > 0.004

    def fixed_update(self) -> None:
        self._before, self._now = self._now, (self.walker.x, self.walker.y)

    def update(self, alpha: float, paused: bool) -> None:
        now: Point = (self.walker.x, self.walker.y)
        if now != self._now or dist(self._before, now) > LEAP:
            self._before = self._now = now
        (x, y), self.row = self._before, sheet_row(*self.walker.heading)
        self.at = x + (now[0] - x) * alpha, y + (now[1] - y) * alpha
        self.sprite.place(*self.at)
        self.sprite.pose(self.row, self.walking and not paused)
