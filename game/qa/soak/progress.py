"""Looks for a way forward. A game is called stuck only once every state that it can reach has been tried."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

import msgspec

from game.play.game import Game
from game.rules.base import TICKS_A_SECOND, Command
from game.rules.duel.state import DuelMode
from game.rules.dungeon import using
from game.rules.dungeon.commands import Approach, Hood, Interact, ResetRoom, WalkTo
from game.rules.dungeon.layout import Facing, centre
from game.rules.dungeon.plan import Piece
from game.rules.dungeon.state import FloorMode
from game.rules.dungeon.things import Prop, PushBlock
from game.rules.state import State
from game.rules.story.commands import Advance, Choose, Present, Press, StepTestimony
from game.rules.story.state import StoryMode
from game.rules.ward.state import WardMode

MOST_MOVES = 400  # a larger search is given up, and the game is given the benefit of the doubt
STROLL = 300
LONGEST_WALK = 120 * TICKS_A_SECOND
MOST_LINES = 500

Move = Callable[[Game], bool]  # false if the game refused it, which changes nothing


def is_stuck(game: Game) -> bool:
    first = msgspec.json.encode(game.world.snapshot())
    began = msgspec.json.decode(first, type=State)

    def fork(data: bytes) -> Game:
        return Game.loaded(game.world.content, msgspec.json.decode(data, type=State))

    seen, waiting, made = {_gist(game)}, deque([first]), 0
    while waiting:
        trial = fork(data := waiting.popleft())
        for move in list(_moves(trial)):
            if not move(trial):
                continue
            made += 1
            if made > MOST_MOVES or _is_ahead(trial.state, began):
                return False
            if (gist := _gist(trial)) not in seen:
                seen.add(gist)
                waiting.append(msgspec.json.encode(trial.world.snapshot()))
            trial = fork(data)
    return bool(began.modes) and not _strays(fork(first), seen)


def _is_ahead(now: State, began: State) -> bool:
    """The mode has ended, or a story has led to a floor or a chapter, or a floor's goal has been met."""
    if len(now.modes) < len(began.modes) or now.story.chapter != began.story.chapter:
        return True
    mode, was = now.modes[len(began.modes) - 1], began.modes[-1]
    if isinstance(mode, FloorMode) and isinstance(was, FloorMode):
        return was.goal is not None and (mode.goal is None or mode.goal > was.goal)
    return type(mode) is not type(was) or isinstance(now.modes[-1], FloorMode)


def _gist(game: Game) -> bytes:
    """What makes two states differ for the search. It leaves out where the player stands, and Ink's read counts."""
    world, parts = game.world, list[object]()
    for mode in world.state.modes:
        if isinstance(mode, FloorMode):
            turns = {name: turns % len(Facing) for name, turns in mode.turns.items() if turns % len(Facing)}
            parts += [mode.on, mode.hidden, mode.moved, turns, mode.hooded]
        else:
            parts.append(mode.line.id if isinstance(mode, StoryMode) and mode.line else type(mode).__name__)
    parts += [world.state.story.evidence, [option.id for option in world.story.offered]]
    parts.append([world.story.variables.get(name) for name in world.content.program.variables])
    return msgspec.json.encode(parts, order="deterministic")


def _strays(game: Game, seen: set[bytes]) -> bool:
    """Whether a long random walk, on to any tile, finds what the gist hid from the search."""
    random = Random(0)
    for _ in range(STROLL):
        moves = list(_moves(game))
        if game.world.on_floor and (visit := game.world.dungeon.visit):
            tile = visit.here[0] + random.randint(-6, 6), visit.here[1] + random.randint(-6, 6)
            _walk(WalkTo(*centre(tile)), game)
            if _gist(game) not in seen:
                return True
        random.shuffle(moves)
        if any(move(game) for move in moves) and _gist(game) not in seen:
            return True
    return False


def _moves(game: Game) -> Iterator[Move]:
    world = game.world
    if isinstance(world.mode, WardMode | DuelMode):  # each can be retried, so any of its results can be had
        yield from (partial(_finish, result) for result in ("won", "left" if world.wards.mode else "lost"))
    elif world.story.mode:
        yield from (partial(_tell, Choose(number)) for number in range(len(world.story.options)))
        for number in range(len(world.story.hearing.statements)):
            for answer in (Press(), *map(Present, world.state.story.evidence)):
                yield partial(_tell, StepTestimony(number - world.story.mode.statement), then=answer)
        if not world.story.offered:
            yield partial(_tell, Advance())
    elif visit := world.dungeon.visit:
        for piece in visit.plan.pieces.values():
            if visit.is_hidden(piece):
                continue
            if isinstance(piece.thing, PushBlock):
                yield from (partial(_push, piece, side) for side in ((0, 1), (1, 0), (0, -1), (-1, 0)))
            elif using.prompt(visit, piece) or not isinstance(piece.thing, Prop) or piece.thing.handlers:
                yield partial(_use, piece)
        yield from (partial(_walk, command) for command in (Hood(), ResetRoom()))


def _finish(result: str, game: Game) -> bool:
    game.world.finish(result)
    return True


def _tell(command: Command, game: Game, then: Command | None = None) -> bool:
    if game.send(command) or (then and game.send(then)):
        return False
    story, mode = game.world.story, game.world.mode
    for _ in range(MOST_LINES):
        if story.mode is not mode or story.offered or game.send(Advance()):
            break
    return True


def _walk(command: Command, game: Game) -> bool:
    mode = game.world.mode
    if not isinstance(mode, FloorMode) or game.send(command):
        return False
    for _ in range(LONGEST_WALK):
        if game.world.mode is not mode or not mode.hero.route:
            break
        game.tick()
    for _ in range(TICKS_A_SECOND // 4):  # for light to be noticed
        game.tick()
    return True


def _use(piece: Piece, game: Game) -> bool:
    if not _walk(Approach(piece.id), game):
        return False
    _walk(Interact(piece.id), game)
    return True


def _push(piece: Piece, side: tuple[int, int], game: Game) -> bool:
    visit = game.world.dungeon.visit
    if visit is None or not _walk(Approach(piece.id), game):
        return False
    column, row = visit.cell(piece)
    _walk(WalkTo(*centre((column + side[0], row + side[1]))), game)
    _walk(Interact(piece.id), game)
    return True
