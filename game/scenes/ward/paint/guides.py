"""What leads the player's hand: the brush, the line that it would draw next, and a traced hint."""

import math

import numpy as np

from game.rules.ward.level import Point, Stroke
from game.scenes.ward.paint import ART
from game.scenes.ward.paint.ribbons import Line
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.palette import CINNABAR, JADE, SLATE, Colour
from game.ui.widgets import set_visible

TRACE_SPEED = 190
TRACE_REST = 1.6  # seconds for which the whole hint stands before it is traced again


class Dotted:
    def __init__(self, canvas: Canvas, size: float) -> None:
        self._mesh, self._size = canvas.mesh("models/ui/dot"), size

    def show(self, points: Stroke, colour: Colour, most: float = math.inf) -> None:
        """Dots along the first `most` units of a line. The first is larger, to show where it starts."""
        set_visible(self._mesh.node, bool(points))
        if not points:
            return
        line = Line(points, self._size * 1.5)
        centres = line.points[line.along <= most]
        sizes = np.full((len(centres), 2), self._size, float)
        sizes[:1] *= 1.6
        self._mesh.set_sprites(centres, sizes)
        self._mesh.node.set_color_scale(colour)


class Guides:
    def __init__(self, sheet: Canvas) -> None:
        self._hint, self._lead = Dotted(sheet, 10), Dotted(sheet, 6)
        self._traced = 0.0

    def trace(self, hint: Stroke, dt: float) -> None:
        self._traced = self._traced + TRACE_SPEED * dt if hint else 0
        self._hint.show(hint, JADE, self._traced % (Line(hint).length + TRACE_SPEED * TRACE_REST) if hint else 0)

    def lead(self, start: Point | None, end: Point, blocked: bool) -> None:
        self._lead.show((start, end) if start else (), CINNABAR if blocked else SLATE)


def paint_brush(canvas: Canvas) -> Canvas:
    """A canvas whose origin is the tip of a brush."""
    brush = canvas.child()
    brush.picture(ART + "brush", Rect(-10, -148, 20, 150))
    return brush
