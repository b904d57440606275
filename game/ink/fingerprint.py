"""Tells a search whether it has been in a state before, at a cost that does not depend on the size of the story."""

from collections.abc import Hashable, Iterator, Mapping
from itertools import compress, repeat
from operator import eq, is_not

from game.ink.runtime.choices import Choice
from game.ink.runtime.machine import Snapshot, Temporaries
from game.ink.runtime.program import Program
from game.ink.runtime.visits import NEVER, Counted, Visit


def _held(values: Temporaries) -> Hashable:
    # Python gives -1 and -2 one hash, and 1 and true another.
    held = values.values()
    return tuple(values.items()), tuple(map(type, held)), tuple(map(eq, held, repeat(-1)))


def changed_variables(program: Program, state: Snapshot) -> Temporaries:
    """The variables that are not as they began. Most are the very same object, which is quick to see."""
    now, first = state.variables, program.variables
    others = compress(now, map(is_not, now.values(), first.values()))
    return {name: now[name] for name in others if type(now[name]) is not type(first[name]) or now[name] != first[name]}


def _told(program: Program, counted: Counted, visit: Visit) -> int:
    """A hash of what the story can tell about one count. These are added up, so a change to one is cheap to follow."""
    watch = program.watched.get(counted)
    if visit is NEVER or not (watch or program.reads_turns):
        return 0
    count = 0 if not watch else visit[0] % watch.most if watch.cycles else min(visit[0], watch.most)
    # Twice, since the hashes of tuples that differ in one number can cancel out in a sum.
    return hash(str(hash((counted, count, visit[1:] if program.reads_turns else ()))))


def _calls(choice: Choice) -> Iterator[Hashable]:
    yield choice.offer, _held(choice.temporaries)
    frame = choice.stack
    while frame:
        yield frame.call, _held(frame.temporaries)
        frame = frame.below


def fingerprint(program: Program, state: Snapshot, changed: Temporaries, older: int) -> int:
    """The same for two states that the story cannot tell apart. `older` is from `older_visits`, and can be kept."""
    counts = older + _difference(program, state.visits.older, state.visits.recent)
    offers = tuple(tuple(_calls(choice)) for choice in state.flow.offers)
    turn = state.turn if program.reads_turns else None
    return hash((_held(changed), counts, turn, offers, state.seed, state.last_random))


def older_visits(program: Program, state: Snapshot, earlier: Mapping[Counted, Visit], was: int) -> int:
    """`earlier` are the older visits of a state that led to this one, and `was` is what this gave for them."""
    older = state.visits.older
    if older is earlier:
        return was
    others = compress(older.items(), map(is_not, older.values(), map(earlier.get, older)))
    return was + _difference(program, earlier, dict(others))


def _difference(program: Program, before: Mapping[Counted, Visit], changed: Mapping[Counted, Visit]) -> int:
    return sum(
        _told(program, counted, visit) - _told(program, counted, before.get(counted, NEVER))
        for counted, visit in changed.items()
    )
