"""What `mod check` finds wrong with content that does load: names that lead nowhere, stories that stop short,
floors with no way out and wards with no solution. None of it needs a screen."""

from dataclasses import dataclass

from game.problems import Problem


@dataclass(frozen=True, order=True)
class Finding:
    problem: Problem
    warning: bool = False  # the mod is playable in spite of it

    def __str__(self) -> str:
        problem = self.problem
        return str(Problem(problem.place, f"warning: {problem.what}", problem.fix) if self.warning else problem)
