"""Reads a floor's map, and says where it is wrong."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.problems import ContentError, Problem
from game.rules.dungeon.layout import Cell, Facing, Layout, Tile
from game.rules.dungeon.plan import Piece, Plan, flood
from game.rules.dungeon.things import Barrier, Mirror, Stairs, Thing
from game.scroll import Lines

LONGEST_SIDE = 512
MOST_PIECES = 20_000
MOST_REPORTED = 20
START, POOL = "@", "~"
LEGEND = {" ": Tile.ROCK, "#": Tile.WALL, "O": Tile.PILLAR, ".": Tile.FLOOR, POOL: Tile.FLOOR, START: Tile.FLOOR}


def read_map(floor: str, lines: Lines, stone: str, things: Sequence[Thing]) -> Plan:
    width, height = max(map(len, lines.rows), default=0), len(lines.rows)
    if max(width, height) > LONGEST_SIDE:
        what = f"this map is {width} by {height} tiles"
        raise lines.place.error(what, f"keep each side within {LONGEST_SIDE}")
    marks: dict[str, list[Cell]] = defaultdict(list)
    for row, text in enumerate(lines.rows):
        for column, mark in enumerate(text):
            marks[mark].append((column, row))
    tiles = bytes(LEGEND.get(mark, Tile.FLOOR) for text in lines.rows for mark in text.ljust(width))
    _refuse(_bad_marks(lines, marks, things))
    placed = [(thing, (x + thing.offset[0], y + thing.offset[1])) for thing in things for x, y in marks[thing.mark]]
    pools = frozenset((*marks[POOL], *(cell for thing, cell in placed if thing.moonlit)))
    layout = Layout(width, height, tiles, pools, stone)
    _refuse(_gaps(lines, layout))
    pieces = [Piece(_id(floor, thing, cell), thing, cell, _facing(layout, thing, cell)) for thing, cell in placed]
    _refuse(_bad_pieces(lines, layout, marks[START][0], pieces))
    return Plan(layout, marks[START][0], pieces)


def _id(floor: str, thing: Thing, cell: Cell) -> str:
    """A thing that another pack has patched in goes by its whole ref, since its name may be taken."""
    if not thing.name:
        return f"{thing.keyword}@{cell[0]},{cell[1]}"
    return thing.name if thing.ref.startswith(f"{floor}.") else thing.ref


def _refuse(problems: Iterator[Problem]) -> None:
    if found := [problem for problem, _ in zip(problems, range(MOST_REPORTED), strict=False)]:
        raise ContentError(*found)


def _at(lines: Lines, cell: Cell, what: str, fix: str) -> Problem:
    return Problem(lines.place_of(cell[1], cell[0]), what, fix)


def _bad_marks(lines: Lines, marks: dict[str, list[Cell]], things: Sequence[Thing]) -> Iterator[Problem]:
    if not marks[START]:
        yield Problem(lines.place, "this map has no start", f"put `{START}` where the player begins")
    for cell in marks[START][1:2]:
        yield _at(lines, cell, "this map has a second start", f"keep one `{START}`")
    known = {*LEGEND, *(thing.mark for thing in things)}
    for mark, cells in list(marks.items()):
        if mark.isspace() and mark != " ":
            yield _at(lines, cells[0], "this map has a tab or a wide space", "use plain spaces")
        elif mark not in known:
            yield _at(lines, cells[0], f"nothing is marked `{mark}`", f'add a thing, such as `door "{mark}";`')
    for thing in things:
        if len(thing.mark) != 1 or (thing.mark in LEGEND and not (thing.mark == START and any(thing.offset))):
            yield thing.problem(
                "mark", f"`{thing.mark}` cannot be a mark", f"use one character, not {' '.join(LEGEND)}"
            )
        elif not marks[thing.mark]:
            yield thing.problem("mark", f"the map has no `{thing.mark}`", "put it where this should stand")
        elif thing.name and len(marks[thing.mark]) > 1:
            what = f"`{thing.name}` is named, but its mark is in the map twice"
            yield _at(lines, marks[thing.mark][1], what, "give each a mark of its own")
    if sum(len(marks[thing.mark]) for thing in things) > MOST_PIECES:
        yield Problem(lines.place, f"this floor has more than {MOST_PIECES:,} things", "split it")


def _gaps(lines: Lines, layout: Layout) -> Iterator[Problem]:
    width, tiles = layout.width, layout.tiles
    for row in range(layout.height):
        for column, tile in enumerate(tiles[row * width : (row + 1) * width]):
            n = row * width + column
            if tile > Tile.WALL and not (
                0 < column < width - 1
                and 0 < row < layout.height - 1
                and all((tiles[n - 1], tiles[n + 1], tiles[n - width], tiles[n + width]))
            ):
                yield _at(lines, (column, row), "the floor lies open here", "close it in with `#`")
                break


def _bad_pieces(lines: Lines, layout: Layout, start: Cell, pieces: list[Piece]) -> Iterator[Problem]:
    cut_off = {(n % layout.width, n // layout.width) for n, tile in enumerate(layout.tiles) if tile == Tile.FLOOR}
    flood(start, cut_off)
    seen: set[str] = set()
    for piece in pieces:
        if piece.id in seen:
            yield _at(lines, piece.home, f"two things here are both `{piece.id}`", "name one of them differently")
        seen.add(piece.id)
        if not all(map(layout.is_floor, piece.covered(piece.home))):
            field = "footprint" if layout.is_floor(piece.home) else "offset"
            yield piece.thing.problem(
                field, f"this {piece.thing.keyword} would stand in stone", f"change its `{field}`"
            )
        if isinstance(piece.thing, Stairs) and piece.home in cut_off:
            yield _at(lines, piece.home, "no way leads from the start to these stairs", "open one through the walls")
        if isinstance(piece.thing, Mirror) and piece.thing.moonlit and all(piece.facing.value):
            what = "a mirror that faces a corner cannot catch the moon"
            yield piece.thing.problem("facing", what, "face it north, east, south or west, or take out `moonlit`")


def _facing(layout: Layout, thing: Thing, cell: Cell) -> Facing:
    def walled(dx: int, dy: int) -> bool:
        return layout.tile(cell[0] + dx, cell[1] + dy) is Tile.WALL

    if thing.facing:
        return thing.facing
    if isinstance(thing, Barrier):
        return Facing.EAST if walled(0, -1) and walled(0, 1) else Facing.SOUTH
    backed = (way for way in (Facing.SOUTH, Facing.EAST, Facing.WEST) if walled(-way.value[0], -way.value[1]))
    return next(backed, Facing.SOUTH)
