"""A floor as it is before anyone comes: its stonework, its rooms, and where each thing stands."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import dist

from game.rules.dungeon.layout import SCONCE_RANGE, SIDES, Cell, Facing, Layout, Point, Tile, centre
from game.rules.dungeon.things import Barrier, Pearl, Prop, Room, Sconce, Seal, Thing, Trigger
from game.scroll import Handle

CHUNK = 8  # tiles; no flame reaches farther, so what matters to a tile is in its own chunk or the next
Sensor = Seal | Pearl  # what light switches


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """One thing on one tile. State knows it by its `id`."""

    id: str  # the thing's name, or else its kind and tile
    thing: Thing
    home: Cell
    facing: Facing

    def covered(self, cell: Cell) -> list[Cell]:
        """The tiles under it when it stands on this one."""
        across, down = self.thing.footprint if isinstance(self.thing, Prop) else (1, 1)
        return [(cell[0] + dx, cell[1] + dy) for dy in range(down) for dx in range(across)]

    @property
    def flame(self) -> Point:
        back = self.thing.flame[0] if isinstance(self.thing, Sconce) else 0.0
        (x, y), (dx, dy) = centre(self.home), self.facing.value
        return x - dx * back, y - dy * back


class Plan:
    def __init__(self, layout: Layout, start: Cell, pieces: list[Piece]) -> None:
        self.layout, self.start = layout, start
        self.pieces = {piece.id: piece for piece in pieces}
        self.doorways = {piece.home for piece in pieces if isinstance(piece.thing, Barrier)}
        self._by_ref = {piece.thing.ref: piece for piece in pieces}
        self._by_name = {piece.thing.name.casefold(): piece for piece in pieces if piece.thing.name}
        self.sensors = [piece for piece in pieces if isinstance(piece.thing, Sensor)]
        self._sensors_near: dict[Cell, list[Piece]] = {}
        self._flames_near: dict[Cell, list[tuple[Piece, Point]]] = {}
        self._short_of: dict[Piece, set[Cell]] = {}
        self._chunks: dict[Cell, list[Piece]] = defaultdict(list)
        for piece in pieces:
            self._chunks[chunk_of(piece.home)].append(piece)

    def __getitem__(self, handle: Handle[Thing]) -> Piece:
        return self._by_ref[handle.ref]

    def __contains__(self, handle: Handle[Thing]) -> bool:
        return handle.ref in self._by_ref

    def named(self, name: str) -> Piece | None:
        return self._by_name.get(name.casefold())

    def of_kind(self, kind: type[Thing]) -> list[Piece]:
        return [piece for piece in self.pieces.values() if isinstance(piece.thing, kind)]

    def around(self, chunk: Cell, chunks: int = 1) -> Iterator[Piece]:
        """The pieces whose homes are in a chunk or those round it."""
        for row in range(chunk[1] - chunks, chunk[1] + chunks + 1):
            for column in range(chunk[0] - chunks, chunk[0] + chunks + 1):
                yield from self._chunks.get((column, row), ())

    def sensors_near(self, chunk: Cell) -> list[Piece]:
        if chunk not in self._sensors_near:
            self._sensors_near[chunk] = [piece for piece in self.around(chunk) if isinstance(piece.thing, Sensor)]
        return self._sensors_near[chunk]

    def flames_near(self, cell: Cell) -> list[tuple[Piece, Point]]:
        """The sconces that are within range of a tile, each with the place of its flame."""
        if cell not in self._flames_near:
            flames = [(piece, piece.flame) for piece in self.around(chunk_of(cell)) if isinstance(piece.thing, Sconce)]
            self._flames_near[cell] = [(piece, at) for piece, at in flames if dist(at, centre(cell)) <= SCONCE_RANGE]
        return self._flames_near[cell]

    def short_of(self, barrier: Piece) -> set[Cell]:
        """The tiles that are joined to the start without passing a barrier."""
        if barrier not in self._short_of:
            self._short_of[barrier] = set(flood(self.start, {*self.rooms, *self.doorways} - {barrier.home}))
        return self._short_of[barrier]

    @cached_property
    def rooms(self) -> dict[Cell, Cell]:
        """The room of each tile that is not wall or doorway. A room is known by its first tile in reading order."""
        width = self.layout.width
        cells = [(n % width, n // width) for n, tile in enumerate(self.layout.tiles) if tile > Tile.WALL]
        unvisited = set(cells) - self.doorways
        return {cell: first for first in cells if first in unvisited for cell in flood(first, unvisited)}

    @cached_property
    def room_names(self) -> dict[Cell, Piece]:
        return {self.rooms[piece.home]: piece for piece in self.of_kind(Room) if piece.home in self.rooms}

    @cached_property
    def scents(self) -> dict[Cell, list[Piece]]:
        """By room."""
        found = defaultdict(list)
        for piece in self.pieces.values():
            if piece.thing.scent:
                column, row = piece.home
                for room in {self.rooms.get((column + dx, row + dy)) for dx, dy in SIDES}:
                    if room:
                        found[room].append(piece)
        return dict(found)

    @cached_property
    def triggers(self) -> dict[Cell, list[Piece]]:
        found = defaultdict(list)
        for piece in self.pieces.values():
            if isinstance(piece.thing, Trigger):
                (column, row), reach = piece.home, piece.thing.reach
                for dy in range(-reach, reach + 1):
                    for dx in range(-reach, reach + 1):
                        cell = (column + dx, row + dy)
                        same_room = self.rooms.get(cell, cell) == self.rooms.get(piece.home, piece.home)
                        if same_room and dx * dx + dy * dy <= reach * (reach + 1):
                            found[cell].append(piece)
        return dict(found)


def chunk_of(cell: Cell) -> Cell:
    return cell[0] // CHUNK, cell[1] // CHUNK


def flood(first: Cell, unvisited: set[Cell]) -> list[Cell]:
    """Take out of `unvisited` every tile that is joined to the first, and give them."""
    unvisited.discard(first)
    found = [first]
    for column, row in found:
        for dx, dy in SIDES:
            if (near := (column + dx, row + dy)) in unvisited:
                unvisited.remove(near)
                found.append(near)
    return found
