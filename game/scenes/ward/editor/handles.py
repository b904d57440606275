"""Pieces as things to take hold of: their points, what lies under the pointer, and fresh ones to place."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from game.rules.phrase import Phrase, say
from game.rules.ward import level
from game.rules.ward.geometry import between, box, distance_to_segment, edges, encloses
from game.rules.ward.level import AnyPiece, Point, Stroke
from game.rules.ward.point_arrays import Pose

GRIP = 12  # how near the pointer must come
POINT_FIELDS = ("at", "to", "start", "end")
SMALLEST_BOX = 20

_LUMP = ((-80, 44), (-70, -8), (-36, -40), (14, -46), (56, -24), (82, 44))
# Each about the origin, in the order of the palette.
FRESH: tuple[tuple[Phrase, AnyPiece], ...] = (
    (say("Rock"), level.Rock(_LUMP)),
    (say("Creature"), level.Creature((0, 0))),
    (say("Nest"), level.Nest((0, 0))),
    (say("No ink"), level.NoInk(box((-60, -50), (60, 50)))),
    (say("Peg"), level.Peg((0, 0))),
    (say("Slope"), level.Slope((-80, -30), (80, 30))),
    (say("See-saw"), level.Seesaw((0, 0))),
    (say("Rope"), level.Rope((-90, 0), (90, 0))),
    (say("Boulder"), level.Boulder((0, 0))),
    (say("Platform"), level.Platform((0, 0), (140, 0))),
    (say("Wind"), level.Wind((-120, -70), (120, 70))),
    (say("Water"), level.Water((-110, -40), (110, 40))),
    (say("Spikes"), level.Spikes((-50, 0), (50, 0))),
    (say("Fire"), level.Fire((0, 0))),
    (say("Lure"), level.Lure((0, 0))),
)
NAMES = {type(piece): name for name, piece in FRESH}


def points_of(piece: AnyPiece) -> Stroke:
    if isinstance(piece, level.Rock | level.NoInk):
        return piece.outline
    return tuple(getattr(piece, field) for field in POINT_FIELDS if hasattr(piece, field))


def with_points(piece: AnyPiece, points: Stroke) -> AnyPiece:
    """Whole numbers keep the saved file readable."""
    points = tuple((float(round(x)), float(round(y))) for x, y in points)
    if isinstance(piece, level.Rock | level.NoInk):
        return replace(piece, outline=points)
    if isinstance(piece, level.Wind | level.Water):
        (left, top), (right, bottom) = points
        if min(right - left, bottom - top) < SMALLEST_BOX:
            return piece
    fields: dict[str, Any] = dict(zip((name for name in POINT_FIELDS if hasattr(piece, name)), points, strict=True))
    return replace(piece, **fields)


def moved(piece: AnyPiece, by: Point) -> AnyPiece:
    return with_points(piece, tuple((x + by[0], y + by[1]) for x, y in points_of(piece)))


def midpoints(piece: AnyPiece) -> Stroke:
    """Where an outline can be given another corner."""
    if isinstance(piece, level.Rock | level.NoInk) and len(piece.outline) < level.MOST_CORNERS:
        return tuple(between(a, b, 0.5) for a, b in edges(piece.outline))
    return ()


def nearest(points: Stroke, at: Point) -> int | None:
    """The index of the point within reach."""
    gap, index = min(((math.dist(point, at), index) for index, point in enumerate(points)), default=(math.inf, 0))
    return index if gap <= GRIP else None


def covers(piece: AnyPiece, at: Point) -> bool:
    match piece:
        case level.Rock(outline) | level.NoInk(outline):
            return encloses(outline, at)
        case level.Wind(start, end) | level.Water(start, end):
            return encloses(box(start, end), at)
        case level.Rope(_, end, boulder) if math.dist(end, at) <= boulder:
            return True
        case level.Slope(start, end) | level.Rope(start, end) | level.Spikes(start, end):
            return distance_to_segment(at, start, end) <= GRIP * 1.4
        case level.Seesaw(middle, length) | level.Platform(middle, _, length):
            angle = math.radians(piece.angle) if isinstance(piece, level.Seesaw) else 0
            start, end = Pose(*middle, angle).place(np.array(((-length / 2, 0), (length / 2, 0))))
            return distance_to_segment(at, tuple(start), tuple(end)) <= GRIP
        case level.Nest((x, y)):
            return math.dist((x - 10, y - 20), at) <= 50
        case level.Creature(middle):
            return math.dist(middle, at) <= piece.half_height
        case level.Lure(middle):
            return math.dist(middle, at) <= 28
        case _:
            return math.dist(piece.at, at) <= max(piece.radius, GRIP)


def piece_at(pieces: tuple[AnyPiece, ...], at: Point) -> int | None:
    """Small things first, then rock, then the zones that lie behind it."""

    def depth(index: int) -> tuple[int, int]:
        piece = pieces[index]
        return 2 * isinstance(piece, level.NoInk | level.Wind | level.Water) + isinstance(piece, level.Rock), -index

    return min((index for index, piece in enumerate(pieces) if covers(piece, at)), key=depth, default=None)
