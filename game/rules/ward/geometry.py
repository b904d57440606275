"""Plane geometry of strokes and outlines."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

Point = tuple[float, float]
Stroke = tuple[Point, ...]
Edge = tuple[Point, Point]


def length(points: Sequence[Point]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(points))


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def edges(outline: Sequence[Point]) -> Iterator[Edge]:
    return pairwise([*outline, outline[0]])


def box(start: Point, end: Point) -> Stroke:
    return start, (end[0], start[1]), end, (start[0], end[1])


def arc(centre: Point, radii: Point, start: float = 0.0, turn: float = math.tau, steps: int = 16) -> Stroke:
    """Part of an ellipse. Angles are radians, clockwise on the sheet from the right."""
    angles = (start + turn * step / steps for step in range(steps + 1))
    return tuple((centre[0] + radii[0] * math.cos(angle), centre[1] + radii[1] * math.sin(angle)) for angle in angles)


def distance_to_segment(point: Point, a: Point, b: Point) -> float:
    run, rise = b[0] - a[0], b[1] - a[1]
    share = ((point[0] - a[0]) * run + (point[1] - a[1]) * rise) / (run * run + rise * rise or 1.0)
    return math.dist(point, between(a, b, min(1.0, max(0.0, share))))


def encloses(outline: Sequence[Point], point: Point) -> bool:
    x, y = point
    return sum((a[0] <= x) != (b[0] <= x) and _at((a, b), x)[1] < y for a, b in edges(outline)) % 2 == 1


def simplify(points: Sequence[Point], tolerance: float) -> Stroke:
    """Fewer points, on a line within `tolerance` of every one dropped (Ramer, Douglas and Peucker)."""
    kept, spans = {0, len(points) - 1}, [(0, len(points) - 1)]
    while spans:
        first, last = spans.pop()
        errors = ((distance_to_segment(points[i], points[first], points[last]), i) for i in range(first + 1, last))
        error, worst = max(errors, default=(0.0, first))
        if error > tolerance:
            kept.add(worst)
            spans += [(first, worst), (worst, last)]
    return tuple(points[index] for index in sorted(kept))


def trapezoids(outline: Sequence[Point]) -> list[Stroke]:
    """Cut any outline into convex parts with upright sides, since the physics knows only convex shapes."""
    sides = [(min(edge), max(edge)) for edge in edges(outline)]
    spans: dict[tuple[Edge, Edge], Point] = {}
    for left, right in pairwise(sorted({x for x, _ in outline})):
        crossing = [side for side in sides if side[0][0] <= left and right <= side[1][0]]
        crossing.sort(key=lambda side: _at(side, (left + right) / 2)[1])
        for pair in zip(crossing[::2], crossing[1::2], strict=True):
            spans[pair] = (spans.get(pair, (left, right))[0], right)
    return [
        (_at(top, left), _at(top, right), _at(bottom, right), _at(bottom, left))
        for (top, bottom), (left, right) in spans.items()
    ]


def _at(side: Edge, x: float) -> Point:
    return x, between(*side, (x - side[0][0]) / (side[1][0] - side[0][0]))[1]
