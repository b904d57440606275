"""What the swarm means to do: hunt through any gap, and when shut out batter the stroke, gather at an end and heave."""

from enum import Enum
from itertools import cycle

import numpy as np

from game.rules.ward import flow
from game.rules.ward.flow import Cells, Codes
from game.rules.ward.geometry import Floats


class Tactic(Enum):
    """The value is how many plans it lasts."""

    BATTER = 3
    GATHER = 4
    HEAVE = 5


class Siege:
    """`grip` is the index of the point of the stroke that the wasps gather at, or heave."""

    def __init__(self) -> None:
        self.tactic: Tactic | None = None
        self.grip: int | None = None
        self._round = cycle([tactic for tactic in Tactic for _ in range(tactic.value)])
        self._side = 0.0
        self._floods: dict[tuple[Cells, Cells], tuple[Codes, Cells]] = {}

    def ways(self, goal: Cells, free: Cells) -> tuple[Codes, Cells]:
        """`flow.flood`, remembered: most of the time nothing has moved by a whole cell since the last plan."""
        if (goal, free) not in self._floods:
            if len(self._floods) > 8:
                self._floods.clear()
            self._floods[goal, free] = flow.flood(goal, free)
        return self._floods[goal, free]

    def plan(self, prey: Cells, free: Cells, wasps: Floats, stroke: Floats) -> Codes:
        """The heading for every cell."""
        codes, open_to_prey = self.ways(prey, free)
        swarm = flow.cells(wasps) & free
        shut_out = swarm & ~open_to_prey
        if not shut_out:
            # Those who have lifted the stroke hold it up while the others go under.
            self._adopt(next(self._round) if self.tactic is Tactic.HEAVE else None)
            if self.tactic is not Tactic.HEAVE:
                self._adopt(None)
            return codes
        outside = self._region(shut_out, free)
        self._adopt(next(self._round))
        if self.tactic is not Tactic.BATTER and self.grip is None:
            self.grip = self._choose_grip(outside, wasps, stroke)
        target = prey if self.grip is None or not len(stroke) else flow.cells(stroke[self.grip : self.grip + 1])
        siege_codes, _ = self.ways(flow.nearest(outside, target), outside)
        return np.where(flow.unpack(open_to_prey), codes, siege_codes)

    def _region(self, start: Cells, free: Cells) -> Cells:
        for (_, known_free), (_, region) in self._floods.items():
            if region == known_free and not start & ~region and flow.grow(region) & free == region:
                return region
        return flow.fill(start, free)

    def _adopt(self, tactic: Tactic | None) -> None:
        self.tactic = tactic
        if tactic in (None, Tactic.BATTER):
            self.grip = None

    def _choose_grip(self, outside: Cells, wasps: Floats, stroke: Floats) -> int | None:
        """The leftmost or rightmost point in reach, for leverage: first the nearer, then each in turn."""
        in_reach = np.flatnonzero(flow.unpack(flow.grow(outside, 3))[flow.indices(stroke)])
        if not len(in_reach):
            return None
        self._side = -self._side or (1.0 if wasps[:, 0].mean() > stroke[:, 0].mean() else -1.0)
        return int(in_reach[(stroke[in_reach, 0] * self._side).argmax()])
