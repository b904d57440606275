"""Plays one script, with or without the real scenes, and says how it went."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from game.collector import seldom_collecting
from game.play.bundle import write_bundle
from game.problems import ContentError, MissingEquipment, Problem
from game.qa import paths
from game.qa.coverage import Coverage
from game.qa.failure import explain, is_crash
from game.qa.outcome import Outcome, Status, StepResult
from game.qa.player import Player, open_player, open_session
from game.qa.script import Line, check_names, read_script
from game.qa.setup import Setup
from game.qa.step import Need
from game.qa.steps import checks, duel, expect, floor, general, screen, story, ward

PARTS = {
    "Starting, setting up and saving": general.STEPS,
    "Checking": [*expect.STEPS, *checks.STEPS],
    "Story": story.STEPS,
    "Floors": floor.STEPS,
    "Wards": ward.STEPS,
    "Duels": duel.STEPS,
    "With a screen": screen.STEPS,
}
STEPS = [step for steps in PARTS.values() for step in steps]
BLANK = ('""', "[]", "0", "0.0", "false")
REPORTED = [fact for fact in paths.FACTS if not fact.bulky]


@seldom_collecting()
def run_script(script: Path, setup: Setup, tell: Callable[[StepResult], object] = lambda step: None) -> Outcome:
    """`tell` hears of each step as it begins and as it ends."""
    outcome, began = Outcome(script), time.perf_counter()
    try:
        lines = read_script(script, STEPS)
        if not setup.render and (line := next((line for line in lines if line.need is Need.INPUT), None)):
            raise ContentError(Problem(line.place, f"`{line.text}` needs the screen", "add --render"))
        with open_session(setup) as session:
            check_names(lines, session.content)
            with open_player(session, setup) as player:
                _play(lines, player, outcome, tell)
    except (ContentError, MissingEquipment) as error:
        outcome.failure = str(error)
    outcome.seconds = time.perf_counter() - began
    return outcome


def _play(lines: Sequence[Line], player: Player, outcome: Outcome, tell: Callable[[StepResult], object]) -> None:
    reporter = _Reporter(player, outcome) if player.setup.report else None
    for line in lines:
        outcome.steps.append(step := StepResult(line.place, line.text))
        tell(step)
        if line.need and not player.screen:
            step.status = Status.SKIPPED
        else:
            _take(line, step, player, outcome)
            if reporter and not outcome.crashed:
                reporter.note(step)
        tell(step)
        if outcome.failure:
            break
    if player.started and not outcome.crashed:
        outcome.hash, outcome.ticks = player.game.hash(), player.game.state.tick


def _take(line: Line, step: StepResult, player: Player, outcome: Outcome) -> None:
    try:
        player.perform(line)
        step.status = Status.PASSED
    except Exception as error:
        step.status, outcome.failure, outcome.crashed = Status.FAILED, explain(player, line, error), is_crash(error)
        if player.setup.report and player.started:
            with suppress(OSError):
                player.session.resume(player.game)
                path, camera = player.setup.shots / "bug.zip", player.screen.app.window if player.screen else None
                write_bundle(path, player.session, camera, error if outcome.crashed else None)
                outcome.bundle, outcome.mods = path, player.setup.mods
    step.printed, step.warnings = player.printed, list(map(str, player.warnings))


class _Reporter:
    """Gathers what only a report shows. It moves nothing, so that a run is the same with and without one."""

    def __init__(self, player: Player, outcome: Outcome) -> None:
        self._player, self._coverage = player, Coverage(player)
        self._observer = paths.Observer(player, REPORTED)
        list(self._observer.changes())
        outcome.covered = self._coverage.met

    def note(self, step: StepResult) -> None:
        player = self._player
        self._coverage.look()
        for path, before, now in self._observer.changes():
            if before or (path.count(".") < 2 and now not in BLANK):  # a path that has just come to be
                step.changes[path] = before or "", now
        step.pictures = player.pictures
        if player.screen and not step.text.casefold().startswith("expect"):
            from game.qa.pictures import small

            player.screen.app.window.draw()
            step.frame = small(player.screen.app.window.screenshot())
