import math

import pytest

from game.rules.ward import level
from game.rules.ward.geometry import arc, box
from game.rules.ward.loss import Cause
from tests.rules.ward.playing import EMPTY_NEST, GROUND, SMUDGE, released, ward_of

PLANK = [(300, 200), (500, 200)]
ASIDE = [(20, 490), (80, 490)]


def after(seconds, path, *pieces):
    """The pieces come first, so that each one's index is its place in the call."""
    return released(ward_of(*pieces, SMUDGE, EMPTY_NEST, GROUND), path, seconds=seconds)


def middle(puzzle):
    return tuple(puzzle.stroke_points().mean(axis=0))


def test_stroke_falls_to_the_ground():
    assert middle(after(2, PLANK)) == pytest.approx((400, 494), abs=1)


def test_pegs_hold_a_stroke_up():
    assert middle(after(2, PLANK, level.Peg((330, 300)), level.Peg((470, 300)))) == pytest.approx((400, 284), abs=1)


def test_stroke_slides_down_a_slope_and_stays_on_rock_as_steep():
    assert middle(after(2, PLANK, level.Slope((250, 220), (700, 320))))[0] > 600
    assert middle(after(2, PLANK, level.Rock(((250, 213), (700, 313), (250, 313)))))[0] < 430


@pytest.mark.parametrize("length, tips", [(40, False), (200, True)])
def test_seesaw_turns_only_under_enough_ink(length, tips):
    puzzle = after(2, [(400 - length / 2, 385), (400 + length / 2, 385)], level.Seesaw((500, 400), 480))
    assert (math.degrees(puzzle.pose(0).angle) < -10) == tips


def test_rope_holds_a_stroke_and_keeps_its_ends():
    puzzle = after(2, PLANK, level.Rope((250, 300), (550, 300)))
    assert 290 < middle(puzzle)[1] < 340
    assert math.dist(puzzle.rope(0)[-1], (550, 300)) < 3


def test_boulder_swings_on_its_rope():
    puzzle = after(1.4, ASIDE, level.Rope((400, 100), (250, 230), boulder=25))
    assert puzzle.pose(0).x > 480
    assert math.dist(*puzzle.rope(0)) == pytest.approx(math.hypot(150, 130), abs=2)


def test_platform_carries_a_stroke_there_and_back():
    platform = level.Platform((400, 214), (600, 214), length=240, seconds=2)
    assert middle(after(2, PLANK, platform))[0] == pytest.approx(600, abs=8)
    assert middle(after(4, PLANK, platform))[0] == pytest.approx(400, abs=8)


def test_wind_bends_a_fall_by_its_share_of_gravity():
    x, y = middle(after(0.6, PLANK, level.Wind((0, 0), (1032, 480), push=(400, 0))))
    assert (x - 400) / (y - 200) == pytest.approx(0.5, abs=0.03)


def test_ink_floats():
    puzzle = after(4, PLANK, level.Water((200, 300), (700, 500)))
    assert middle(puzzle)[1] == pytest.approx(303, abs=4)
    assert [each.kind for each in puzzle.happenings] == ["splash"]


def test_fire_burns_the_whole_stroke_and_lets_the_wasps_in():
    dome = arc((900, 400), (110, 110), math.pi, math.pi)
    puzzle = released(ward_of(SMUDGE, level.Nest((600, 150)), GROUND, level.Fire((790, 480), 15)), dome)
    assert (puzzle.run(), puzzle.burnt, puzzle.loss.cause) == (False, True, Cause.STING)


@pytest.mark.parametrize(
    "cause, pieces",
    [
        (Cause.FALL, []),
        (Cause.SPIKES, [level.Spikes((400, 500), (600, 500))]),
        (Cause.FIRE, [level.Fire((500, 480))]),
        (Cause.WATER, [level.Water((300, 420), (700, 556))]),
        (Cause.CRUSH, [level.Boulder((500, 60)), level.Rock(box((400, 352), (600, 400)))]),
    ],
)
def test_hazard_loses(cause, pieces):
    puzzle = released(ward_of(level.Creature((500, 300)), EMPTY_NEST, *pieces), ASIDE)
    assert (puzzle.run(), puzzle.loss.cause, puzzle.loss.piece) == (False, cause, 0)


def test_second_creature_must_be_kept_safe_too():
    ward = ward_of(SMUDGE, level.Creature((400, 468), 24), level.Nest((700, 150)), GROUND)
    puzzle = released(ward, arc((900, 490), (110, 170), math.pi, math.pi))
    assert (puzzle.run(), puzzle.loss.cause, puzzle.loss.piece) == (False, Cause.STING, 1)
