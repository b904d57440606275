"""The brush: it follows the pointer, waits at what it may not cross, and spends ink."""

import math
from collections.abc import Iterable
from functools import lru_cache

from pymunk import ShapeFilter

from game.rules.ward.geometry import between
from game.rules.ward.level import HEIGHT, NEST_RADIUS, STROKE_RADIUS, WIDTH, Nest, Point, Stroke, Ward
from game.rules.ward.physics import Physics

SPACING = 5.0  # nearer points add nothing to a stroke but cost
SHORTEST = 24.0  # anything less is a tap
SIGHT = 200.0
TOUCHING = 0.25
GRAZE = 8.0  # how far into an obstacle the pointer can stray while the brush glides along it
GLIDE = 2.0


class Paper:
    """Where ink may go before anything has moved."""

    def __init__(self, ward: Ward) -> None:
        self._space = Physics(ward).space
        self._nests = [nest.at for nest in ward.all(Nest)]
        for shape in self._space.shapes:
            shape.filter = ShapeFilter()

    def room(self, point: Point) -> float:
        """How far the brush can go from here in any direction; negative inside an obstacle."""
        nearest = self._space.point_query_nearest(point, SIGHT, ShapeFilter())
        gaps = [math.dist(point, nest) - NEST_RADIUS for nest in self._nests]
        return min([nearest.distance if nearest else SIGHT, *gaps]) - STROKE_RADIUS

    def eased(self, point: Point) -> Point:
        """A point that only grazes an obstacle, moved just clear of it. Any other is left as it is."""
        nearest = self._space.point_query_nearest(point, STROKE_RADIUS, ShapeFilter())
        if nearest is None or nearest.distance < -GRAZE:
            return point
        x, y = nearest.gradient * (STROKE_RADIUS + GLIDE - nearest.distance) + point
        return (x, y) if self.room((x, y)) >= 0 else point

    def reach(self, start: Point, end: Point) -> Point:
        """The farthest point toward `end` that the brush gets to, by steps no longer than the room round it."""
        span, gone = math.dist(start, end), 0.0
        room = self.room(start)
        while gone < span:
            ahead = min(span, gone + max(room, 1.0))  # a wall is thicker than 1, with the brush's own width
            room = self.room(between(start, end, ahead / span))
            if room < -TOUCHING:
                return between(start, end, gone / span)
            gone = ahead
        return end


paper = lru_cache(maxsize=2)(Paper)


class Pen:
    """One stroke being drawn. `tip` is where the brush is; `waiting` is whether the pointer has left it behind."""

    def __init__(self, ward: Ward) -> None:
        self._paper, self._pot = paper(ward), ward.ink
        self.clear()

    def clear(self) -> None:
        self.points: list[Point] = []
        self.tip: Point | None = None
        self.down = self.waiting = False
        self._laid = 0.0

    @property
    def used(self) -> float:
        return self._laid + (math.dist(self.points[-1], self.tip) if self.tip else 0.0)

    @property
    def left(self) -> float:
        return max(0.0, self._pot - self.used)

    def press(self, point: Point) -> None:
        self.clear()
        self.down = True
        self.move(point)

    def move(self, point: Point) -> None:
        if not self.down:
            return
        point = self._paper.eased((min(max(point[0], 0.0), WIDTH), min(max(point[1], 0.0), HEIGHT)))
        if not self.points:
            self.waiting = self._paper.room(point) < 0
            if not self.waiting:
                self.points, self.tip = [point], point
            return
        last, left = self.points[-1], max(0.0, self._pot - self._laid)
        span = math.dist(last, point)
        self.tip = self._paper.reach(last, point if span <= left else between(last, point, left / span))
        self.waiting = self.tip != point
        if math.dist(last, self.tip) >= SPACING:
            self._lay(self.tip)

    def lift(self) -> Stroke:
        """The finished stroke; after a tap there is none, and the ink is back in the pot."""
        if self.tip and self.tip != self.points[-1]:
            self._lay(self.tip)
        if self.used < SHORTEST:
            self.clear()
        self.down = self.waiting = False
        return tuple(self.points)

    def _lay(self, point: Point) -> None:
        self._laid += math.dist(self.points[-1], point)
        self.points.append(point)


def trace(ward: Ward, path: Iterable[Point]) -> Stroke:
    """The stroke left by dragging the pointer along a path."""
    pen = Pen(ward)
    for point in path:
        (pen.move if pen.down else pen.press)(point)
    return pen.lift()
