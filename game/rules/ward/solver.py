"""Searches for a stroke that wins a ward even in an unsteady hand."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from random import Random

from game.rules.ward.geometry import length
from game.rules.ward.level import Stroke, Ward
from game.rules.ward.pen import trace
from game.rules.ward.puzzle import LAST_TICK, Puzzle
from game.rules.ward.sketches import Path, Sketcher

MOST_SKETCHES = 2500
TRIES, NEEDED = 10, 9
SCREENING = 4  # wins in a row before the tries that count, so that luck seldom reaches them
JITTER = 1.0
KEPT = 12
SLICE_TICKS = 100


@dataclass(frozen=True, slots=True)
class Solution:
    stroke: Stroke
    ink: float
    won: int
    tries: int

    @property
    def scroll(self) -> str:
        """The attribute that stores it in a ward."""
        return f"solution {', '.join(f'({x:g}, {y:g})' for x, y in self.stroke)};"


@dataclass(frozen=True, slots=True)
class Progress:
    """`tried` counts sketches, up to MOST_SKETCHES; `seconds` is the longest that any has held out."""

    tried: int
    seconds: float
    found: Solution | None = None


def search(ward: Ward, seed: int = 0) -> Iterator[Progress]:
    """Yields every few milliseconds. The last yield has the solution, unless the search gave up."""
    return _Search(replace(ward.as_found(), solution=()), Random(seed)).run()


class _Search:
    """Tries fresh sketches, and variations on those that held out longest."""

    def __init__(self, ward: Ward, random: Random) -> None:
        self._ward, self._random = ward, random
        self._progress = Progress(0, 0.0)

    def run(self) -> Iterator[Progress]:
        sketcher = Sketcher(self._ward, self._random)
        best: list[tuple[float, Path]] = []
        for tried in range(1, MOST_SKETCHES + 1):
            if len(best) == KEPT and self._random.random() < 0.35:
                place = min(self._random.randrange(KEPT), self._random.randrange(KEPT))
                score, path = best[place]
                best[place] = (score * 0.93, path)  # an idea that leads nowhere makes way for others
                path = sketcher.vary(path)
            else:
                path = sketcher.invent()
            self._progress = replace(self._progress, tried=tried)
            stroke = tuple((float(round(x)), float(round(y))) for x, y in trace(self._ward, path))
            held = yield from self._screen(stroke)
            if held == SCREENING * LAST_TICK and (won := (yield from self._judge(stroke))) >= NEEDED:
                yield replace(self._progress, found=Solution(stroke, length(trace(self._ward, stroke)), won, TRIES))
                return
            if stroke:
                best = sorted([*best, (held, path)], reverse=True)[:KEPT]

    def _screen(self, stroke: Stroke) -> Generator[Progress, None, int]:
        """The ticks that it holds out for, over several tries, up to its first loss."""
        held = 0
        for attempt in range(SCREENING):
            ticks = yield from self._try(stroke, JITTER if attempt else 0.0)
            held += ticks
            if ticks < LAST_TICK:
                break
        return held

    def _judge(self, stroke: Stroke) -> Generator[Progress, None, int]:
        won = 0
        for _ in range(TRIES):
            won += (yield from self._try(stroke, JITTER)) == LAST_TICK
        return won

    def _try(self, stroke: Stroke, jitter: float) -> Generator[Progress, None, int]:
        """The ticks survived with a fresh seed, drawing with the player's own pen."""
        yield self._progress
        shake = self._random.uniform
        drawn = trace(self._ward, [(x + shake(-jitter, jitter), y + shake(-jitter, jitter)) for x, y in stroke])
        if not drawn:
            return 0
        puzzle = Puzzle(self._ward, self._random.getrandbits(32))
        puzzle.release(drawn)
        while not (puzzle.won or puzzle.loss):
            puzzle.tick()
            if puzzle.ticks % SLICE_TICKS == 0:
                yield self._progress
        self._progress = replace(self._progress, seconds=max(self._progress.seconds, puzzle.seconds))
        return puzzle.ticks - (not puzzle.won)
