"""Finds floors whose stairs cannot be reached. Every puzzle counts as solved, so that no sound floor is reported."""

from collections.abc import Iterator, Sequence

from game.play.checking import Finding
from game.problems import Problem
from game.rules.base import Effect
from game.rules.dungeon import things
from game.rules.dungeon.cues import Cue, Scripted
from game.rules.dungeon.effects import Follow, Give, Hide, Open, Show
from game.rules.dungeon.floor import Floor
from game.rules.dungeon.layout import SIDES, Cell
from game.rules.dungeon.plan import Piece, flood
from game.scroll import Handle

FREEING = (Open, Give, Hide, Follow)
YIELDING = (things.Seal, things.Nest, things.Guardian, things.PushBlock)

Done = set[tuple[type, str]]  # each effect that can have happened, with the thing that it happened to


def shut_in(floor: Floor, tags: Sequence[Effect]) -> Iterator[Finding]:
    """`tags` are all those in the story, any of which a knot on this floor might reach."""
    plan = floor.plan
    stairs = plan.of_kind(things.Stairs)
    if not stairs:
        if not floor.lobby:
            yield Finding(floor.problem("map", "this floor has no way out", 'add `stairs ">";`'), warning=True)
        return
    done: Done = {(type(tag), thing.ref) for tag in tags if isinstance(thing := vars(tag).get("thing"), Handle)}
    done |= _effects(floor)
    layout, touched = plan.layout, set[Piece]()
    ground = {(x, y) for y in range(layout.height) for x in range(layout.width) if layout.is_floor((x, y))}
    while True:
        there = [piece for piece in plan.pieces.values() if not piece.thing.hidden or (Show, piece.thing.ref) in done]
        blocking = [piece for piece in there if _blocks(piece, done)]
        walked = flood(plan.start, ground - {cell for piece in blocking for cell in piece.covered(piece.home)})
        near = {(x + dx, y + dy) for x, y in walked for dx, dy in (*SIDES, (0, 0))}
        fresh = {piece for piece in there if piece not in touched and _is_worked(piece, near, done)}
        if not fresh.isdisjoint(stairs):
            return
        if not fresh:
            break
        touched |= fresh
        for piece in fresh:
            done |= _effects(piece.thing) | (
                {(Give, piece.thing.ref)} if isinstance(piece.thing, things.Key) else set()
            )
    shut = [piece for piece in blocking if piece.home in near and isinstance(piece.thing, things.Barrier)]
    names = ", ".join(f"`{piece.id}`" for piece in shut)
    fix = f"nothing within reach opens {names}" if shut else "move what stands in the way, or `:show` them"
    yield Finding(Problem(floor.map.place_of(*reversed(stairs[0].home)), "these stairs cannot be reached", fix))


def _is_worked(piece: Piece, near: set[Cell], done: Done) -> bool:
    """A beam or a wide trigger works from afar, and a handler can light or open what the player cannot touch."""
    thing = piece.thing
    if isinstance(thing, things.Stairs):
        return piece.home in near
    remote = any(handler.event is Cue.BEAM for handler in thing.handlers) or getattr(thing, "reach", 0) > 0
    return remote or piece.home in near or any(ref == thing.ref and kind is not Show for kind, ref in done)


def _blocks(piece: Piece, done: Done) -> bool:
    thing = piece.thing
    if not thing.width or thing.hidden or isinstance(thing, YIELDING) or getattr(thing, "flat", False):
        return False
    if isinstance(thing, things.Door) and (thing.key is None or (Give, thing.key.ref) in done):
        return False
    return not any((kind, thing.ref) in done for kind in FREEING)


def _effects(owner: Scripted) -> Done:
    calls = (call for handler in owner.handlers for call in handler.actions)
    return {(action, each.ref) for action, arguments in calls for each in arguments if isinstance(each, Handle)}
