"""Everything in a ward that never moves, in the order that it is painted."""

import math

import numpy as np

from game.meshes import CORNERS
from game.rules.ward import level
from game.rules.ward.geometry import between, box
from game.rules.ward.level import PLANK_RADIUS, SPIKE_HEIGHT, Piece, Point, Stroke, Ward
from game.scenes.ward.paint import ART
from game.scenes.ward.paint.ribbons import RUN, Line, repeating, ribbon
from game.scenes.ward.paint.scatter import scatter
from game.scenes.ward.paint.scroll import SHEET
from game.scenes.ward.paint.terrain import paint_no_ink, paint_plants, paint_rock, reach
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.palette import AMBER, JADE, WHITE, thinned

NEST_SCALE = 0.82
STALK = (-15 * NEST_SCALE, -106 * NEST_SCALE)  # from a nest's mouth to where it hangs
BOUGH_REACH = 170  # from the root of the bough's picture to where things hang on it
LONGEST_BOUGH = 300


def paint_scenery(canvas: Canvas, ward: Ward) -> None:
    rocks = [rock.outline for rock in ward.all(level.Rock)]
    canvas.picture(ART + "sheet", SHEET)
    for piece in ward.pieces:
        _paint_behind(canvas, piece, rocks)
    busy = [piece.at for piece in ward.pieces if isinstance(piece, level.Creature | level.Nest | level.Fire)]
    paint_plants(canvas, rocks, busy + [end for row in ward.all(level.Spikes) for end in (row.start, row.end)])
    for piece in ward.pieces:
        _paint_solid(canvas, piece)
    canvas.picture(ART + "veil", SHEET)


def _paint_behind(canvas: Canvas, piece: Piece, rocks: list[Stroke]) -> None:
    match piece:
        case level.Creature((x, y), radius):
            canvas.stamp(ART + "halo", x, y, radius / 13, thinned(AMBER, 0.5))
        case level.Fire((x, y), radius):
            canvas.stamp(ART + "halo", x, y, radius / 18, thinned(AMBER, 0.8))
        case level.Nest((x, y)):
            _hang(canvas, (x + STALK[0], y + STALK[1]), rocks)
        case level.Lure((x, y)):
            canvas.stamp(ART + "halo", x, y, 1.8, thinned(AMBER, 0.9))
            _cord(canvas, (x, y - 30), rocks)
        case level.NoInk(outline):
            paint_no_ink(canvas, outline)
        case level.Wind((left, top), (right, bottom)):
            canvas.picture(ART + "breeze", Rect(left, top, right - left, bottom - top), thinned(JADE, 0.11))
        case level.Water((left, top), (right, bottom)):
            depth = (bottom - top + 10) / 128
            uvs = CORNERS * ((right - left) / RUN, depth)
            repeating(canvas, "water").set_quad(box((left, top - 10), (right, bottom)), uvs)
        case level.Seesaw((x, y)):
            canvas.stamp(ART + "pivot", x, y)
        case level.Platform(at, to):
            track = Line((at, to), 14).points
            canvas.mesh(ART + "blot").set_sprites(track, (7, 7), opacity=0.35)
        case level.Spikes(start, end):
            _stakes(canvas, start, end)


def _paint_solid(canvas: Canvas, piece: Piece) -> None:
    match piece:
        case level.Rock(outline) if piece.when and len(outline) == 4:  # what the player has pushed into place
            canvas.mesh(ART + "block").set_quad(outline, 0.03 + CORNERS * 0.94)
        case level.Rock(outline):
            paint_rock(canvas, outline)
        case level.Peg((x, y), radius):
            canvas.stamp(ART + "peg", x, y, radius / 29)
        case level.Slope(start, end):
            plank = canvas.child(*between(start, end, 0.5))
            plank.node.set_h(math.degrees(_heading(start, end)))
            paint_plank(plank, "slope", math.dist(start, end))


def paint_plank(canvas: Canvas, name: str, length: float) -> None:
    """Level, about the canvas's origin. The ends keep their shape whatever the length."""
    half, thick = length / 2 + PLANK_RADIUS + 3, PLANK_RADIUS * 1.45
    cap = min(half, 22)
    canvas.mesh(ART + name).set_grid((-half, cap - half, half - cap, half), (-thick, thick), (0, 0.12, 0.88, 1), (0, 1))


def _heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def _stakes(canvas: Canvas, start: Point, end: Point) -> None:
    count = max(1, round(math.dist(start, end) / 13))
    turn, luck = _heading(start, end), scatter(np.arange(count))
    feet = np.array([between(start, end, (index + 0.5) / count) for index in range(count)])
    centres = feet + np.multiply((math.sin(turn), -math.cos(turn)), SPIKE_HEIGHT * 0.5)
    sizes = np.outer(0.9 + 0.25 * luck, (15, SPIKE_HEIGHT * 1.7))
    canvas.mesh(ART + "spike").set_sprites(centres, sizes, turn + (luck - 0.5) * 0.2)


def _hang(canvas: Canvas, at: Point, rocks: list[Stroke]) -> None:
    """Grow a bough to a point from whichever side is nearer; if neither is near, let down a cord."""
    gap, side = min((reach(rocks, at, (side, 0)), side) for side in (-1, 1))
    if gap > LONGEST_BOUGH or reach(rocks, at, (0, -1)) < 24:
        _cord(canvas, at, rocks)
        return
    stretch = -side * max(0.6, (gap + 14) / BOUGH_REACH)
    canvas.stamp(ART + "bough", at[0] - 50 * stretch, at[1] + 4).set_sx(stretch)
    sprigs = [(at[0] + x * stretch, at[1] + y) for x, y in ((58, -6), (-42, -32), (-112, -2))]
    canvas.mesh(ART + "leaves").set_sprites(sprigs, (side * -84, 84))


def _cord(canvas: Canvas, at: Point, rocks: list[Stroke]) -> None:
    line = Line((at, (at[0], at[1] - reach(rocks, at, (0, -1)))), 200)
    ribbon(repeating(canvas, "rope"), line, -2.6, 2.6, run=RUN / 2).node.set_color_scale(thinned(WHITE, 0.8))
