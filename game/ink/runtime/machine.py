"""The state of a story in play.

Frames, threads, temporaries and pending choices are never changed in place, so a choice, a thread or a
snapshot keeps them by reference. Only the variables and the latest visits are ever copied.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from game.ink.runtime.values import InkList, Reference, RunError, Target, Value, keeping_origins
from game.ink.runtime.visits import Counted, Visits
from game.problems import Place

if TYPE_CHECKING:
    from game.ink.runtime.anchors import Anchor
    from game.ink.runtime.choices import Choice
    from game.ink.runtime.wording import Fragment, Tag

# Work allowed between two decisions, in units of some 30 nanoseconds. It is counted, not timed, so
# that a replay stops at the same step on every machine.
FUEL = 16_000_000
DEEPEST_STACK = 10_000
DEFAULT_FLOW = ""

Temporaries: TypeAlias = Mapping[str, Value | Reference]
Evaluate: TypeAlias = Callable[["Machine"], Value]


class Step:
    """One node of a compiled story. This plain one does nothing, and marks a place that others lead to."""

    __slots__ = ("anchor", "cost", "next", "place")
    next: Step
    place: Place
    anchor: Anchor
    cost: int
    # The word for it in an exported state, if the story can be resumed from it.
    resumes = ""

    def run(self, machine: Machine) -> Step | None:
        """Do the work, and give the step to run next, or None to stop."""
        return self.next

    def ahead(self) -> Iterable[Step] | None:
        """The steps that may run next with no text printed; None if glue may come, or there is no telling."""
        return (self.next,)


class Frame(NamedTuple):
    """A function or tunnel in progress: where it was called, and the caller's temporaries."""

    call: Step
    temporaries: Temporaries
    below: Frame | None
    depth: int
    is_function: bool
    printed: int = 0


class Thread(NamedTuple):
    """What carries on when the running thread is done."""

    fork: Step
    temporaries: Temporaries
    stack: Frame | None
    below: Thread | None
    depth: int


class Flow(NamedTuple):
    """`at` is the step that ran last, or None when choices are up or the flow has ended.

    `spoken` tells whether a line has been shown since the last choice, and `worded` is a choice whose text is
    ready and whose conditions are still being evaluated.
    """

    at: Step | None = None
    temporaries: Temporaries = MappingProxyType({})
    stack: Frame | None = None
    threads: Thread | None = None
    offers: tuple[Choice, ...] = ()
    spoken: bool = False
    worded: Choice | None = None


class Ending(NamedTuple):
    place: Place
    intended: bool


class Snapshot(NamedTuple):
    """A moment of play. It holds for the Program that made it; `export` outlasts that."""

    variables: dict[str, Value]
    visits: Visits
    turn: int
    seed: int
    last_random: int
    flow: Flow
    flow_name: str
    other_flows: Mapping[str, Flow]
    unclaimed: Mapping[str, Mapping[str, Any]]  # saved variables and counts that this story lacks


