"""Script steps for walking a floor. Each sends a player's commands, and lets the time that they take pass."""

from collections.abc import Callable
from math import hypot

from game.problems import suggest
from game.qa.fact import Fact, names_of
from game.qa.player import Player
from game.qa.step import Failed, Point, Seconds, Steps
from game.rules.base import TICKS_A_SECOND, Command
from game.rules.content import Content
from game.rules.dungeon import using
from game.rules.dungeon.commands import Approach, AskSmudge, Hood, Interact, Move, ResetRoom, WalkTo
from game.rules.dungeon.floor import Floor
from game.rules.dungeon.layout import Facing, centre
from game.rules.dungeon.plan import Piece
from game.rules.dungeon.seen import seen_tiles
from game.rules.dungeon.things import Key, Room
from game.rules.dungeon.visit import Visit
from game.scroll import spell

STEPS = Steps()
LONGEST_WALK = 1200  # seconds
WAYS = {spell(way.name).casefold(): way.value for way in Facing}


@STEPS("walk to")
def walk_to(player: Player, name: str) -> None:
    """Find a way to a thing on the floor, and walk it. A trigger that starts a story ends the walk."""
    _walk(player, Approach(_piece(player, name).id))


@STEPS("walk onto")
def walk_onto(player: Player, tile: Point) -> None:
    """Walk to the middle of a tile, given as its column and row in the map, counted from 0."""
    cell = int(tile[0]), int(tile[1])
    visit = _walk(player, WalkTo(*centre(cell)))
    if player.world.mode is visit.mode and visit.here != cell:
        raise Failed(f"there is no way to {cell[0]},{cell[1]}; the walk ended on {visit.here[0]},{visit.here[1]}")


@STEPS("steer")
def steer(player: Player, way: str, seconds: Seconds) -> None:
    """Hold a direction, such as `north` or `southEast`, for a time."""
    x, y = _way(way)
    player.send(Move(x / hypot(x, y), y / hypot(x, y)))
    mode = player.world.mode
    for _ in range(round(seconds * TICKS_A_SECOND)):
        player.tick()
        if player.world.mode is not mode:
            return
    player.send(Move(0, 0))


@STEPS("interact")
def interact(player: Player, name: str = "") -> None:
    """Use the thing that the prompt is on; or walk to the one named, and use that."""
    if name:
        piece = _piece(player, name)
        if not using.in_reach(_visit(player), piece):
            visit = _walk(player, Approach(piece.id))
            if player.world.mode is not visit.mode:
                raise Failed(f"something began on the way to `{name}`; `walk to` it first, and play that out")
        name = piece.id
    player.send(Interact(name))


@STEPS("push")
def push(player: Player, name: str, way: str, tiles: int = 1) -> None:
    """Walk round a block, and push it `north`, `east`, `south` or `west`."""
    piece, (dx, dy) = _piece(player, name), _way(way)
    visit = _visit(player)
    for _ in range(tiles):
        column, row = visit.cell(piece)
        walk_onto(player, (column - dx, row - dy))
        player.send(Interact(piece.id))
        if visit.cell(piece) != (column + dx, row + dy):
            raise Failed(f"`{name}` would not move {way} from {column},{row}")


@STEPS("hood")
def hood(player: Player) -> None:
    """Hood the torch, or unhood it."""
    player.send(Hood())


@STEPS("ask smudge")
def ask_smudge(player: Player) -> None:
    """Ask for the next hint."""
    player.send(AskSmudge())


@STEPS("reset room")
def reset_room(player: Player) -> None:
    """Put this room's blocks and mirrors back."""
    player.send(ResetRoom())


def _visit(player: Player) -> Visit:
    if (visit := player.world.dungeon.visit) is None:
        raise Failed("the player is on no floor; begin with `start floor ID`")
    return visit


def _piece(player: Player, name: str) -> Piece:
    plan = _visit(player).plan
    if piece := plan.named(name) or plan.pieces.get(name):
        return piece
    names = (piece.id for piece in plan.pieces.values() if piece.thing.name)
    raise Failed(f"this floor has nothing named `{name}`; {suggest(name, names)}")


