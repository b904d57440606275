"""Plays one short game after another. Each problem is cut down to a script that fails in the same way."""

import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from game.problems import ContentError, Place
from game.qa.failure import explain, is_crash
from game.qa.player import Player, open_player, open_session
from game.qa.runner import STEPS
from game.qa.script import Line, read_line
from game.qa.setup import Setup
from game.qa.soak.bot import Bot, opening
from game.qa.soak.shrink import shrink
from game.qa.step import Need
from game.scope import Signal

STEPS_A_GAME = 200
LEAKS_EVERY = 8  # games, since that check plays a game several times over
SHRINK_SECONDS = 60
SMALL = "resize 426x240"  # a software rasteriser pays for each pixel
CHECKS = {"check save": "save", "check progress": "lock", "check leaks": "leak"}


@dataclass(frozen=True)
class Finding:
    kind: str  # crash, fault, save, lock or leak
    cause: str  # tells two of a kind apart
    lines: list[str] = field(compare=False)
    told: str = field(compare=False)

    def script(self, setup: Setup) -> str:
        return "\n".join([heading(setup, self.told), *self.lines, ""])


def heading(setup: Setup, told: str) -> str:
    options = ["--render"] * setup.render + [f"--mod {mod}" for mod in setup.mods]
    found = f"Found by `inkhound qa soak`.{' Run it with ' if options else ''}{' '.join(options)}"
    return "\n".join(f"# {line}" for line in (found, *told.split("\n")))


class Soak:
    def __init__(self, setup: Setup, seed: int, starts: Sequence[Sequence[Line]] = ()) -> None:
        """Most games set out from a random point of one of `starts`, if there are any."""
        self._setup, self._seed, self._starts = setup, seed, starts
        self._met: Counter[str] = Counter()
        self.games = self.steps = 0
        self.next_line = Signal[Line]()  # of the script so far, just before it is played
        self.performing = Signal[Line]()  # also each line that a check plays again
        self.scenes: set[str] = set()
        with open_session(setup) as session:
            self._content, self._lineup = session.content, session.lineup

    def run(self, go_on: Callable[[], bool]) -> Iterator[Finding]:
        """Each different problem, once."""
        found = set()
        while go_on():
            finding = self._play_a_game(Random(f"{self._seed} {self.games}"), go_on)
            self.games += 1
            if finding and finding not in found:
                found.add(finding)
                yield finding

    def _play_a_game(self, random: Random, go_on: Callable[[], bool]) -> Finding | None:
        """Its player must be gone before the next boots, or all its pictures would be kept throughout that game."""
        with self._player() as player:
            return self._play(player, self._improvise(player, random, go_on))

    @contextmanager
    def _player(self) -> Iterator[Player]:
        with open_session(self._setup) as session:
            session.switch_content(self._lineup, self._content)
            with open_player(session, self._setup) as player:
                player.performing.connect(self.performing.emit)
                yield player

    def _improvise(self, player: Player, random: Random, go_on: Callable[[], bool]) -> Iterator[str]:
        screen = player.screen
        yield from [SMALL] if screen else []
        if self._starts and random.random() < 0.8:
            lines = [line for line in random.choice(self._starts) if _leads_on(line)]
            yield from (line.text for line in lines[: random.randint(1, max(1, len(lines)))])
        elif not screen or random.random() < 0.75:  # or else it sets out from the title
            yield from opening(random, self._content)
        bot, mashing = Bot(random, player, self._met), False
        repeated = self.games % LEAKS_EVERY == 0
        for _ in range(STEPS_A_GAME // (4 if repeated and screen else 1)):
            playing = player.started and player.world.mode is not None
            if not go_on() or not (playing or screen):
                break
            self.steps += 1
            if screen:
                from game.qa.soak.masher import mash

                self.scenes.add(screen.app.manager.ids[-1].name.casefold())
                mashing = random.random() < (0.95 if mashing else 0.25)
                if mashing or player.session.game is None:
                    yield mash(random, screen, self._met)
                    continue
            yield bot.step()
        yield from ["check progress"] if player.started else []
        yield from ["check leaks"] if repeated and go_on() else []

    def _play(self, player: Player, steps: Iterable[str]) -> Finding | None:
        """The game may refuse any step but a check."""
        lines: list[str] = []
        for step in steps:
            text = step.removeprefix("try ")
            if text in CHECKS and text != "check leaks" and not player.started:
                continue
            line = read_line(Place("soak", len(lines) + 1), text if text in CHECKS else f"try {text}", STEPS)
            self.next_line.emit(line)
            try:
                lines.append(text if player.perform(line) else line.text)
            except Exception as error:
                told = explain(player, line, error).removeprefix(f"{line.place}: ").replace("`try ", "`", 1)
                return Finding(*self._sort(player, text, error), [*lines, text], told)
        return None

    def _sort(self, player: Player, text: str, error: Exception) -> tuple[str, str]:
        if is_crash(error):
            frame = traceback.extract_tb(error.__traceback__)[-1]
            return "crash", f"{type(error).__name__} {frame.filename}:{frame.lineno}"
        if isinstance(error, ContentError) and text != "check save":
            return "fault", str(error.problems[0].place)
        if text == "check progress":
            story, visit = player.world.story, player.world.dungeon.visit
            return "lock", visit.floor.ref if visit and not story.mode else player.game.state.story.chapter
        return CHECKS[text], "" if text == "check leaks" else str(error).split("\n")[0]

    def shrunk(self, finding: Finding) -> Finding:
        best = finding

        def still_fails(lines: list[str]) -> bool:
            nonlocal best
            with self._player() as player:
                again = self._play(player, lines)
            best = again if again == finding and again else best
            return again == finding

        if len(finding.lines) > 2:
            shrink(finding.lines, still_fails, SHRINK_SECONDS)
        return best


def _leads_on(line: Line) -> bool:
    """A step that names a file is left out too, since the script that is written will lie elsewhere."""
    looks = line.step.words[0] in ("expect", "dump", "check") or line.need is not Need.NOTHING
    return not looks and not any(isinstance(argument, Path) for argument in line.arguments)


def for_minutes(minutes: float) -> Callable[[], bool]:
    deadline = time.monotonic() + minutes * 60
    return lambda: time.monotonic() < deadline
