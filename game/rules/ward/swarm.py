"""The wasps: pouring from their nests and steering, all in one set of arrays."""

import math
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pymunk import Circle

from game.rules.ward import flow
from game.rules.ward.body_arrays import POSITION, VELOCITY, read_motion
from game.rules.ward.level import HEAVY_RADIUS, NEST_RADIUS, WASP_RADIUS, Lure, Nest, Point, Ward
from game.rules.ward.physics import GRAVITY, Layer, Physics
from game.rules.ward.point_arrays import Floats

POUR_SECONDS = 1.2
AGILITY = 5.0  # how fast a wasp takes up the velocity that it wants, per second
WEAVE = 0.4  # how fast it weaves about, as a share of its speed
WEAVE_STEPS = 40
HEAVY_MASS, HEAVY_PACE = 4.0, 0.9
GRIP_REACH = 60.0
CREW = 8  # no more than these get a hold
LIFT, HEAVY_LIFT = 1400.0, 13000.0  # a full crew raises one end of a stroke about 220 long; with a heavy wasp, 500


class Birth(NamedTuple):
    seconds: float
    heavy: bool
    nest: Nest


class Swarm:
    """Row n of each array is the nth wasp out. `grip` is where those that are `prying` hold the stroke."""

    def __init__(self, ward: Ward, physics: Physics, seed: int) -> None:
        self._physics, self._random = physics, Random(seed)
        self.births = sorted(_births(ward), key=lambda birth: (birth.seconds, not birth.heavy))
        self.first_row = self.count = 0
        self.grip: Point | None = None
        self._heavy = np.array([birth.heavy for birth in self.births], dtype=bool)
        self._prying = np.zeros_like(self._heavy)
        self._strengths = np.where(self._heavy, HEAVY_MASS, 1.0)[:, None].repeat(2, axis=1) * AGILITY
        self._lifts = np.where(self._heavy, HEAVY_LIFT, LIFT)
        pace = [
            birth.nest.speed * (HEAVY_PACE if birth.heavy else self._random.uniform(0.85, 1)) for birth in self.births
        ]
        speeds = np.array(pace).reshape(-1, 1)
        self.cruise = speeds.repeat(2, axis=1)
        self.weaves = self._weaves() * speeds * WEAVE
        self._drifts = self.weaves - (0.0, GRAVITY / AGILITY)  # with the climb that just cancels its weight
        self.lured = min(len(self.births), sum(lure.wasps for lure in ward.all(Lure)))

    @property
    def positions(self) -> Floats:
        return self.rows(read_motion(self._physics.space))[:, POSITION]

    @property
    def velocities(self) -> Floats:
        return self.rows(read_motion(self._physics.space))[:, VELOCITY]

    @property
    def heavy(self) -> NDArray[np.bool_]:
        return self._heavy[: self.count]

    @property
    def prying(self) -> NDArray[np.bool_]:
        return self._prying[: self.count]

    def rows(self, table: Floats) -> Floats:
        return table[self.first_row : self.first_row + self.count]

    def pour(self, seconds: float) -> None:
        if not self.count:
            self.first_row = len(self._physics.space.bodies)
        while self.count < len(self.births) and self.births[self.count].seconds <= seconds:
            _, heavy, nest = self.births[self.count]
            angle, out = self._random.uniform(0, math.tau), self._random.uniform(0, NEST_RADIUS / 2)
            x, y = math.cos(angle), math.sin(angle)
            body = self._physics.add_body(
                (nest.at[0] + x * out, nest.at[1] + y * out), HEAVY_MASS if heavy else 1, math.inf
            )
            body.velocity = (x * nest.speed / 2, y * nest.speed / 2)
            self._physics.add(Circle(body, HEAVY_RADIUS if heavy else WASP_RADIUS), Layer.WASP, friction=0.0)
            self.count += 1

    def headings(self, positions: Floats, hunt: flow.Codes, lure: flow.Codes) -> Floats:
        spots = flow.indices(positions)
        codes = hunt.take(spots)
        if self.lured:
            codes[: self.lured] = lure.take(spots[: self.lured])
        return flow.HEADINGS.take(codes, axis=0)

    def pry(self, positions: Floats, headings: Floats, grip: Point | None) -> float:
        """Turn the wasps nearest to `grip` upon it, and give the force with which they lift."""
        if self.grip is not None:
            self._prying[:] = False
        self.grip = grip
        if grip is None:
            return 0.0
        offsets = grip - positions
        gaps = np.hypot(offsets[:, 0], offsets[:, 1]) + 1e-6
        gaps[: self.lured] = math.inf
        near = np.flatnonzero(gaps < GRIP_REACH + self.heavy * GRIP_REACH / 2)
        crew = near[(gaps[near] - self._lifts[near]).argsort(kind="stable")[:CREW]]
        headings[crew] = offsets[crew] / gaps[crew, None] * 0.5
        self._prying[crew] = True
        return float(self._lifts[crew].sum())

    def thrust(self, headings: Floats, velocities: Floats, step: int) -> Floats:
        """The force of each wasp's wings."""
        count = self.count
        push: Floats = headings * self.cruise[:count]
        push += self._drifts[step % WEAVE_STEPS, :count]
        push -= velocities
        push *= self._strengths[:count]
        return push

    def _weaves(self) -> Floats:
        """A looping figure for each wasp, so that the swarm spreads and feels its way along walls."""
        shape = (1, len(self.births), 2)
        beats = np.array([self._random.randint(2, 4) for _ in range(math.prod(shape))]).reshape(shape)
        phases = np.array([self._random.randrange(WEAVE_STEPS) for _ in range(math.prod(shape))]).reshape(shape)
        wave = np.array([math.sin(math.tau * step / WEAVE_STEPS) for step in range(WEAVE_STEPS)])
        figures: Floats = wave[((np.arange(WEAVE_STEPS).reshape(-1, 1, 1) * beats + phases) % WEAVE_STEPS).astype(int)]
        return figures


def _births(ward: Ward) -> list[Birth]:
    return [
        Birth(nest.delay + POUR_SECONDS * index / (nest.heavy + nest.wasps), index < nest.heavy, nest)
        for nest in ward.all(Nest)
        for index in range(nest.heavy + nest.wasps)
    ]
