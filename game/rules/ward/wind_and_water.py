"""Wind and water, as accelerations of the points that are in them."""

import numpy as np
from numpy.typing import NDArray

from game.rules.ward.level import Water, Wind
from game.rules.ward.physics import GRAVITY
from game.rules.ward.point_arrays import Floats

BUOYANCY = 7 * GRAVITY  # of ink that is wholly under: enough for a raft to carry Smudge
DRAUGHT = 24.0  # the depth over which buoyancy builds, so that a raft bobs and does not leap
WATER_DRAG = 12.0


def within(points: Floats, zone: Wind | Water) -> NDArray[np.bool_]:
    inside = (points >= zone.start) & (points <= zone.end)
    return inside[:, 0] & inside[:, 1]


def blow(points: Floats, winds: list[Wind]) -> Floats:
    push = np.zeros_like(points)
    for wind in winds:
        push[within(points, wind)] += wind.push
    return push


def buoy(points: Floats, velocities: Floats, waters: list[Water]) -> Floats:
    push = np.zeros_like(points)
    for water in waters:
        wet = within(points, water)
        push[wet] = velocities[wet] * -WATER_DRAG
        push[wet, 1] -= np.minimum((points[wet, 1] - water.start[1]) / DRAUGHT, 1.0) * BUOYANCY
    return push
