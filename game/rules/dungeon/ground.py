"""Where a walker can stand: stonework and solid things, and sliding along them."""

from math import hypot

from game.rules.dungeon.layout import PILLAR_RADIUS, Cell, Layout, Point, Tile, cell_of

BODY_RADIUS = 0.28
SIDESTEPS = (0.15, 0.3, 0.45, 0.62)  # how far aside a walker looks for a way round a corner
SLACK = 1e-6

# A box (left, top, right, bottom), and how far from it the walker's centre must stay. A pillar's box is a point.
_Obstacle = tuple[float, float, float, float, float]
_AROUND = ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


class Ground:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._solids: dict[Cell, float] = {}
        self._obstacles: dict[Cell, tuple[_Obstacle, ...]] = {}

    def set_solid(self, cell: Cell, width: float) -> None:
        """Stand a square of this width in the middle of a tile; 0 clears it."""
        if width:
            self._solids[cell] = width
        else:
            self._solids.pop(cell, None)
        for dx, dy in _AROUND:
            self._obstacles.pop((cell[0] + dx, cell[1] + dy), None)

    def is_open(self, cell: Cell) -> bool:
        return self.layout.is_floor(cell) and cell not in self._solids

    def step(self, x: float, y: float, dx: float, dy: float) -> Point:
        """Where a short step ends, after sliding along whatever is in the way."""
        cell = (int(x), int(y))
        obstacles = self._obstacles.get(cell)
        if obstacles is None:
            obstacles = self._obstacles[cell] = self._gather(cell)
        to_x, to_y = x + dx, y + dy
        for _ in range(3):
            touched = False
            for left, top, right, bottom, reach in obstacles:
                off_x = to_x - left if to_x < left else to_x - right if to_x > right else 0.0
                off_y = to_y - top if to_y < top else to_y - bottom if to_y > bottom else 0.0
                if (gap := hypot(off_x, off_y)) < reach - SLACK:
                    if gap == 0:  # it has appeared round the walker, who may leave it
                        continue
                    to_x += off_x * (reach / gap - 1)
                    to_y += off_y * (reach / gap - 1)
                    touched = True
            if not touched:
                return to_x, to_y
        return x, y  # wedged between two obstacles

    def sidestep(self, x: float, y: float, dx: float, dy: float) -> Point | None:
        """For a step that is blocked head on: a step aside instead, if that soon leads round the obstacle."""
        length = hypot(dx, dy)
        ahead_x, ahead_y = dx / length, dy / length
        for aside in SIDESTEPS:
            for side in (1, -1):
                beside = (x - ahead_y * aside * side, y + ahead_x * aside * side)
                if self.is_clear((x, y), beside) and self.is_clear(
                    beside, (beside[0] + ahead_x * 0.7, beside[1] + ahead_y * 0.7)
                ):
                    return self.step(x, y, -dy * side, dx * side)
        return None

    def fits(self, point: Point) -> bool:
        """Whether a walker can stand here."""
        x, y = point
        cell = cell_of(point)
        obstacles = self._obstacles.get(cell)
        if obstacles is None:
            obstacles = self._obstacles[cell] = self._gather(cell)
        for left, top, right, bottom, reach in obstacles:
            off_x = x - left if x < left else x - right if x > right else 0.0
            off_y = y - top if y < top else y - bottom if y > bottom else 0.0
            if hypot(off_x, off_y) < reach - 2 * SLACK:
                return False
        return True

    def is_clear(self, start: Point, end: Point) -> bool:
        """Whether a walker can go straight from one point to the other."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        steps = int(hypot(dx, dy) / BODY_RADIUS) + 1
        return all(self.fits((start[0] + dx * n / steps, start[1] + dy * n / steps)) for n in range(steps, 0, -1))

    def _gather(self, cell: Cell) -> tuple[_Obstacle, ...]:
        """Sides come before corners, so that the joint between two wall tiles never catches a sliding walker."""
        found = []
        for dx, dy in _AROUND:
            near = (cell[0] + dx, cell[1] + dy)
            x, y = near[0] + 0.5, near[1] + 0.5
            tile = self.layout.tile(*near)
            if tile is Tile.PILLAR:
                found.append((x, y, x, y, PILLAR_RADIUS + BODY_RADIUS))
            elif half := self._solids.get(near, 0.0) / 2 if tile is Tile.FLOOR else 0.5:
                found.append((x - half, y - half, x + half, y + half, BODY_RADIUS))
        return tuple(found)
