"""How far a sconce's light goes in each direction: its shadow map, in one dimension."""

from collections.abc import Collection
from math import ceil

import numpy as np

from game.meshes import Array
from game.render.diorama.plan import Plan
from game.rules.dungeon.layout import PILLAR_RADIUS, SCONCE_RANGE, Cell, Point, Tile, cell_of

RAYS = 256
_TURNS = (np.arange(RAYS, dtype=np.float32) + 0.5) * (2 * np.pi / RAYS)
_EAST, _SOUTH = np.cos(_TURNS), -np.sin(_TURNS)


def sweep(plan: Plan, shut: Collection[Cell], flame: Point) -> Array:
    """A ray stops halfway through what it meets: deep enough to light the near face, and never the far one."""
    home, reach = cell_of(flame), ceil(SCONCE_RANGE)
    columns, rows = (range(middle - reach, middle + reach + 1) for middle in home)
    tiles = plan.tiles(columns, rows)
    opaque = tiles == Tile.WALL
    for column, row in shut:
        if column in columns and row in rows:
            opaque[row - rows.start, column - columns.start] = True
    opaque[reach, reach] = False

    def offsets(mask: Array) -> tuple[Array, Array]:
        row, column = np.nonzero(mask)
        east, south = column + (columns.start + 0.5 - flame[0]), row + (rows.start + 0.5 - flame[1])
        return east.astype(np.float32)[:, None], south.astype(np.float32)[:, None]

    x, y = offsets(opaque)
    enter = np.maximum(x / _EAST - 0.5 / abs(_EAST), y / _SOUTH - 0.5 / abs(_SOUTH))
    leave = np.minimum(x / _EAST + 0.5 / abs(_EAST), y / _SOUTH + 0.5 / abs(_SOUTH))
    squares = np.where((enter <= leave) & (leave > 0), (enter + leave) / 2, np.inf)

    x, y = offsets(tiles == Tile.PILLAR)
    along = x * _EAST + y * _SOUTH
    circles = np.where((abs(x * _SOUTH - y * _EAST) < PILLAR_RADIUS) & (along > 0), along, np.inf)
    return np.asarray(np.concatenate([squares, circles]).min(axis=0, initial=SCONCE_RANGE + 1), np.float32)
