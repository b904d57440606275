"""What is promised of every ward in the base game."""

import math
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from game.rules.ward.geometry import arc, length
from game.rules.ward.level import AnyPiece, Creature
from game.rules.ward.pen import trace
from game.rules.ward.solver import search
from tests.counts import count
from tests.rules.ward.playing import released, shipped

WARDS = sorted(shipped(), key=lambda ward: ward.order)


def each(wards):
    return pytest.mark.parametrize("ward", wards, ids=lambda ward: ward.name)


def test_thirty_wards_use_every_piece_between_them():
    assert len(WARDS) == 30
    assert {type(piece) for ward in WARDS for piece in shipped(ward.name).pieces} == set(AnyPiece.__args__)


@each(WARDS)
def test_stored_solution_earns_three_stars_in_a_shaky_hand(ward):
    for seed in range(count(quick=2, full=6)):
        shake = Random(seed).uniform
        puzzle = released(
            ward, [(x + seed % 2 * shake(-1, 1), y + seed % 2 * shake(-1, 1)) for x, y in ward.solution], seed
        )
        assert puzzle.run()
        assert length(puzzle.stroke) <= ward.marks[1]


@each([ward for ward in WARDS if shipped(ward.name).pieces != ward.pieces])
def test_stored_solution_wins_whatever_was_done_on_the_floor(ward):
    whole = shipped(ward.name)
    for name in {piece.when or piece.unless for piece in whole.pieces} - {""}:
        assert released(whole.as_found(name.__eq__), ward.solution).run()
    assert released(whole.as_found(lambda _: True), ward.solution).run()


@each(WARDS)
def test_useless_stroke_loses(ward):
    dabs = [path for x in (180, 500, 980) if trace(ward, path := [(x, 40), (x + 30, 40)])]
    assert dabs and not any(released(ward, dab).run() for dab in dabs)


@each(WARDS[3:])
def test_plain_dome_or_ring_does_not_win(ward):
    x, y = ward.all(Creature)[0].at
    for radius, (drop, start, turn) in product(range(70, 260, count(quick=60, full=20)), SHAPES):
        path = arc((x, y + drop), (radius, radius), start, turn, steps=32)
        assert not (trace(ward, path) and released(ward, path).run()), (radius, drop, start)


SHAPES = [(44, math.pi, math.pi), (0, 0, -math.pi), (0, math.pi, math.tau), (0, -math.pi / 2, math.tau)]


@each(WARDS[:: count(quick=5, full=1)])
def test_solver_finds_a_stroke_that_wins_again(ward):
    *_, last = search(ward)
    assert last.found.won >= 9 and last.found.ink <= ward.ink + 1e-6
    assert sum(released(ward, last.found.stroke, seed).run() for seed in range(3)) >= 2


def test_solver_finds_the_same_with_the_stored_solution_gone():
    assert list(search(WARDS[0]))[-1] == list(search(replace(WARDS[0], solution=())))[-1]
