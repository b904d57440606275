"""A floor's stonework and how light falls on it. The rules and the renderer both read this, so they agree.

Units are metres, one to a tile. `x` runs east along a row of the map and `y` south down its rows, so row 0 is
farthest from the camera and tile (column, row) has its centre at (column + 0.5, row + 0.5). A point (x, y) at
height z is (x, -y, z) in a right-handed scene with Z up.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum
from math import floor, inf

from game.rules.ward.geometry import distance_to_segment

Point = tuple[float, float]
Cell = tuple[int, int]
SIDES: tuple[Cell, ...] = ((0, 1), (-1, 0), (1, 0), (0, -1))

WALL_HEIGHT = 2.0  # pillars too; the roof, which is never drawn, lies on top
PILLAR_RADIUS = 0.32

# How far a ray of moonlight moves in x and y for each metre that it falls.
MOON_SLANT: Point = (0.3, -0.2)

# A flame's light has faded to nothing at its range.
TORCH_RANGE, TORCH_HEIGHT = 7.0, 1.1
SCONCE_RANGE, SCONCE_HEIGHT = 5.5, 1.4
BEAM_HEIGHT = 0.7  # of a moonbeam that a mirror has turned


class Tile(IntEnum):
    ROCK = 0  # solid, and too deep in the wall to be seen
    WALL = 1
    FLOOR = 2
    PILLAR = 3  # a round column standing on floor


_FLOOR = Tile.FLOOR.value  # path finding compares with it so often that looking it up shows
_TILES = tuple(Tile)


class Facing(Enum):
    """Clockwise, as the step to the tile in front."""

    NORTH = (0, -1)
    NORTH_EAST = (1, -1)
    EAST = (1, 0)
    SOUTH_EAST = (1, 1)
    SOUTH = (0, 1)
    SOUTH_WEST = (-1, 1)
    WEST = (-1, 0)
    NORTH_WEST = (-1, -1)

    def turned(self, quarters: int) -> "Facing":
        return _RING[(_RING.index(self) + 2 * quarters) % len(_RING)]


_RING = tuple(Facing)


@dataclass(frozen=True, slots=True)
class Layout:
    width: int
    height: int
    tiles: bytes  # a Tile each, row by row; the outermost ones are always solid
    pools: frozenset[Cell]  # where moonlight lands; each has a break in the roof, `roof_break` away
    stone: str  # the folder under models/textures

    def tile(self, column: int, row: int) -> Tile:
        if 0 <= column < self.width and 0 <= row < self.height:
            return _TILES[self.tiles[row * self.width + column]]
        return Tile.ROCK

    def is_floor(self, cell: Cell) -> bool:
        column, row = cell
        return 0 <= column < self.width and 0 <= row < self.height and self.tiles[row * self.width + column] == _FLOOR

    def moonlit(self, point: Point) -> bool:
        """Whether moonlight reaches the ground here, past the roof, the walls and the pillars."""
        return cell_of(point) in self.pools and self.sees(point, roof_break(point))

    def sees(self, start: Point, end: Point, shut: Container[Cell] = ()) -> bool:
        """Whether light passes between two points. `shut` holds more opaque tiles; those at either end don't count."""
        ends = (cell_of(start), cell_of(end))
        for cell in cells_along(start, end):
            tile = self.tile(*cell)
            if tile <= Tile.WALL or (cell in shut and cell not in ends):
                return False
            if tile is Tile.PILLAR and distance_to_segment(centre(cell), start, end) < PILLAR_RADIUS:
                return False
        return True


def roof_break(point: Point) -> Point:
    """Where the ray of moonlight that lands on a point passes the roof."""
    return point[0] - MOON_SLANT[0] * WALL_HEIGHT, point[1] - MOON_SLANT[1] * WALL_HEIGHT


def cell_of(point: Point) -> Cell:
    return floor(point[0]), floor(point[1])


def centre(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def cells_along(start: Point, end: Point) -> Iterator[Cell]:
    """Every tile that a segment crosses, in order."""
    (column, row), last = cell_of(start), cell_of(end)
    dx, dy = end[0] - start[0], end[1] - start[1]
    next_x = (column + (dx > 0) - start[0]) / dx if dx else inf
    next_y = (row + (dy > 0) - start[1]) / dy if dy else inf
    yield column, row
    while (column, row) != last:
        if row == last[1] or (column != last[0] and next_x < next_y):
            column += 1 if dx > 0 else -1
            next_x += 1 / abs(dx)
        else:
            row += 1 if dy > 0 else -1
            next_y += 1 / abs(dy)
        yield column, row
