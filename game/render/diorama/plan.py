"""The layout as arrays, from which any rectangle of tiles can be cut."""

import numpy as np
from panda3d.core import Texture

from game.meshes import Array
from game.render.diorama.art import texture_of
from game.rules.dungeon.layout import Layout, Tile


class Plan:
    def __init__(self, layout: Layout) -> None:
        self._tiles = np.frombuffer(layout.tiles, np.uint8).reshape(layout.height, layout.width)
        self._pools = np.zeros(self._tiles.shape, bool)
        for column, row in layout.pools:
            self._pools[row, column] = True
        self._pools_before = np.pad(self._pools.cumsum(0).cumsum(1), (1, 0))  # above and left of each tile's corner

    def tiles(self, columns: range, rows: range) -> Array:
        return _cut(self._tiles, columns, rows)

    def pools(self, columns: range, rows: range) -> Array:
        return _cut(self._pools, columns, rows)

    def near_pool(self, x: float, y: float, reach: float) -> bool:
        """Whether moonlight lands within about this far of a point."""
        return bool(self.pools_within(np.array((x, y)) - reach, np.array((x, y)) + reach))

    def pools_within(self, lows: Array, highs: Array) -> Array:
        """Whether moonlight lands in each of many rectangles, which are given by two corners."""
        size, before = self._pools.shape[::-1], self._pools_before
        (left, top), (right, bottom) = (np.minimum(np.maximum(at, 0), size).astype(int).T for at in (lows, highs + 1))
        return np.asarray(before[bottom, right] + before[top, left] > before[top, right] + before[bottom, left])

    def texture(self) -> Texture:
        """See `plan` in shaders/lib/light.glsl."""
        # llvmpipe would compile every shader again for a side that is a power of two, so such a side gets more rock.
        extra = [(0, int(side.bit_count() == 1)) for side in self._tiles.shape]
        tiles, pools = np.pad(self._tiles, extra, constant_values=Tile.ROCK), np.pad(self._pools, extra)
        solid = tiles <= Tile.WALL
        near_floor = (tiles == Tile.WALL) * 0.8 + ~solid
        shade = solid + (tiles == Tile.PILLAR) * 0.6
        return texture_of("plan", np.stack([pools, shade, near_floor, solid], axis=-1) * 255)


def _cut(grid: Array, columns: range, rows: range) -> Array:
    """Outside the floor the outermost tiles go on, and they are solid."""
    return grid.take(rows, axis=0, mode="clip").take(columns, axis=1, mode="clip")


def runs(mask: Array) -> tuple[Array, Array, Array]:
    """The row, first column and length of each unbroken run of true values along the rows."""
    padded = np.zeros((mask.shape[0], mask.shape[1] + 2), bool)
    padded[:, 1:-1] = mask
    rows, edges = np.nonzero(padded[:, 1:] != padded[:, :-1])
    return rows[::2], edges[::2], edges[1::2] - edges[::2]


def rectangles(mask: Array) -> Array:
    """Joins equal runs in neighbouring rows. Gives the last rows, first columns, widths and depths."""
    depths: dict[tuple[int, int, int], int] = {}
    for row, column, width in np.transpose(runs(mask)).tolist():
        depths[row, column, width] = depths.pop((row - 1, column, width), 0) + 1
    return np.reshape([(*run, depth) for run, depth in depths.items()], (-1, 4)).T
