"""Light as the puzzles know it: what flames reach, where the moon falls, and where mirrors send it."""

from math import dist
from typing import TYPE_CHECKING

from game.rules.dungeon.layout import SCONCE_RANGE, TORCH_RANGE, Cell, Point, Tile, centre
from game.rules.dungeon.plan import Piece
from game.rules.dungeon.things import Mirror

if TYPE_CHECKING:
    from game.rules.dungeon.visit import Visit

CLEARLY_LIT = 0.7  # of a flame's range; past it the picture is all but dark
FACE = 0.25, 0.49  # how far a door's face lies from the middle of its tile: to each side, and in front


class Light:
    def __init__(self, visit: "Visit") -> None:
        self._visit, self._layout = visit, visit.plan.layout
        self._mirrors = visit.plan.of_kind(Mirror)
        self._by_sconces: dict[Cell, bool] = {}
        self._by_moon: dict[Cell, bool] = {}  # only stonework stops the moon, so this never goes stale
        self.stale = False
        self.beams: list[list[Point]] = []
        self.beamed: set[Cell] = set()  # crossed or struck

    def refresh(self) -> None:
        """Something that gives, stops or turns light has changed."""
        self.stale = False
        self._by_sconces.clear()
        self.beamed = set()
        self.beams = [self._trace(mirror) for mirror in self._mirrors if self._catches_moon(mirror)]

    def firelit(self, cell: Cell) -> bool:
        mode = self._visit.mode
        if not mode.hooded and self._reaches((mode.hero.x, mode.hero.y), TORCH_RANGE, cell):
            return True
        if cell not in self._by_sconces:
            self._by_sconces[cell] = any(
                self._visit.is_on(piece)
                and not self._visit.is_hidden(piece)
                and self._reaches(flame, SCONCE_RANGE, cell)
                for piece, flame in self._visit.plan.flames_near(cell)
            )
        return self._by_sconces[cell]

    def in_shadow(self, cell: Cell) -> bool:
        return not (cell in self.beamed or self.firelit(cell) or self._moonlit(cell))

    def shows_glyph(self, cell: Cell) -> bool:
        if cell in self._visit.shut:
            return False
        return cell in self.beamed or (self._moonlit(cell) and not self.firelit(cell))

    def _moonlit(self, cell: Cell) -> bool:
        if cell not in self._by_moon:
            self._by_moon[cell] = self._layout.moonlit(centre(cell))
        return self._by_moon[cell]

    def _reaches(self, flame: Point, reach: float, cell: Cell) -> bool:
        x, y = point = centre(cell)
        if cell in self._visit.plan.doorways:  # a door is lit on its face, which a slanting ray meets first
            across, down = FACE if self._layout.is_floor((cell[0], cell[1] + 1)) else FACE[::-1]
            point = min(max(flame[0], x - across), x + across), min(max(flame[1], y - down), y + down)
        return dist(flame, point) <= reach * CLEARLY_LIT and self._layout.sees(flame, point, self._visit.shut)

    def _catches_moon(self, mirror: Piece) -> bool:
        square_on = not all(mirror.facing.value)
        return square_on and not self._visit.is_hidden(mirror) and self._moonlit(mirror.home)

    def _trace(self, source: Piece) -> list[Point]:
        """A beam cannot go round in circles: its path can be followed backwards, and that ends at its source."""
        visit, cell = self._visit, source.home
        dx, dy = visit.facing(source).value
        corners = [centre(cell)]
        while True:
            cell = (cell[0] + dx, cell[1] + dy)
            self.beamed.add(cell)
            if visit.ground.is_open(cell):
                continue
            x, y = centre(cell)
            mirror = next((piece for piece in visit.at(cell) if isinstance(piece.thing, Mirror)), None)
            across, down = visit.facing(mirror).value if mirror else (0, 0)
            if not (across and down and across * dx + down * dy < 0):
                short = 0.5 if self._layout.tile(*cell) is Tile.WALL else 0.0
                return [*corners, (x - dx * short, y - dy * short)]
            corners.append((x, y))
            dx, dy = dx + across, dy + down
