"""The way round obstacles, for all wasps at once.

The sheet is a grid, and a set of its cells is one big integer with a bit for each. A step of a flood fill is then
a few shifts, whatever the number of cells.
"""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.rules.ward.geometry import arc
from game.rules.ward.level import HEIGHT, WIDTH, Point, Stroke
from game.rules.ward.point_arrays import Floats, resample

CELL = 10
# A closed rim of cells lies outside the sheet, so that no shift wraps from one row into the next.
COLUMNS, ROWS = math.ceil(WIDTH / CELL) + 2, math.ceil(HEIGHT / CELL) + 2
SIZE = COLUMNS * ROWS
GRID = (1 << SIZE) - 1
SHEET = sum(((1 << COLUMNS - 2) - 1) << row * COLUMNS + 1 for row in range(1, ROWS - 1))
_LAST = np.array((COLUMNS - 1.0, ROWS - 1.0))
_STRIDES = np.array((1, COLUMNS), np.intp)
_SHIFTS = (1, -1, COLUMNS, -COLUMNS)
_BYTES = (SIZE + 7) // 8

Cells = int
Codes = NDArray[np.uint8]


def _heading(code: int) -> Point:
    """A cell's code has a bit for each neighbour that is nearer the goal: left, right, up, down."""
    x, y = (code >> 1 & 1) - (code & 1), (code >> 3 & 1) - (code >> 2 & 1)
    return x / (math.hypot(x, y) or 1), y / (math.hypot(x, y) or 1)


HEADINGS = np.array([_heading(code) for code in range(16)])


def indices(points: Floats) -> NDArray[np.intp]:
    """The cell of each point; for one off the sheet, the nearest on the rim."""
    spots = points / CELL + 1
    np.maximum(spots, 0.0, out=spots)
    whole = np.minimum(spots, _LAST, out=spots).astype(np.intp)
    found: NDArray[np.intp] = whole.dot(_STRIDES)
    return found


def cells(points: Floats) -> Cells:
    marked = np.zeros(SIZE, np.uint8)
    marked[indices(points)] = 1
    return int.from_bytes(np.packbits(marked, bitorder="little").tobytes(), "little")


def unpack(region: Cells) -> Codes:
    return np.unpackbits(np.frombuffer(region.to_bytes(_BYTES, "little"), np.uint8), bitorder="little")


def skin(line: Sequence[Point], radius: float) -> Floats:
    """Points on the surface of a thick line, so close together that a flood cannot pass between their cells."""
    if line[0] == line[-1] and len(line) == 2:
        return resample(arc(line[0], (radius, radius)), CELL / 2)
    middle = resample(line, CELL / 2)
    if not radius:
        return middle
    return np.concatenate([middle + offset for offset in arc((0, 0), (radius, radius), steps=4)[1:]])


@lru_cache(maxsize=2)
def open_air(fixed: tuple[tuple[Stroke, float], ...]) -> Cells:
    """The sheet less the skins of some thick lines. What they enclose is left in, since no flood can get there."""
    return SHEET & ~cells(np.concatenate([np.zeros((0, 2)), *(skin(*line) for line in fixed)]))


def grow(region: Cells, steps: int = 1) -> Cells:
    for _ in range(steps):
        region = (region | region << 1 | region >> 1 | region << COLUMNS | region >> COLUMNS) & GRID
    return region


def fill(start: Cells, free: Cells) -> Cells:
    """Every free cell that can be reached from `start`."""
    before, region = 0, start & free
    while region != before:
        # Adding a cell's bit to a run of free ones carries to the run's end, which sweeps rightward at one go.
        before, region = region, region | (free + region ^ free) & free
        region = (region | region >> 1 | region << COLUMNS | region >> COLUMNS) & free
    return region


@lru_cache(maxsize=4)
def nearest(region: Cells, target: Cells) -> Cells:
    """The cells of `region` that are closest to `target`, obstacles aside."""
    while region and target and not region & target:
        target = grow(target)
    return region & target


def flood(goal: Cells, free: Cells) -> tuple[Codes, Cells]:
    """Each cell's way to the nearest goal, as an index into HEADINGS, and the cells that have a way."""
    front = goal & free
    unseen = free ^ front
    rings, step = [0, 0, 0], 0  # neighbours differ by one step, so distance modulo 3 tells which is nearer
    while front:
        rings[step % 3] |= front
        pairs = front | front << COLUMNS - 1  # a cell's four neighbours are two slanting pairs, which saves a shift
        front = (pairs << 1 | pairs >> COLUMNS) & unseen
        unseen ^= front
        step += 1
    reached = free ^ unseen
    # A wasp that brushes a wall is in a closed cell, or two deep at a corner; lead it back out.
    verge = grow(reached) & ~free
    corner = grow(verge) & ~(verge | free)
    slopes = [(rings[0], rings[1]), (rings[1], rings[2]), (rings[2], rings[0]), (reached, verge), (verge, corner)]
    codes = np.zeros(_BYTES * 8, np.uint8)
    for bit, shift in enumerate(_SHIFTS):
        leads = 0
        for near, far in slopes:
            leads |= (near << shift if shift > 0 else near >> -shift) & far
        codes += unpack(leads) * np.uint8(1 << bit)
    return codes, reached
