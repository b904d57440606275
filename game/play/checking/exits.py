"""Finds floors whose stairs cannot be reached. Every puzzle counts as solved, so that no sound floor is reported."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from game.play.checking import Finding
from game.problems import Problem
from game.rules.base import Effect
from game.rules.dungeon import things
from game.rules.dungeon.cues import Cue, Scripted
from game.rules.dungeon.effects import Follow, Give, Hide, Open, Show
from game.rules.dungeon.floor import Floor
from game.rules.dungeon.layout import SIDES, Cell
from game.rules.dungeon.plan import Piece, Plan, flood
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
    reach = _Reach(plan, done)
    if not reach.worked.isdisjoint(stairs):
        return
    barriers = plan.of_kind(things.Barrier)
    shut = [piece for piece in barriers if piece.home in reach.near and _blocks(piece, done)]
    names = ", ".join(f"`{piece.id}`" for piece in shut)
    fix = f"nothing within reach opens {names}" if shut else "move what stands in the way, or `:show` them"
    yield Finding(Problem(floor.map.place_of(*reversed(stairs[0].home)), "these stairs cannot be reached", fix))


class _Reach:
    """All that the player can come to. Each piece is looked at again only when something happens to it or beside it."""

    def __init__(self, plan: Plan, done: Done) -> None:
        self.near: set[Cell] = set()  # walked on, or beside that
        self.worked: set[Piece] = set()
        self._done, self._handled = done, {ref for kind, ref in done if kind is not Show}
        self._homes: dict[Cell, list[Piece]] = defaultdict(list)
        self._concerned: dict[str, list[Piece]] = defaultdict(list)  # by their thing's ref, and a door by its key's
        self._blocking = {piece for piece in plan.pieces.values() if _blocks(piece, done)}
        self._blocked = Counter(cell for piece in self._blocking for cell in piece.covered(piece.home))
        layout, self._waiting = plan.layout, list(plan.pieces.values())
        cells = product(range(layout.width), range(layout.height))
        self._unwalked = {cell for cell in cells if layout.is_floor(cell) and not self._blocked[cell]}
        self._is_floor = layout.is_floor
        for piece in self._waiting:
            self._homes[piece.home].append(piece)
            self._concerned[piece.thing.ref].append(piece)
            if isinstance(piece.thing, things.Door) and piece.thing.key:
                self._concerned[piece.thing.key.ref].append(piece)
        self._walk_from(plan.start)
        while self._waiting:
            self._look_at(self._waiting.pop())

    def _walk_from(self, first: Cell) -> None:
        around = {(x + dx, y + dy) for x, y in flood(first, self._unwalked) for dx, dy in (*SIDES, (0, 0))}
        self._waiting += [piece for cell in around - self.near for piece in self._homes.get(cell, ())]
        self.near |= around

    def _look_at(self, piece: Piece) -> None:
        thing = piece.thing
        if piece in self._blocking and not _blocks(piece, self._done):
            self._blocking.remove(piece)
            for cell in piece.covered(piece.home):
                self._blocked[cell] -= 1
                if self._is_floor(cell) and not self._blocked[cell]:
                    self._unwalked.add(cell)
                    if cell in self.near:
                        self._walk_from(cell)
        if piece not in self.worked and self._is_worked(piece):
            self.worked.add(piece)
            effects = _effects(thing) | ({(Give, thing.ref)} if isinstance(thing, things.Key) else set())
            for kind, ref in effects - self._done:
                self._done.add((kind, ref))
                self._handled |= set() if kind is Show else {ref}
                self._waiting += self._concerned[ref]

    def _is_worked(self, piece: Piece) -> bool:
        """A beam or a wide trigger works from afar, and a handler can light or open what the player cannot touch."""
        thing = piece.thing
        if thing.hidden and (Show, thing.ref) not in self._done:
            return False
        if isinstance(thing, things.Stairs):
            return piece.home in self.near
        remote = any(handler.event is Cue.BEAM for handler in thing.handlers) or getattr(thing, "reach", 0) > 0
        return remote or piece.home in self.near or thing.ref in self._handled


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