def _way(way: str) -> tuple[int, int]:
    if way.casefold() not in WAYS:
        raise Failed(f"`{way}` is not a direction; {suggest(way, WAYS)}")
    return WAYS[way.casefold()]


def _walk(player: Player, command: Command) -> Visit:
    visit, world = _visit(player), player.world
    player.send(command)
    hero = visit.mode.hero
    goal = hero.route[-1] if hero.route else (hero.x, hero.y)
    player.wait_until(lambda: not hero.route or world.mode is not visit.mode, LONGEST_WALK, "the walk to end")
    if world.mode is visit.mode and hypot(goal[0] - hero.x, goal[1] - hero.y) > 0.5:
        raise Failed(f"something shut the way at {visit.here[0]},{visit.here[1]}")
    return visit


def _of_things(read: Callable[[Visit, Piece], object]) -> Callable[[Player], dict[str, object]]:
    def of_things(player: Player) -> dict[str, object]:
        visit = _visit(player)
        return {piece.id: read(visit, piece) for piece in visit.plan.pieces.values() if piece.thing.name}

    return of_things


def _things(content: Content) -> list[str]:
    return [
        piece.id for floor in content.library.all(Floor) for piece in floor.plan.pieces.values() if piece.thing.name
    ]


def _ids(content: Content) -> list[str]:
    """Of the things that have no name, too."""
    return [id for floor in content.library.all(Floor) for id in floor.plan.pieces]


def _floors(content: Content) -> list[str]:
    return [floor.ref.partition(":")[2] for floor in content.library.all(Floor)]


def _rooms(content: Content) -> list[str]:
    return [room.title for room in content.library.all(Room)]


def _usable(player: Player) -> list[str]:
    visit = _visit(player)
    return [piece.id for piece in visit.plan.pieces.values() if piece.thing.name and using.prompt(visit, piece)]


def _prompt(player: Player) -> str:
    focus = using.focus(visit := _visit(player))
    return player.words((focus and using.prompt(visit, focus)) or "")


def _finished(player: Player) -> list[str]:
    return [ref.partition(":")[2] for ref in player.world.state.dungeon.finished]


def _hints(player: Player) -> int:
    mode = _visit(player).mode
    return mode.hints.get(str(mode.goal), 0)


def _tile(visit: Visit, piece: Piece) -> str:
    return "{},{}".format(*visit.cell(piece))


FACTS = [
    Fact(
        "floor.id",
        "The floor, or empty",
        lambda p: visit.floor.name if (visit := p.world.dungeon.visit) else "",
        values=names_of(Floor),
    ),
    Fact("floor.finished[]", "The floors whose stairs were taken", _finished, values=_floors),
    Fact("floor.column", "The player's tile, from 0 at the west", lambda p: _visit(p).here[0]),
    Fact("floor.row", "The player's tile, from 0 at the north", lambda p: _visit(p).here[1]),
    Fact(
        "floor.room", "The room's title", lambda p: room.title if (room := _visit(p).room_name) else "", values=_rooms
    ),
    Fact("floor.hooded", "Whether the torch is hooded", lambda p: _visit(p).mode.hooded),
    Fact("floor.followed", "Whether Smudge follows", lambda p: _visit(p).mode.companion is not None),
    Fact(
        "floor.focus",
        "The thing that the prompt is on",
        lambda p: at.id if (at := using.focus(_visit(p))) else "",
        values=_ids,
    ),
    Fact("floor.prompt", "What the prompt says", _prompt),
    Fact("floor.usable[]", "The named things that could be used", _usable, bulky=True, values=_things),
    Fact(
        "floor.keys[]",
        "The keys held",
        lambda p: [key.name for key in using.keys_held(_visit(p))],
        values=names_of(Key),
    ),
    Fact("floor.hints", "Hints given for the present goal", _hints),
    Fact("floor.seen", "How many tiles are on the map", lambda p: len(seen_tiles(_visit(p))), bulky=True),
    Fact("floor.on.NAME", "Whether a thing is lit, open, pressed or taken", _of_things(Visit.is_on), _things),
    Fact("floor.hidden.NAME", "Whether a thing is out of play", _of_things(Visit.is_hidden), _things),
    Fact("floor.at.NAME", "A thing's tile, such as `4,7`", _of_things(_tile), _things),
]
