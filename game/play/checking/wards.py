"""Checks that a ward can be won: by its stored solution if that wins, and otherwise by the solver's."""

from collections import deque
from collections.abc import Iterator

from game.play.checking import Finding
from game.problems import Problem
from game.rules.ward.level import Ward
from game.rules.ward.pen import trace
from game.rules.ward.puzzle import Puzzle
from game.rules.ward.solver import MOST_SKETCHES, search

SEEDS = 3


def unsolved(ward: Ward) -> Iterator[Finding]:
    if any(_solution_wins(ward.as_found(), seed) for seed in range(SEEDS)):
        return
    if found := deque(search(ward), maxlen=1)[0].found:
        what = "this solution loses" if ward.solution else "this ward has no `solution` for its hint"
        yield Finding(ward.problem("solution", what, f"write `{found.scroll}`"), warning=True)
    else:
        what = f"no stroke wins this ward in {MOST_SKETCHES:,} tries"
        yield Finding(Problem(ward.place, what, "give it more `ink` or some shelter, or a `solution` that wins"))


def _solution_wins(ward: Ward, seed: int) -> bool:
    if not ward.solution or not (stroke := trace(ward, ward.solution)):
        return False
    puzzle = Puzzle(ward, seed)
    puzzle.release(stroke)
    while not (puzzle.won or puzzle.loss):
        puzzle.tick()
    return puzzle.won
