"""A whole low-quality 1280×720 frame of a ward with 300 wasps over the live dungeon: rules, scenes and drawing."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.play.session import Session
from game.play.settings import Quality, Settings
from game.problems import MissingEquipment
from game.qa.screen import Screen
from game.rules.ward.attempt import Phase
from game.rules.ward.commands import BrushDown, BrushMove, BrushUp
from game.rules.ward.dialect import StartDraft
from game.scenes.manager import STEP
from tests.bench.harness import Result, Unavailable, cpu_ms

BUDGET = 28
WARD = """define ward Crowd {
  format 1; ink 2000; marks 1500, 1000; caption "Three hundred wasps.";
  creature 678, 436;
  nest 212, 166 { wasps 150; }
  nest 520, 150 { wasps 150; }
  rock (0, 0), (100, 0), (62, 255), (132, 415), (375, 488), (860, 488), (935, 305), (1032, 286), (1032, 556), (0, 556);
}"""
STROKE = [(540, 478), (580, 360), (678, 330), (776, 360), (816, 478), (776, 362), (678, 332), (580, 362), (540, 478)]
POUR_FRAMES, FRAMES = 90, 300


def ward_frame():
    with TemporaryDirectory() as home:
        session = Session(Path(home), (), Settings(quality=Quality.LOW))
        try:
            screen = Screen(session, (1280, 720), lambda _: session.new_game(0, StartDraft(WARD), autosaves=False))
        except MissingEquipment as reason:
            raise Unavailable("needs OpenGL 3.3") from reason
        with screen:
            return _measure(screen.app)


def _measure(app):
    for command in (BrushDown(*STROKE[0]), *(BrushMove(*point) for point in STROKE), BrushUp()):
        app.send(command)

    def frames(count):
        for _ in range(count):
            app.frame(STEP)
        app.window.screenshot()  # waits for the rasteriser's threads

    frames(POUR_FRAMES)
    costs = [cpu_ms(lambda: frames(FRAMES // 5)) / (FRAMES // 5) for _ in range(5)]
    attempt = app.game.world.wards.attempt
    assert attempt.puzzle.swarm.count == 300 and attempt.phase is Phase.RUNNING and app.dungeon
    return Result(median(costs), None, "CPU ms a frame", f"budget {BUDGET}")


BENCHMARKS = {"ward-frame": ward_frame}