class Machine:
    """Its first fields are those of a Snapshot and its Flow; the rest last only while a line is being made."""

    def __init__(
        self, start: Snapshot, externals: Mapping[str, Callable[..., object]], pause_on: Callable[[str], bool] | None
    ) -> None:
        self.externals, self.pause_on = externals, pause_on
        self.refuel()
        self.ending: Ending | None = None
        self.worded: Choice | None
        self.restore(start)
        self.begin_line()

    def refuel(self) -> None:
        self.fuel = FUEL
        self.ran_dry_at: Place | None = None

    def begin_line(self) -> None:
        self.out: list[Fragment] = []
        self.tags: list[Tag] = []
        self.glued = self.pausing = self.unfinished = self.ran_out = False
        # How many of the innermost functions have printed nothing yet: line breaks before their text are dropped.
        self.quiet = 0
        # While a line has ended but glue may yet undo that: the state to go back to, and the line's length.
        self.held: tuple[Snapshot, int] | None = None
        # The output that is set aside while a string, a tag or a choice's text is put together.
        self.outer: list[tuple[list[Fragment], list[Tag], bool, int]] = []

    def flow(self) -> Flow:
        return Flow(self.at, self.temporaries, self.stack, self.threads, self.offers, self.spoken, self.worded)

    def set_flow(self, flow: Flow) -> None:
        self.at, self.temporaries, self.stack, self.threads, self.offers, self.spoken, self.worded = flow

    def snapshot(self) -> Snapshot:
        return Snapshot(
            self.variables.copy(),
            self.visits.copy(),
            self.turn,
            self.seed,
            self.last_random,
            self.flow(),
            self.flow_name,
            self.other_flows,
            self.unclaimed,
        )

    def restore(self, snapshot: Snapshot) -> None:
        self.variables = snapshot.variables.copy()
        self.visits = snapshot.visits.copy()
        self.turn, self.seed, self.last_random = snapshot.turn, snapshot.seed, snapshot.last_random
        self.flow_name, self.other_flows, self.unclaimed = snapshot.flow_name, snapshot.other_flows, snapshot.unclaimed
        self.set_flow(snapshot.flow)

    def spend_on(self, *values: Value) -> None:
        """Charge for the size of values, which bounds memory as well as time."""
        for value in values:
            if type(value) is str:
                self.fuel -= len(value) >> 2
            elif type(value) is float:
                self.fuel -= 100
            elif type(value) is InkList:
                self.fuel -= 10 + 3 * len(value.items)

    def visit(self, counted: Counted) -> None:
        self.visits.recent[counted] = self.visits.count(counted) + 1, self.turn

    def enter(self, target: Target, leaving: tuple[Target, ...]) -> Step:
        """A knot or stitch counts a visit only when it is entered from outside."""
        for scope in target.scopes:
            if scope not in leaving:
                self.visit(scope)
        return target.entry

    @property
    def depth(self) -> int:
        return self.stack.depth if self.stack else 0

    def push(self, call: Step, is_function: bool) -> None:
        depth = self.depth + 1
        if depth > DEEPEST_STACK:
            what = f"{'functions' if is_function else 'tunnels'} are nested more than {DEEPEST_STACK:,} deep"
            raise RunError(what, "give the recursion a way to end")
        self.stack = Frame(call, self.temporaries, self.stack, depth, is_function, len(self.out))
        self.temporaries = {}

    def declare(self, name: str, value: Value) -> None:
        self.fuel -= len(self.temporaries) >> 2
        self.temporaries = {**self.temporaries, name: value}

    def follow(self, reference: Reference) -> tuple[Reference, Value]:
        """The variable at the end of a chain of references, and its value."""
        while self.fuel >= 0:
            self.fuel -= 5
            if reference.depth is None:
                return reference, self.variables.get(reference.name, 0)
            above = self._frames_above(reference.depth)
            value = (above[-1].temporaries if above else self.temporaries).get(reference.name, 0)
            if not isinstance(value, Reference):
                return reference, value
            reference = value
        raise runaway()

    def assign(self, reference: Reference, value: Value) -> None:
        (depth, name), old = self.follow(reference)
        value = keeping_origins(old, value)
        if depth is None:
            self.variables[name] = value
        elif above := self._frames_above(depth):
            self.fuel -= 10 * len(above)
            stack = above.pop()
            stack = stack._replace(temporaries={**stack.temporaries, name: value})
            for frame in reversed(above):
                stack = frame._replace(below=stack)
            self.stack = stack
        else:
            self.declare(name, value)

    def _frames_above(self, depth: int) -> list[Frame]:
        frames, frame = [], self.stack
        while frame and frame.depth > depth:
            frames.append(frame)
            frame = frame.below
        self.fuel -= 2 * len(frames)
        return frames


def runaway() -> RunError:
    return RunError("the story runs on here without ever reaching a choice or an end", "give the loop a way out")
