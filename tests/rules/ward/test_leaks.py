"""The most wasps at the highest speed, against closed strokes and thin rock."""

import math
from random import Random

import numpy as np

from game.rules.ward import puzzle
from game.rules.ward.level import FASTEST_WASP, MOST_WASPS, Creature, Nest, Rock, Ward
from game.rules.ward.puzzle import Puzzle
from tests.counts import count


def inside(outline, points):
    """Which points have an odd number of the outline's edges above them."""
    (ax, ay), (bx, by) = np.transpose(outline), np.roll(outline, -1, axis=0).T
    x, y = points[:, :1], points[:, 1:]
    crossing = (ax <= x) != (bx <= x)
    return (crossing & (ay + (x - ax) * (by - ay) / np.where(ax == bx, 1, bx - ax) < y)).sum(axis=1) % 2 == 1


def leaks(seed, speed=FASTEST_WASP, seconds=6):
    """Whether a wasp gets inside a jagged loop or the rock. Every other loop is the lightest that holds a creature."""
    random = Random(seed)
    x, y = random.uniform(400, 800), 340
    least, most = (26, 34) if seed % 2 else (50, 110)
    corners = random.randint(7, 14) if seed % 2 else random.randint(9, 24)
    radii = [(math.tau * corner / corners, random.uniform(least, most)) for corner in range(corners)]
    loop = [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle, radius in radii]
    bumps = [(at, random.uniform(460, 520)) for at in range(100, 1000, 90)]
    rock = ((0, 0), (12, 0), (12, 470), *bumps, (1020, 470), (1020, 0), (1032, 0), (1032, 556), (0, 556))
    nest = Nest((random.uniform(100, 930), 110), MOST_WASPS - 2, heavy=2, speed=speed)
    trial = Puzzle(Ward(format=1, pieces=(Creature((x, y), 12), nest, Rock(rock))), seed)
    trial.release((*loop, loop[0]))
    while trial.seconds < seconds:
        trial.tick()
        if trial.ticks % 40 == 0:
            wasps = trial.swarm.positions
            if inside(trial.stroke_points(), wasps).any() or inside(rock, wasps).any():
                return True
    return False


def test_no_wasp_passes_through_a_closed_stroke_or_terrain():
    assert [seed for seed in range(count(quick=8, full=500)) if leaks(seed)] == []


def test_the_same_trials_leak_with_one_substep_and_twice_the_speed(monkeypatch):
    monkeypatch.setattr(puzzle, "SUBSTEPS", 1)
    assert any(leaks(seed, 2 * FASTEST_WASP) for seed in range(40))
