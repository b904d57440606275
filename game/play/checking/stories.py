"""Plays the branches of each story that the game can start, looking for dead ends."""

from collections.abc import Callable, Collection, Iterator

from game.ink import Program
from game.ink.runtime.choices import DEAD_END
from game.ink.search import Search
from game.play.checking import Finding
from game.problems import Place, Problem

BRANCHES = 3000  # from each start
GLANCE = 30  # from each other knot


def dead_ends(program: Program, starts: Collection[str], is_checked: Callable[[Place], bool]) -> Iterator[Finding]:
    """Any other knot may be meant as a tunnel, or to follow some other, so from there only a loose end counts."""
    for knot in program.knots:
        if is_checked(program.targets[knot].place):
            if knot in starts:
                yield from map(Finding, _problems(program, knot, BRANCHES))
            elif "." not in knot:
                found = _problems(program, knot, GLANCE)
                yield from (Finding(problem, warning=True) for problem in found if problem.what == DEAD_END[0])


def _problems(program: Program, knot: str, branches: int) -> Collection[Problem]:
    search = Search(program)
    search.begin(0, knot)
    while search.frontier and search.findings.branches < branches:
        search.take_branch()
    return search.findings.problems
