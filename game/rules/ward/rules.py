"""Wards within the game: starting one, attempts, stars, hints and the way out."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from game.problems import ContentError
from game.rules.base import TICKS_A_SECOND, Refused
from game.rules.phrase import say
from game.rules.ward.attempt import Attempt, Phase
from game.rules.ward.events import Happened, Incident, StrokeSet, WardLost, WardWon
from game.rules.ward.geometry import simplify
from game.rules.ward.level import Stroke, Ward
from game.rules.ward.scroll_text import read_ward
from game.rules.ward.state import WardMode

if TYPE_CHECKING:
    from game.rules.world import World

HINT_LOSSES, SKIP_LOSSES = 3, 5
OPEN_AT_ONCE = 3  # unwon wards of a pack that the level select offers, so that no single one is a wall


class Listed(NamedTuple):
    ward: Ward
    stars: int
    locked: bool


class WardRules:
    def __init__(self, world: "World") -> None:
        self._world, self._state = world, world.state.wards
        self._attempt: Attempt | None = None
        self.umpire: Callable[[Attempt], None] | None = None  # a replay's, who may overrule the physics
        for mode in world.state.modes:
            if isinstance(mode, WardMode):  # from a save, which resumes at the start of the attempt
                mode.stroke, mode.ticks = (), 0

    @property
    def mode(self) -> WardMode | None:
        mode = self._world.mode
        return mode if isinstance(mode, WardMode) else None

    @property
    def attempt(self) -> Attempt | None:
        """A new object for each try. There is none outside a ward, or in one whose mod has been removed."""
        if (mode := self.mode) is None:
            return None
        if self._attempt is None or self._attempt.mode is not mode:
            ward, is_on = self._find(mode), self._world.dungeon.is_on
            self._attempt = Attempt(mode, ward.as_found(is_on, self._state.extra_ink)) if ward else None
        return self._attempt

    @property
    def can_hint(self) -> bool:
        attempt = self.attempt
        return bool(attempt and attempt.mode.losses >= HINT_LOSSES and (attempt.ward.solution or attempt.ward.hint))

    @property
    def can_skip(self) -> bool:
        return bool(self.mode and self.mode.losses >= SKIP_LOSSES and not self.mode.won)

    @property
    def slowness(self) -> int:
        """How many ticks pass for each of the puzzle's."""
        return 2 if self._world.state.assists.slow_wards else 1

    def best(self, ref: str) -> int:
        return self._state.stars.get(ref, 0)

    def stroke(self, ref: str) -> Stroke:
        return self._state.strokes.get(ref, ())

    def begin(self, ref: str, draft: str = "") -> None:
        self._world.push(WardMode(ward=ref, draft=draft, seed=crc32(f"{self._world.state.seed}:{ref}".encode())))

    def current(self) -> Attempt:
        if (attempt := self.attempt) is None:
            raise Refused(say("There is no ward here."))
        return attempt

    def release(self) -> None:
        attempt = self.current()
        if attempt.pen.down and (stroke := attempt.pen.lift()):
            attempt.mode.stroke = stroke
            attempt.puzzle.release(stroke)
            self._world.emit(StrokeSet())

    def retry(self) -> None:
        attempt = self.current()
        mode = attempt.mode
        mode.seed, mode.stroke, mode.ticks = mode.seed + 1, (), 0
        self._attempt = Attempt(mode, attempt.ward)

    def tick(self, mode: WardMode) -> None:
        attempt = self._attempt if self._attempt and self._attempt.mode is mode else self.attempt
        if attempt is None:
            self._world.finish("left")
        elif mode.stroke and self._world.state.tick % self.slowness == 0:
            puzzle, emit = attempt.puzzle, self._world.emit
            undecided = not (puzzle.won or puzzle.loss)
            puzzle.tick()
            if self.umpire:
                self.umpire(attempt)
            mode.ticks = puzzle.ticks
            while puzzle.happenings:
                emit(puzzle.happenings.pop(0))
            if undecided and (puzzle.won or puzzle.loss):
                self._decide(attempt)
            elif undecided and puzzle.ticks % TICKS_A_SECOND == 0:
                emit(Happened(Incident.TICK, mode.stroke[0]))

    def _decide(self, attempt: Attempt) -> None:
        mode, puzzle = attempt.mode, attempt.puzzle
        mode.won |= attempt.phase is Phase.WON
        if puzzle.loss:
            mode.losses += 1
            self._world.emit(WardLost(mode.ward, puzzle.loss))
        elif not mode.draft:
            self._state.stars[mode.ward] = max(attempt.stars, self.best(mode.ward))
            self._state.strokes[mode.ward] = simplify([(x, y) for x, y in puzzle.stroke_points().round().tolist()], 1)
            self._world.emit(WardWon(mode.ward, attempt.stars))

    def _find(self, mode: WardMode) -> Ward | None:
        try:
            return read_ward(mode.draft) if mode.draft else self._world.content.library.get(Ward, mode.ward)
        except ContentError:
            return None


def listing(wards: list[Ward], stars: Mapping[str, int]) -> list[Listed]:
    """For the level select: pack by pack, each in its own order. `stars` are the best ever earned, by ref."""
    packs = list(dict.fromkeys(ward.pack for ward in wards))
    unwon: Counter[str] = Counter()
    listed = []
    for ward in sorted(wards, key=lambda ward: (packs.index(ward.pack), ward.order)):
        earned = stars.get(ward.ref, 0)
        # A ward with no `order` is in no sequence, as those from the editor are, so it is always open.
        listed.append(
            Listed(ward, earned, ward.order != Ward.order and not earned and unwon[ward.pack] >= OPEN_AT_ONCE)
        )
        unwon[ward.pack] += not earned
    return listed
