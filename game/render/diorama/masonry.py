"""Cuts floors, walls and pillars into patches: flat rectangles of stone, in the scene's coordinates.

A patch is a row of twelve numbers: a corner, its two edges (anticlockwise), where the corner lies on the texture
in metres, and its `Surface`.
"""

from enum import IntEnum
from functools import cache
from math import cos, dist, pi, sin

import numpy as np

from game.meshes import CORNERS, Array
from game.render.diorama.camera import View
from game.render.diorama.plan import Plan, rectangles, runs
from game.rules.dungeon.layout import MOON_SLANT, PILLAR_RADIUS, WALL_HEIGHT, Tile

CORNER, ACROSS, UP, ON_TEXTURE, SURFACE = slice(0, 3), slice(3, 6), slice(6, 9), slice(9, 11), 11
BAND = 4  # rows that are cut to the same width, so that they can join: long thin triangles are slow to draw
FACETS = 10
POOL_BLUR = 0.4  # metres by which the broken edge of a pool of moonlight may pass its tiles
SLAB, SLAB_HEIGHT = PILLAR_RADIUS + 0.04, 0.14  # a pillar's plinth and capital


class Surface(IntEnum):
    """Each is named for its texture."""

    FLOOR = 0
    WALL = 1
    TOP = 2
    PILLAR = 3


def seen(plan: Plan, view: View) -> Array:
    """The patches that the camera may see. It looks north, so nothing that faces north is among them."""
    columns, rows = view.around(1)
    tiles = plan.tiles(columns, rows)
    within = np.zeros(tiles.shape, bool)
    for row in view.rows:
        span = view.columns_in(row - (row - view.rows.start) % BAND)
        within[row - rows.start, span.start - columns.start : span.stop - columns.start] = True
    solid, ground = tiles <= Tile.WALL, (tiles > Tile.WALL) & within
    south, west, east, _ = _walls(solid, ground, columns, rows)
    return np.concatenate(
        [
            _level(ground, columns, rows, 0, Surface.FLOOR),
            _level(solid & within & _near(~solid), columns, rows, WALL_HEIGHT, Surface.TOP),
            south,
            west[west[:, 0] >= view.column],
            east[east[:, 0] <= view.column + 1],
            _pillars((tiles == Tile.PILLAR) & within, columns, rows, _pillar_front()),
        ]
    )


def casting(plan: Plan, columns: range, rows: range) -> Array:
    """The patches that cast shadows. No light is under the floor or passes the roof, so upright ones are enough."""
    tiles = plan.tiles(columns, rows)
    walls = _walls(tiles <= Tile.WALL, tiles > Tile.WALL, columns, rows)
    return np.concatenate([*walls, _pillars(tiles == Tile.PILLAR, columns, rows, _shaft(0, WALL_HEIGHT))])


def points(patches: Array, places: Array = CORNERS) -> Array:
    """Four points on each patch, given as shares of its two edges."""
    corner, across, up = (patches[:, None, part] for part in (CORNER, ACROSS, UP))
    return np.asarray(corner + places[..., :1] * across + places[..., 1:] * up)


def moonlit(plan: Plan, patches: Array) -> Array:
    """Whether moonlight may fall on each patch."""
    corners = points(patches) * (1, -1, 1)
    landings = corners[..., :2] + corners[..., 2:] * MOON_SLANT
    return plan.pools_within(landings.min(axis=1) - POOL_BLUR, landings.max(axis=1) + POOL_BLUR)


def _near(ground: Array) -> Array:
    """The tiles that might hide some of this ground. The top of rock further off is as black as no stone at all."""
    padded, (height, width) = np.pad(ground, ((4, 1), (2, 2))), ground.shape
    rows = np.logical_or.reduce([padded[shift : shift + height] for shift in range(6)])
    return np.asarray(np.logical_or.reduce([rows[:, shift : shift + width] for shift in range(5)]))


def sides(patches: Array) -> Array:
    """Each patch's width and height in metres, shaped to go with its four points."""
    return np.stack([np.linalg.norm(patches[:, edge], axis=1) for edge in (ACROSS, UP)], axis=1)[:, None]


def _patches(count: int, *numbers: float | Array) -> Array:
    patches = np.empty((count, 12), np.float32)
    for index, number in enumerate(numbers):
        patches[:, index] = number
    return patches


def _level(mask: Array, columns: range, rows: range, height: float, surface: Surface) -> Array:
    row, column, width, depth = rectangles(mask)
    x, y = column + columns.start, -(row + rows.start + 1)
    return _patches(len(x), x, y, height, width, 0, 0, 0, depth, 0, x, y, surface)


def _walls(solid: Array, ground: Array, columns: range, rows: range) -> list[Array]:
    """The walls that face south, west, east and north onto the ground."""

    def upright(x: Array, y: Array, east: Array | int, north: Array | int, along: Array) -> Array:
        return _patches(len(x), x, y, 0, east, north, 0, 0, 0, WALL_HEIGHT, along, 0, Surface.WALL)

    left, top = columns.start, -rows.start
    row, column, length = runs(solid[:-1] & ground[1:])
    south = upright(left + column, top - row - 1, length, 0, left + column)
    column, row, length = runs((solid[:, 1:] & ground[:, :-1]).T)
    west = upright(left + column + 1, top - row, 0, -length, row - top)
    column, row, length = runs((solid[:, :-1] & ground[:, 1:]).T)
    east = upright(left + column + 1, top - row - length, 0, length, top - row - length)
    row, column, length = runs(solid[1:] & ground[:-1])
    north = upright(left + column + length, top - row - 1, -length, 0, column)
    return [south, west, east, north]


def _pillars(mask: Array, columns: range, rows: range, pillar: Array) -> Array:
    row, column = np.nonzero(mask)
    patches = np.tile(pillar, (len(row), 1, 1))
    patches[..., 0] += (column + columns.start + 0.5)[:, None]
    patches[..., 1] -= (row + rows.start + 0.5)[:, None]
    return patches.reshape(-1, 12)


def _ring(outline: list[tuple[float, float]], low: float, high: float, surface: Surface) -> Array:
    sides = []
    for index, (x, y) in enumerate(outline):
        to = outline[(index + 1) % len(outline)]
        sides.append((x, y, low, to[0] - x, to[1] - y, 0, 0, 0, high - low, index * dist((x, y), to), low, surface))
    return np.array(sides, np.float32)


@cache
def _shaft(low: float, high: float) -> Array:
    turns = [2 * pi * facet / FACETS for facet in range(FACETS)]
    return _ring([(PILLAR_RADIUS * cos(a), PILLAR_RADIUS * sin(a)) for a in turns], low, high, Surface.PILLAR)


@cache
def _pillar_front() -> Array:
    square = [(-SLAB, -SLAB), (SLAB, -SLAB), (SLAB, SLAB), (-SLAB, SLAB)]
    parts = [_shaft(SLAB_HEIGHT, WALL_HEIGHT - SLAB_HEIGHT)]
    for low, surface in ((0, Surface.FLOOR), (WALL_HEIGHT - SLAB_HEIGHT, Surface.TOP)):
        lid = _patches(1, -SLAB, -SLAB, low + SLAB_HEIGHT, 2 * SLAB, 0, 0, 0, 2 * SLAB, 0, 0, 0, surface)
        parts += [_ring(square, low, low + SLAB_HEIGHT, Surface.PILLAR), lid]
    patches = np.concatenate(parts)
    faces_north = (patches[:, 3] < -0.7 * np.abs(patches[:, 4])) & (patches[:, 8] > 0)
    return np.asarray(patches[~faces_north])
