"""A floor as it stands now: the plan with a mode's changes laid over it. All of this is derived, and none is saved."""

from collections import defaultdict
from itertools import product
from typing import TYPE_CHECKING

from game.rules.dungeon.floor import Floor, Goal
from game.rules.dungeon.ground import Ground
from game.rules.dungeon.layout import Cell, Facing
from game.rules.dungeon.light import Light
from game.rules.dungeon.plan import Piece
from game.rules.dungeon.state import FloorMode
from game.rules.dungeon.things import Barrier, Guardian, Item, Prop, PushBlock, Room, Sconce

if TYPE_CHECKING:
    from game.rules.world import World


class Visit:
    def __init__(self, world: "World", floor: Floor, mode: FloorMode) -> None:
        self.world, self.floor, self.mode, self.plan = world, floor, mode, floor.plan
        self.unsettled = False  # something has changed that `handlers.settle` has yet to follow through
        self.settling = False
        self.ground = Ground(self.plan.layout)
        self.shut: set[Cell] = set()  # tiles whose things stop light
        self._standing: dict[Cell, list[Piece]] = defaultdict(list)
        for piece in self.plan.pieces.values():
            for cell in piece.covered(self.cell(piece)):
                self._standing[cell].append(piece)
        for cell in self._standing:
            self.refresh(cell)
        self.light = Light(self)
        self.light.refresh()

    @property
    def here(self) -> Cell:
        return int(self.mode.hero.x), int(self.mode.hero.y)

    @property
    def goal(self) -> Goal | None:
        """A floor may have lost goals since the game was saved."""
        number, goals = self.mode.goal, self.floor.goals
        return goals[number] if number is not None and number < len(goals) else None

    @property
    def room_name(self) -> Room | None:
        piece = self.plan.room_names.get(self.plan.rooms.get(self.here, self.here))
        return piece.thing if piece and isinstance(piece.thing, Room) else None

    def is_on(self, piece: Piece) -> bool:
        return self.mode.on.get(piece.id, isinstance(piece.thing, Sconce) and piece.thing.lit)

    def is_hidden(self, piece: Piece) -> bool:
        """Not there yet, or not there any more."""
        if isinstance(piece.thing, Item | Guardian) and self.is_on(piece):
            return True
        return self.mode.hidden.get(piece.id, piece.thing.hidden)

    def cell(self, piece: Piece) -> Cell:
        return self.mode.moved.get(piece.id, piece.home)

    def facing(self, piece: Piece) -> Facing:
        return piece.facing.turned(self.mode.turns.get(piece.id, 0))

    def at(self, cell: Cell) -> list[Piece]:
        return [piece for piece in self._standing.get(cell, ()) if not self.is_hidden(piece)]

    def within(self, columns: range, rows: range) -> list[Piece]:
        """Every piece that is there, in a rectangle of tiles."""
        return [piece for cell in product(columns, rows) if cell in self._standing for piece in self.at(cell)]

    def move(self, piece: Piece, cell: Cell) -> None:
        before = self.cell(piece)
        self.mode.moved[piece.id] = cell
        if cell == piece.home:
            del self.mode.moved[piece.id]
        self._standing[before].remove(piece)
        self._standing[cell].append(piece)
        self.refresh(before)
        self.refresh(cell)

    def refresh(self, cell: Cell) -> None:
        """Work out again what stands in the way on a tile."""
        solid = [piece.thing for piece in self.at(cell) if self._is_solid(piece)]
        self.ground.set_solid(cell, max((thing.width for thing in solid), default=0.0))
        if any(isinstance(thing, Barrier | PushBlock) for thing in solid):
            self.shut.add(cell)
        else:
            self.shut.discard(cell)

    def _is_solid(self, piece: Piece) -> bool:
        if isinstance(piece.thing, Barrier):
            return not self.is_on(piece)
        return not (isinstance(piece.thing, Prop) and piece.thing.flat)
