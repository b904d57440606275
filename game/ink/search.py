"""Searches a story's branches for dead ends, errors and lines that are never reached."""

from __future__ import annotations

import heapq
from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import count
from random import Random
from time import monotonic
from typing import NamedTuple, TypeVar

from game.ink.fingerprint import changed_variables, fingerprint, older_visits
from game.ink.runtime.choices import DEAD_END, Choice
from game.ink.runtime.machine import Snapshot, Temporaries
from game.ink.runtime.program import Program
from game.ink.runtime.story import Story
from game.problems import ContentError, Place, Problem

T = TypeVar("T")
# Together these keep the search within about 200 MB.
MOST_ENTRIES_KEPT = 2_000_000
MOST_STATES_SEEN = 1_000_000
# A story that draws random numbers is searched afresh with this many seeds, as time allows.
SEEDS = 200
BRANCHES_A_SEED = 500


class Route(NamedTuple):
    """The choices that lead somewhere, last first. `number` counts from 1, and is 0 at the start."""

    seed: int
    length: int = 0
    number: int = 0
    text: str = ""
    earlier: Route | None = None

    def choices(self) -> list[Route]:
        steps, route = [], self
        while route.earlier is not None:
            steps.append(route)
            route = route.earlier
        return steps[::-1]


@dataclass
class Findings:
    """Endings and problems each come with the shortest route that was found."""

    program: Program
    reached: set[str] = field(default_factory=set)
    endings: dict[Place, Route] = field(default_factory=dict)
    last_lines: dict[Place, str] = field(default_factory=dict)
    problems: dict[Problem, Route] = field(default_factory=dict)
    branches: int = 0
    seeds: int = 0
    complete: bool = False


class Fork(NamedTuple):
    """A state in which choices are up."""

    snapshot: Snapshot
    size: int
    older: int  # as for `fingerprint`


class Frontier:
    """Branches yet to take, grouped by choice and by what was offered with it. The least tried group goes first."""

    def __init__(self) -> None:
        self.dropped = False
        self._groups: dict[Hashable, list[tuple[Fork, Route]]] = {}
        self._tries: dict[Hashable, int] = {}
        self._queue: list[tuple[int, int, Hashable]] = []
        self._order = count(0, -1)
        self._entries = 0
        self._random = Random(0)

    def __bool__(self) -> bool:
        return bool(self._queue)

    def add(self, group: Hashable, fork: Fork, route: Route) -> None:
        waiting = self._groups.setdefault(group, [])
        if not waiting:
            heapq.heappush(self._queue, (self._tries.get(group, 0), next(self._order), group))
        elif self._entries > MOST_ENTRIES_KEPT:
            self._take(waiting)
            self.dropped = True
        waiting.append((fork, route))
        self._entries += fork.size

    def pop(self) -> tuple[Fork, Route]:
        tries, _, group = heapq.heappop(self._queue)
        self._tries[group] = tries + 1
        branch = self._take(self._groups[group])
        if self._groups[group]:
            heapq.heappush(self._queue, (tries + 1, next(self._order), group))
        return branch

    def _take(self, waiting: list[tuple[Fork, Route]]) -> tuple[Fork, Route]:
        index = self._random.randrange(len(waiting))
        waiting[index], waiting[-1] = waiting[-1], waiting[index]
        self._entries -= waiting[-1][0].size
        return waiting.pop()


def _size(snapshot: Snapshot, changed: Temporaries) -> int:
    """Of the older visits, which are shared with other snapshots, it is charged a part."""
    text = sum(len(value) for value in changed.values() if type(value) is str)
    visits = len(snapshot.visits.recent) + len(snapshot.visits.older) // 8
    return 30 + len(snapshot.variables) + 2 * visits + text // 16


def _keep_shortest(routes: dict[T, Route], to: T, route: Route) -> bool:
    if shorter := to not in routes or route.length < routes[to].length:
        routes[to] = route
    return shorter


class Search:
    def __init__(self, program: Program) -> None:
        self.findings = Findings(program)
        self.frontier = Frontier()
        self._story = Story(program)
        self._seen: set[int] = set()
        self._from: Fork | None = None

    def begin(self, seed: int, knot: str = "") -> None:
        self.findings.seeds += 1
        self._from = None
        self._story.restore(self._story.program.beginning(seed))
        if knot:
            self._story.jump(knot)
        self._run_on(Route(seed))

    def take_branch(self) -> None:
        self._from, route = self.frontier.pop()
        self.findings.branches += 1
        self._story.restore(self._from.snapshot)
        self._story.choose(route.number - 1)
        self._run_on(route)

    def _run_on(self, route: Route) -> None:
        story, findings, last = self._story, self.findings, ""
        try:
            while line := story.next_line():
                findings.reached.update(line.ids)
                last = line.text or last
        except ContentError as error:
            _keep_shortest(findings.problems, error.problems[0], route)
            return
        if choices := story.choices:
            self._branch(list(choices), route)
        elif (end := story.ending) and not end.intended:
            _keep_shortest(findings.problems, Problem(end.place, *DEAD_END), route)
        elif end and _keep_shortest(findings.endings, end.place, route):
            findings.last_lines[end.place] = last

    def _branch(self, choices: list[Choice], route: Route) -> None:
        for choice in choices:
            self.findings.reached.update(choice.ids)
        snapshot = self._story.snapshot()
        program = self._story.program
        earlier, was = (self._from.snapshot.visits.older, self._from.older) if self._from else ({}, 0)
        older = older_visits(program, snapshot, earlier, was)
        changed = changed_variables(program, snapshot)
        state = fingerprint(program, snapshot, changed, older)
        if state in self._seen:
            return
        if len(self._seen) < MOST_STATES_SEEN:
            self._seen.add(state)
        together = tuple(choice.offer for choice in choices)
        fork = Fork(snapshot, _size(snapshot, changed), older)
        for number, choice in enumerate(choices, 1):
            self.frontier.add((number, together), fork, Route(route.seed, route.length + 1, number, choice.text, route))


def search(program: Program, seconds: float, seed: int = 0) -> Findings:
    deadline = monotonic() + seconds
    state = Search(program)
    findings, seeds = state.findings, SEEDS if program.is_random else 1
    state.begin(seed)
    while (state.frontier or findings.seeds < seeds) and monotonic() < deadline:
        if findings.seeds < seeds and (not state.frontier or findings.branches > findings.seeds * BRANCHES_A_SEED):
            state.begin(seed + findings.seeds)
        else:
            state.take_branch()
    findings.complete = not state.frontier and not state.frontier.dropped
    return findings
