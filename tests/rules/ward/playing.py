"""What the tests and benchmarks of wards share."""

from functools import cache

from game.packs import Packs
from game.play.game import Game
from game.rules.content import Content
from game.rules.state import State
from game.rules.ward.level import Creature, Nest, Rock, Ward
from game.rules.ward.pen import trace
from game.rules.ward.puzzle import Puzzle

GROUND = Rock(((0, 500), (1032, 500), (1032, 556), (0, 556)))
SMUDGE = Creature((900, 448))
EMPTY_NEST = Nest((100, 120), wasps=0)


@cache
def content():
    return Content(Packs.load())


def shipped(name=None):
    library = content().library
    return library.find(Ward, name) if name else [ward.as_found() for ward in library.all(Ward)]


def new_game(start, seed=1):
    game = Game(content(), State(seed=seed))
    game.start(start)
    return game


def ward_of(*pieces, **settings):
    return Ward(format=1, pieces=pieces, **settings)


class Played(Puzzle):
    def run(self):
        """Tick until the outcome, and tell whether it is a win."""
        while not (self.won or self.loss):
            self.tick()
        return self.won


def released(ward, path, seed=0, seconds=0):
    puzzle = Played(ward, seed)
    puzzle.release(trace(ward, path))
    for _ in range(round(seconds * 60)):
        puzzle.tick()
    return puzzle
