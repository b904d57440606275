"""Finding the way across a floor."""

from collections.abc import Callable, Collection, Container
from heapq import heappop, heappush
from math import dist, hypot, inf, sqrt

from game.rules.dungeon.ground import Ground
from game.rules.dungeon.layout import SIDES, Cell, Point, cell_of, centre

NEARBY = 1500  # tiles to search for a place on the screen, which keeps a click on a huge floor within a frame or two
LONGEST_STRIDE = 8  # tiles that one straight leg may skip, which keeps straightening linear
_DIAGONALS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def route_to(
    ground: Ground, start: Point, end: Point, *, beside: bool = False, most: float = inf, through: Container[Cell] = ()
) -> tuple[list[Point], bool]:
    """The corners of a route to a point, or to a tile beside it, and whether it gets there or only as near as it can.
    It gives up after searching `most` tiles, and takes those in `through` for open."""
    aim = cell_of(end)
    goals = [(aim[0] + dx, aim[1] + dy) for dx, dy in SIDES] if beside else [aim]
    is_open = (lambda cell: cell in through or ground.is_open(cell)) if through else ground.is_open
    path = _find_path(is_open, _first_tile(ground, start), aim, goals, most)
    points = [centre(cell) for cell in path if is_open(cell)]
    if path[-1] == aim and points[-1:] != [end] and ground.fits(end):
        points.append(end)
    return _straighten(ground, start, points), path[-1] in goals


def _first_tile(ground: Ground, start: Point) -> Cell:
    """A walker can stand in the corner of a pillar's tile, and must leave it by a side that the pillar does not bar."""
    column, row = here = cell_of(start)
    if ground.is_open(here):
        return here
    around = [(column + dx, row + dy) for dx, dy in (*SIDES, *_DIAGONALS)]
    clear = [cell for cell in around if ground.is_open(cell) and ground.is_clear(start, centre(cell))]
    return min(clear, key=lambda cell: dist(start, centre(cell)), default=here)


def _find_path(
    is_open: Callable[[Cell], bool], start: Cell, aim: Cell, goals: Collection[Cell], most: float
) -> list[Cell]:
    """Tiles from `start` to the first of `goals` found round `aim`; failing that, to the tile nearest to `aim`."""
    came_from: dict[Cell, Cell | None] = {start: None}
    cost = {start: 0.0}
    frontier = [(0.0, inf, start)]
    nearest = (inf, start)
    done: set[Cell] = set()
    while frontier and len(done) < most:
        _, left, cell = heappop(frontier)
        if cell in goals:
            nearest = (0.0, cell)
            break
        if cell in done:
            continue
        done.add(cell)
        nearest = min(nearest, (left if cell != start else hypot(aim[0] - cell[0], aim[1] - cell[1]), cell))
        for near, length in _steps(is_open, cell):
            if (total := cost[cell] + length) < cost.get(near, inf):
                cost[near], came_from[near] = total, cell
                left = hypot(aim[0] - near[0], aim[1] - near[1])
                heappush(frontier, (total + left, left, near))
    path = [nearest[1]]
    while (before := came_from[path[-1]]) is not None:
        path.append(before)
    return path[::-1]


def _steps(is_open: Callable[[Cell], bool], cell: Cell) -> list[tuple[Cell, float]]:
    column, row = cell
    sides = [near for dx, dy in SIDES if is_open(near := (column + dx, row + dy))]
    corners = [
        near
        for dx, dy in _DIAGONALS
        if (column + dx, row) in sides and (column, row + dy) in sides and is_open(near := (column + dx, row + dy))
    ]
    return [(near, 1.0) for near in sides] + [(near, sqrt(2)) for near in corners]


def _straighten(ground: Ground, start: Point, points: list[Point]) -> list[Point]:
    route: list[Point] = []
    index = 0
    while index < len(points):
        farthest = min(index + LONGEST_STRIDE, len(points) - 1)
        index = next((n for n in range(farthest, index, -1) if ground.is_clear(start, points[n])), index)
        route.append(start := points[index])
        index += 1
    return route
