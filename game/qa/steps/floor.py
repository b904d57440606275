"""Script steps for walking a floor. Each sends a player's commands, and lets the time that they take pass."""

from math import hypot

from game.problems import suggest
from game.qa.player import Player
from game.qa.step import Failed, Point, Steps
from game.rules.base import TICKS_A_SECOND, Command
from game.rules.dungeon import using
from game.rules.dungeon.chart import seen_tiles
from game.rules.dungeon.commands import Approach, AskSmudge, Hood, Interact, Move, ResetRoom, WalkTo
from game.rules.dungeon.layout import centre
from game.rules.dungeon.plan import Piece
from game.rules.dungeon.things import Facing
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
def steer(player: Player, way: str, seconds: float) -> None:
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


def report(player: Player) -> dict[str, object]:
    finished = [ref.partition(":")[2] for ref in player.world.state.dungeon.finished]
    if (visit := player.world.dungeon.visit) is None:
        return {"id": "", "finished": finished}
    mode, plan = visit.mode, visit.plan
    named = [piece for piece in plan.pieces.values() if piece.thing.name]
    room, focus = visit.room_name, using.focus(visit)
    return {
        "id": visit.floor.name,
        "finished": finished,
        "column": visit.here[0],
        "row": visit.here[1],
        "room": room.title if room else "",
        "hooded": mode.hooded,
        "followed": mode.companion is not None,
        "focus": focus.id if focus else "",
        "prompt": player.words((focus and using.prompt(visit, focus)) or ""),
        "keys": [key.name for key in using.keys_held(visit)],
        "hints": mode.hints.get(str(mode.goal), 0),
        "seen": len(seen_tiles(visit)),
        "on": {piece.id: visit.is_on(piece) for piece in named},
        "hidden": {piece.id: visit.is_hidden(piece) for piece in named},
        "at": {piece.id: "{},{}".format(*visit.cell(piece)) for piece in named},
    }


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
