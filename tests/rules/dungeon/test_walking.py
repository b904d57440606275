import math
import random

import pytest

from game.rules.dungeon.commands import Approach, Move, WalkTo
from game.rules.dungeon.seen import seen_tiles
from tests.counts import count
from tests.rules.dungeon.cellar import Cellar

HALL = """
    ############
    #..........#
    #..........#
    #@.........#
    ############
"""
CLUTTER = """
    ###########
    #@..#..O..#
    #.O.u#...u#
    #..O..#.O.#
    ##.##.....#
    #O....u#.##
    #..#OO....#
    ###########
"""
URN = 'prop "u" { model urn; }'
TWO_ROOMS = """
    #######
    #..x..#
    #.....#
    ###D###
    #.....#
    #..@..#
    #######
"""


def test_a_diagonal_is_no_faster_than_a_straight_walk():
    straight, diagonal = Cellar(HALL), Cellar(HALL)
    straight.steer(1, 0, 0.5)
    diagonal.steer(1, -1, 0.5)
    assert math.dist(straight.at, (1.5, 3.5)) == pytest.approx(1.8)
    assert math.dist(diagonal.at, (1.5, 3.5)) == pytest.approx(1.8)


def test_sliding_along_a_wall_never_catches_on_its_joints():
    cellar = Cellar(HALL)
    cellar.steer(0.6, 0.8, 3)
    assert cellar.at == pytest.approx((1.5 + 0.6 * 3.6 * 3, 4 - 0.28), abs=0.02)


@pytest.mark.parametrize("aside", [-0.65, -0.4, 0.4, 0.65])
def test_a_near_miss_of_a_doorway_slips_through_it(aside):
    cellar = Cellar(TWO_ROOMS.replace("D", ".").replace("x", "."))
    cellar.do(WalkTo(3.5 + aside, 5.5))
    cellar.steer(0, -1, 1.5)
    assert cellar.visit.here == (3, 1)


def test_walking_straight_at_a_pillar_goes_round_it():
    cellar = Cellar("#######\n#.....#\n#@.O..#\n#.....#\n#######")
    cellar.steer(1, 0, 2)
    assert cellar.at[0] > 5


@pytest.mark.parametrize("seed", range(count(quick=4, full=60)))
def test_no_steering_passes_through_anything_or_gets_stuck(seed):
    cellar, dice, rows = Cellar(CLUTTER, URN), random.Random(seed), CLUTTER.split()
    for _ in range(80):
        angle = dice.choice([dice.uniform(0, math.tau), dice.randrange(8) * math.tau / 8])
        cellar.do(Move(math.cos(angle), math.sin(angle)))
        for _ in range(dice.randrange(5, 50)):
            before = cellar.at
            cellar.game.tick()
            x, y = cellar.at
            assert math.dist(before, (x, y)) < 0.1
            assert all(rows[int(y + dy)][int(x + dx)] != "#" for dx in (-0.19, 0.19) for dy in (-0.19, 0.19))
            assert rows[int(y)][int(x)] in ".@" or math.dist((x, y), (int(x) + 0.5, int(y) + 0.5)) > 0.59
    cellar.do(WalkTo(1.5, 1.5))
    assert cellar.at == pytest.approx((1.5, 1.5))


def test_a_click_reaches_every_tile_that_can_be_reached():
    cellar = Cellar(CLUTTER, URN)
    tiles = [(x, y) for y, row in enumerate(CLUTTER.split()) for x, mark in enumerate(row) if mark == "."]
    random.Random(1).shuffle(tiles)
    reached = set()
    for x, y in tiles:
        cellar.do(WalkTo(x + 0.4, y + 0.6))
        if cellar.at == pytest.approx((x + 0.4, y + 0.6)):
            reached.add((x, y))
    assert set(tiles) - reached == set()


def test_a_click_behind_a_shut_door_walks_as_near_as_it_can():
    cellar = Cellar(TWO_ROOMS, 'door "D"; chest "x" as Box;')
    cellar.do(WalkTo(3.5, 2.5))
    assert cellar.visit.here == (3, 4)
    assert cellar.game.send(Approach("Box")).why.template == "There is no way there yet."


def test_a_click_on_a_thing_walks_there_and_uses_it():
    cellar = Cellar(TWO_ROOMS.replace("D", "."), 'chest "x" as Box;')
    cellar.do(Approach("Box", use=True))
    assert cellar.is_on("box")


@pytest.mark.parametrize("command", [Move(math.nan, 0), WalkTo(math.inf, 1), WalkTo(1e300, 1), Approach("Nobody")])
def test_a_senseless_command_is_refused_and_changes_nothing(command):
    cellar = Cellar(HALL)
    before = cellar.game.hash()
    assert cellar.game.send(command)
    assert cellar.game.hash() == before


def test_the_map_shows_a_room_only_once_it_is_entered():
    cellar = Cellar(TWO_ROOMS, 'door "D" as Door; chest "x" as Box;')
    cellar.use("Door")
    assert {y for _, y in seen_tiles(cellar.visit)} == {3, 4, 5}
    cellar.do(Approach("Box"))
    assert {y for _, y in seen_tiles(cellar.visit)} == {1, 2, 3, 4, 5}
