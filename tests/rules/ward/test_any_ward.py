"""Whatever the checks let through, as an editor's user might heap it up, can be played and searched."""

import math
from itertools import islice
from random import Random
from typing import get_args

import numpy as np

from game.problems import ContentError
from game.rules.ward import level
from game.rules.ward.pen import trace
from game.rules.ward.scroll_text import read_ward, write_ward
from game.rules.ward.solver import search
from game.scroll.schema import schema_of
from tests.counts import count
from tests.rules.ward.playing import released, ward_of


def heap(random):
    """Points are on a coarse grid, so that pieces coincide and outlines cross or double back on themselves."""

    def point():
        return random.randrange(0, 1033, 172), random.randrange(0, 557, 139)

    def piece(kind):
        values = {}
        for slot in schema_of(kind).slots:
            least, most = slot.attr.least, slot.attr.most
            if slot.attr.positional:
                values[slot.field] = (
                    tuple(point() for _ in range(random.randint(3, 7))) if slot.field == "outline" else point()
                )
            elif isinstance(slot.default, int | float) and random.random() < 0.5:
                values[slot.field] = random.choice((least, least + 1, min(most, 30) if slot.field == "wasps" else most))
        return kind(**values)

    kinds = [level.Creature, level.Nest, *random.choices(get_args(level.AnyPiece), k=random.randint(0, 7))]
    return ward_of(*map(piece, kinds)), [point() for _ in range(4)]


def test_any_heap_of_pieces_plays_without_blowing_up():
    played = 0
    for seed in range(count(quick=60, full=200)):
        draft, path = heap(Random(seed))
        try:
            ward = read_ward(write_ward(draft))
        except ContentError:
            continue
        assert list(islice(search(ward), 4))
        if trace(ward, path):
            puzzle, played = released(ward, path, seconds=11), played + 1
            assert puzzle.won != bool(puzzle.loss), seed
            assert np.isfinite(puzzle.swarm.positions).all() and all(map(math.isfinite, puzzle.stroke_pose())), seed
    assert played >= 20
