"""Joins steps into a graph, in the order that the source is read."""

from collections.abc import Iterable
from itertools import chain
from typing import TypeVar

from game.ink.compiler.names import Names
from game.ink.parser.syntax import Name
from game.ink.runtime.anchors import Anchor
from game.ink.runtime.choices import Done, Landing, RunOut
from game.ink.runtime.machine import Step
from game.ink.runtime.program import StaticCall, Watch
from game.ink.runtime.visits import Counted
from game.ink.runtime.wording import Printing, Spot
from game.problems import Problem, suggest

S = TypeVar("S", bound=Step)
STEP_COST = 4
# Finding the closest name reads every name, so a file full of mistakes would take quadratic time.


class Builder:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.problems = names.problems
        self.scope = names.tops[0]
        self.place = self.scope.knot.name.place
        self.anchors: list[Anchor] = []
        self.anchor = self.open_anchor("start", "", None)
        self.spot: Spot | None = None
        # The steps that lead on to whichever comes next.
        self.tails: list[Step] = []
        # The work of the expressions compiled since the last step, which will be the one to evaluate them.
        self.weight = 0
        self._scratch = 0
        self.watched: dict[Counted, Watch] = {}
        self.static_calls: list[StaticCall] = []
        self.reads_turns = self.is_random = False

    def watch(self, counted: Counted, watch: Watch) -> None:
        self.watched[counted] = max(watch, self.watched.get(counted, watch))

    def complain(self, what: str, fix: str) -> None:
        self.problems.append(Problem(self.place, what, fix))

    def unknown(self, name: Name, kind: str, otherwise: str, *known: Iterable[str]) -> None:
        fix = suggest(name.text, chain(*known), otherwise)
        self.problems.append(Problem(name.place, f"there is no {kind} `{name.text}`", fix))

    def open_anchor(self, wording: str, source: str, parent: Anchor | None) -> Anchor:
        declared = self.scope.declared
        self.anchors.append(Anchor(self.scope.name, wording, source, parent, declared, len(declared)))
        return self.anchors[-1]

    def begin(self, anchor: Anchor) -> None:
        self.anchor, self._scratch = anchor, 0

    def scratch(self) -> str:
        """A temporary for a part of an expression. No story can spell its name."""
        self._scratch += 1
        return f"%{self._scratch}"

    def placed(self, step: S) -> S:
        step.place, step.anchor, step.cost = self.place, self.anchor, STEP_COST + self.weight
        self.weight = 0
        if isinstance(step, Printing):
            step.spot = self.spot
        # A step that nothing leads to is no place to resume a save: it lies behind a divert.
        if step.resumes and (self.tails or isinstance(step, Landing)):
            self.anchor.steps.append(step)
        return step

    def emit(self, step: S) -> S:
        self.placed(step)
        for tail in self.tails:
            tail.next = step
        self.tails = [step]
        return step

    def stop(self, step: Step) -> None:
        """Emit a step that the flow never passes."""
        self.emit(step).next = step
        self.tails = []

    def run_out(self, tails: list[Step], stop: type[Done] = RunOut) -> None:
        """Each loose end gets a stop of its own, so that a dead end is reported at its line."""
        kept = self.tails, self.place, self.anchor
        for tail in tails:
            self.tails, self.place, self.anchor = [tail], tail.place, tail.anchor
            self.stop(stop())
        self.tails, self.place, self.anchor = kept
