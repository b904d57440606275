import math
from random import Random

import numpy as np
import pytest

from game.rules.ward.geometry import arc, box
from game.rules.ward.level import Creature, Lure, Nest, Rock
from tests.counts import count
from tests.rules.ward.playing import GROUND, SMUDGE, released, ward_of

ASIDE = [(20, 490), (80, 490)]
WELL = Rock(((0, 380), (540, 380), (540, 520), (660, 520), (660, 380), (1032, 380), (1032, 556), (0, 556)))
DOME = arc((900, 490), (110, 170), math.pi, math.pi)


def hut_holds(gap, seed):
    """A stone hut whose only door faces away from the nest."""
    x = Random(seed).uniform(700, 760)
    outer = [(x - 200, 500), (x - 200, 320), (x + 20, 320), (x + 20, 500 - gap)]
    hut = Rock((*outer, (x, 500 - gap), (x, 340), (x - 180, 340), (x - 180, 500)))
    return released(ward_of(Creature((x - 90, 448)), Nest((150, 150)), GROUND, hut), ASIDE, seed).run()


def lidded(length, heavy=0, seed=0):
    ward = ward_of(Creature((600, 468)), Nest((150, 150), heavy=heavy), WELL)
    return released(ward, [(600 - length / 2, 372), (600 + length / 2, 372)], seed)


def test_wasps_find_a_narrow_gap_on_the_far_side():
    assert not any(hut_holds(22, seed) for seed in range(count(quick=6, full=50)))


def test_wasps_do_not_fit_a_gap_smaller_than_themselves():
    assert hut_holds(12, 0)


def test_wasps_do_not_fly_round_rock_by_leaving_the_sheet():
    assert released(ward_of(SMUDGE, Nest((150, 150)), GROUND, Rock(box((500, 0), (520, 500)))), ASIDE).run()


def test_shut_out_wasps_gather_and_visibly_raise_a_light_stroke():
    puzzle, highest, crew = lidded(180), 372, 0
    while not (puzzle.loss or puzzle.won):
        puzzle.tick()
        highest, crew = min(highest, puzzle.stroke_points()[:, 1].min()), max(crew, puzzle.swarm.prying.sum())
    assert puzzle.loss and highest < 340 and crew >= 5


@pytest.mark.parametrize("length, heavy, holds", [(380, 0, True), (380, 1, False), (700, 1, True)])
def test_weight_decides_whether_a_lid_holds(length, heavy, holds):
    assert lidded(length, heavy).run() == holds


def test_lure_keeps_the_heavy_wasp_and_its_share_of_the_rest():
    ward = ward_of(SMUDGE, Nest((150, 150), wasps=9, heavy=1), Lure((400, 200), wasps=4), GROUND)
    swarm = released(ward, DOME, seconds=6).swarm
    circling = np.hypot(*(swarm.positions - (400, 200)).T) < 120
    assert circling.sum() == 4 and circling[swarm.heavy].all()


def test_each_nest_wakes_at_its_own_time():
    ward = ward_of(SMUDGE, Nest((150, 150), wasps=5), Nest((500, 150), wasps=7, delay=3), GROUND)
    assert [len(released(ward, DOME, seconds=seconds).swarm.positions) for seconds in (0, 2, 5)] == [0, 5, 12]


def test_wasps_go_home_after_a_win():
    puzzle = released(ward_of(SMUDGE, Nest((150, 150)), GROUND), DOME, seconds=16)
    assert puzzle.won and np.hypot(*(puzzle.swarm.positions - (150, 150)).T).max() < 150


def test_same_seed_runs_the_same_to_the_bit_and_another_does_not():
    ward = ward_of(SMUDGE, Nest((150, 150), wasps=30), GROUND)
    first, again, other = (released(ward, DOME, seed, seconds=6).swarm.positions.tobytes() for seed in (1, 1, 2))
    assert first == again != other
