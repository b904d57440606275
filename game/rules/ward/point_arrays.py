"""Many points at once. They are apart from `geometry`, so that reading content need not wait for NumPy."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.ward.geometry import Point

Floats = NDArray[np.float64]


class Pose(NamedTuple):
    """Turn by `angle` radians, clockwise on the sheet, then move by (x, y)."""

    x: float
    y: float
    angle: float

    def place(self, points: Floats) -> Floats:
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        # Spelled out, since a matrix product may round differently from one processor to the next.
        placed: Floats = points[:, :1] * (cos, sin) + points[:, 1:] * (-sin, cos) + (self.x, self.y)
        return placed


def resample(points: Sequence[Point], spacing: float) -> Floats:
    """Points evenly spread along a line, at most `spacing` apart, with both its ends."""
    line = np.array(points, dtype=float)
    along = np.concatenate(([0.0], np.hypot(*np.diff(line, axis=0).T).cumsum()))
    stops = np.linspace(0, along[-1], math.ceil(along[-1] / spacing) + 1)
    return np.column_stack([np.interp(stops, along, axis) for axis in line.T])
