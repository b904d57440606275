import math
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.ward import level
from game.rules.ward.geometry import box, encloses, length
from game.rules.ward.pen import Pen, trace
from game.rules.ward.point_arrays import resample
from tests.rules.ward.playing import EMPTY_NEST, GROUND, SMUDGE, released, shipped, ward_of

WALL = box((500, 100), (502, 400))


@pytest.mark.parametrize(
    "obstacle",
    [
        level.Rock(WALL),
        level.NoInk(WALL),
        level.Water((500, 100), (600, 400)),
        level.Creature((540, 250)),
        level.Nest((536, 250)),
        level.Rope((504, 100), (504, 400)),
    ],
)
def test_brush_waits_at_an_obstacle_however_fast_the_pointer_goes(obstacle):
    pen = Pen(ward_of(obstacle))
    pen.press((300, 250))
    pen.move((900, 250))
    assert pen.waiting
    assert pen.tip == pytest.approx((500 - level.STROKE_RADIUS, 250), abs=1.3)


def test_brush_goes_on_when_the_pointer_is_back_in_sight():
    stroke = trace(ward_of(level.Rock(WALL)), [(300, 250), (900, 250), (400, 60), (700, 60)])
    assert stroke[-2:] == ((400, 60), (700, 60))


def test_brush_glides_round_a_peg_that_the_pointer_grazes():
    path = resample([(400, 288), (600, 288)], 4).tolist()
    stroke = trace(ward_of(level.Peg((500, 300))), path)
    assert stroke[-1] == (600, 288)
    assert min(math.dist(point, (500, 300)) for point in stroke) > 15.5


def test_brush_pressed_on_rock_starts_where_the_pointer_leaves_it():
    assert trace(ward_of(GROUND), [(300, 530), (300, 480), (300, 400)]) == ((300, 480), (300, 400))


def test_stroke_ends_where_the_pot_runs_dry():
    stroke = trace(ward_of(ink=300), [(100, 100), (300, 100), (300, 400), (600, 400)])
    assert stroke[-1] == pytest.approx((300, 200))


def test_tip_follows_the_pointer_between_points():
    pen = Pen(ward_of())
    pen.press((100, 100))
    pen.move((101.5, 100))
    assert (pen.tip, pen.used) == ((101.5, 100), 1.5)


def test_tap_leaves_no_stroke_and_costs_no_ink():
    pen = Pen(ward_of(ink=300))
    pen.press((100, 100))
    pen.move((108, 103))
    assert (pen.lift(), pen.left) == ((), 300)


def test_scribble_on_one_spot_is_a_body_like_any_other():
    random = Random(1)
    path = [(400 + random.uniform(-4, 4), 300 + random.uniform(-4, 4)) for _ in range(2000)]
    puzzle = released(ward_of(SMUDGE, EMPTY_NEST, GROUND), path, seconds=2)
    assert 480 < puzzle.stroke_points()[:, 1].max() < 500


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(st.floats(-200, 1200), st.floats(-200, 700)), max_size=25))
def test_any_drag_stays_out_of_rock_and_within_the_pot(path):
    ward = shipped("FirstStroke")
    if stroke := trace(ward, path):
        assert length(stroke) <= ward.ink + 1e-6
        assert not any(encloses(ward.all(level.Rock)[0].outline, point) for point in resample(stroke, 8).tolist())
        assert all(map(math.isfinite, released(ward, path, seconds=0.2).stroke_pose()))
