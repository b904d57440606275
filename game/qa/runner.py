"""Plays one script, with or without the real scenes, and says how it went."""

import os
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from game.play.session import Session
from game.problems import ContentError, MissingEquipment, Place, Problem
from game.qa.player import Player
from game.qa.script import Line, read_script
from game.qa.step import Failed
from game.qa.steps import duel, expect, floor, general, story, ward
from game.rules.base import TICKS_A_SECOND, Fault

STEPS = [*general.STEPS, *expect.STEPS, *story.STEPS, *floor.STEPS, *ward.STEPS, *duel.STEPS]
WINDOW = (1280, 720)


@dataclass
class Outcome:
    script: Path
    done: list[Line] = field(default_factory=list)
    skipped: list[Line] = field(default_factory=list)
    screenshots: list[Path] = field(default_factory=list)
    failure: str = ""
    hash: str = ""
    ticks: int = 0
    seconds: float = 0.0

    @property
    def passed(self) -> bool:
        return not self.failure

    def __str__(self) -> str:
        if self.failure:
            return f"FAIL {self.script}\n{self.failure}"
        skipped = f", {len(self.skipped)} skipped without --render" if self.skipped else ""
        played = self.ticks / TICKS_A_SECOND
        return f"ok   {self.script}: {len(self.done)} steps{skipped}, {played:.0f} s of play, state {self.hash}"


def find_scripts(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
        elif found := sorted(each for each in path.rglob("*") if each.suffix.casefold() == ".play"):
            yield from found
        else:
            raise ContentError(Problem(Place(str(path)), "holds no .play files", "name a script or a folder of them"))


def run_script(script: Path, mods: Sequence[Path] = (), *, render: bool = False, shots: Path = Path()) -> Outcome:
    outcome, began = Outcome(script), time.perf_counter()
    try:
        lines = read_script(script, STEPS)
        with ExitStack() as stack:
            _play(lines, _player(stack, mods, render, shots), outcome)
    except ContentError as error:
        outcome.failure = str(error)
    outcome.seconds = time.perf_counter() - began
    return outcome


def _player(stack: ExitStack, mods: Sequence[Path], render: bool, shots: Path) -> Player:
    session = Session(Path(os.environ.get("INKHOUND_HOME") or stack.enter_context(TemporaryDirectory())), mods)
    if not render:
        return Player(session, None, shots)
    from game.qa.screen import Screen
    from game.scenes.launch import jump

    return Player(session, stack.enter_context(Screen(session, WINDOW, lambda app: jump(app, "title"))), shots)


def _play(lines: Sequence[Line], player: Player, outcome: Outcome) -> None:
    faults: list[Problem] = []
    player.session.events.connect(lambda event: faults.append(event.problem) if isinstance(event, Fault) else None)
    outcome.screenshots = player.screenshots
    for line in lines:
        if line.step.needs_screen and not player.screen:
            outcome.skipped.append(line)
            continue
        try:
            if player.screen and not line.step.needs_screen:
                player.screen.close_menus()
            line.step.function(player, *line.arguments, **line.keywords)
            player.settle()
            if player.screen:
                player.screen.draw()
            if faults:
                raise ContentError(*faults)
        except (Failed, ContentError) as error:
            outcome.failure = f"{line.place}: `{line.text}` failed: {error}"
            return
        except MissingEquipment:
            raise
        except Exception:
            outcome.failure = f"{line.place}: `{line.text}` made the game crash\n{traceback.format_exc()}"
            return
        outcome.done.append(line)
    if player.started:
        outcome.hash, outcome.ticks = player.game.hash(), player.game.state.tick
