"""Fire: a teardrop that a wave climbs once per loop, shedding a spark."""

import numpy as np

from build.pixels.grid import EMPTY, Grid

FRAMES = 8


def flame(width: int, height: int, phase: float) -> Grid:
    """One frame; `phase` runs from 0 to 1."""
    x, y = np.meshgrid(np.linspace(-1, 1, width), np.linspace(1, 0, height))
    turn = 2 * np.pi * phase
    rise = y / (0.86 + 0.12 * np.sin(2 * turn))
    lean = 0.42 * rise * np.sin(6 * rise - turn)
    girth = np.interp(rise, (0, 0.12, 0.3, 0.6, 1, 1.01), (0.45, 0.8, 0.92, 0.58, 0.12, -1))
    girth *= 1 + 0.16 * np.sin(11 * rise - 2 * turn)
    depth = girth - abs(x - lean)
    cell = np.select([depth > 0.54, depth > 0.27, depth > 0], ["H", "G", "F"], EMPTY)
    for side, age in ((0, phase % 1), (-1, (phase + 0.5) % 1)):
        if age < 0.7:
            cell[int(height * 0.55 * (0.7 - age)), (1, -2)[side]] = "G" if age < 0.3 else "F"
    return cell


def strip() -> Grid:
    frames = [flame(10, 16, index / FRAMES) for index in range(FRAMES)]
    return np.hstack([np.pad(frame, ((0, 0), (3, 3)), constant_values=EMPTY) for frame in frames])
