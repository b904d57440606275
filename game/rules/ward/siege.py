"""What the swarm means to do: hunt through any gap; when shut out, batter the stroke, gather at an end and heave."""

from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from game.rules.ward import flow
from game.rules.ward.flow import Cells, Codes
from game.rules.ward.point_arrays import Floats
from game.rules.ward.swarm import CREW, GRIP_REACH

BATTER_PLANS, MOST_GATHER_PLANS, HEAVE_PLANS = 3, 10, 6
REMEMBERED = 8


class Tactic(Enum):
    HUNT = auto()
    BATTER = auto()
    GATHER = auto()
    HEAVE = auto()


class Siege:
    """`grip` is the index of the point of the stroke that the wasps gather at, or heave."""

    def __init__(self) -> None:
        self.tactic = Tactic.HUNT
        self.grip: int | None = None
        self._plans = 0
        self._side = 0.0
        self._floods: dict[tuple[Cells, Cells], tuple[Codes, Cells]] = {}
        self._outside: Cells = 0

    def ways(self, goal: Cells, free: Cells) -> tuple[Codes, Cells]:
        """`flow.flood`, remembered: most of the time nothing has moved by a whole cell since the last plan."""
        if (goal, free) not in self._floods:
            if len(self._floods) > REMEMBERED:
                self._floods.clear()
            self._floods[goal, free] = flow.flood(goal, free)
        return self._floods[goal, free]

    def plan(self, prey: Cells, free: Cells, wasps: Floats, heavy: NDArray[np.bool_], stroke: Floats) -> Codes:
        """The heading for every cell."""
        codes, open_to_prey = self.ways(prey, free)
        shut_out = flow.cells(wasps) & free & ~open_to_prey
        self._plans += 1
        if not len(stroke) or (self.tactic is Tactic.HEAVE and self._plans > HEAVE_PLANS):
            self.adopt(Tactic.HUNT)
        if not shut_out:
            if self.tactic is not Tactic.HEAVE:  # those who have raised the stroke hold it while others go under
                self.adopt(Tactic.HUNT)
            return codes
        if shut_out & ~self._outside or flow.grow(self._outside) & free != self._outside:
            self._outside = flow.fill(shut_out, free)
        target = flow.nearest(self._outside, prey)
        self._press(target, wasps, heavy, stroke)
        if self.grip is not None:
            target = flow.nearest(self._outside, flow.cells(stroke[self.grip : self.grip + 1]))
        return np.where(flow.unpack(open_to_prey), codes, self.ways(target, self._outside)[0])

    def adopt(self, tactic: Tactic, grip: int | None = None) -> None:
        self.tactic, self.grip, self._plans = tactic, grip, 0

    def _press(self, nearest: Cells, wasps: Floats, heavy: NDArray[np.bool_], stroke: Floats) -> None:
        """Go on to the next tactic when this one has had its turn."""
        if self.tactic is Tactic.HUNT:
            if flow.grow(nearest, 8) & flow.cells(wasps):
                self.adopt(Tactic.BATTER)
        elif self.grip is None:
            if self._plans >= BATTER_PLANS and (grip := self._choose_grip(wasps, stroke)) is not None:
                self.adopt(Tactic.GATHER, grip)
        elif self.tactic is Tactic.GATHER:
            near = np.hypot(*(wasps - stroke[self.grip]).T) < GRIP_REACH * 1.3
            if self._plans >= MOST_GATHER_PLANS or (near.sum() >= min(CREW / 2, len(wasps)) and near[heavy].all()):
                self.adopt(Tactic.HEAVE, self.grip)

    def _choose_grip(self, wasps: Floats, stroke: Floats) -> int | None:
        """The leftmost or rightmost point in reach, for leverage: first the nearer, then each in turn."""
        in_reach = np.flatnonzero(flow.unpack(flow.grow(self._outside, 3))[flow.indices(stroke)])
        if not len(in_reach):
            return None
        self._side = -self._side or (1.0 if wasps[:, 0].mean() > stroke[:, 0].mean() else -1.0)
        return int(in_reach[(stroke[in_reach, 0] * self._side).argmax()])
