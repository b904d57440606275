"""Headless scripts, as `inkhound qa run` plays them: the longest against real time, and a short one from cold."""

import gc
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.collector import seldom_collecting
from game.packs import child
from game.qa.runner import run_script
from game.qa.setup import Setup
from game.rules.base import TICKS_A_SECOND
from tests.bench.harness import Result

PLAYTHROUGHS = Path(__file__).parent.parent / "playthroughs"
TEN_LINES = """new seed=7
expect mode == floor
steer north 3
advance until choices
choose 1
advance until end
save slot1
load slot1
expect floor.followed == true
expect story.evidence.count == 0
"""


@seldom_collecting()
def played(script):
    """Gives the outcome, and the CPU seconds from the first step and from before the content was read.
    As in the command, a script starts with no garbage, and its own is left for the end of the process."""
    gc.collect()
    marks, start = [], time.process_time()
    outcome = run_script(script, Setup(), lambda step: marks or marks.append(time.process_time()))
    if not outcome.passed:
        raise RuntimeError(outcome.failure)
    return outcome, time.process_time() - marks[0], time.process_time() - start


def campaign():
    """The cost takes in every tick, the story, recording, autosaves and the duel bot's thinking."""
    longest = max((played(script)[0] for script in PLAYTHROUGHS.glob("*.play")), key=lambda outcome: outcome.ticks)
    _, steps, whole = zip(*(played(longest.script) for _ in range(5)), strict=True)
    real = longest.ticks / TICKS_A_SECOND
    note = f"{longest.script.name} against real time; {real / median(whole):.0f}× with reading the content"
    return Result(median(steps), real, "CPU s", note)


def cold():
    with TemporaryDirectory() as folder:
        Path(folder, "ten.play").write_text(TEN_LINES)
        costs = []
        for _ in range(7):
            start = time.perf_counter()
            subprocess.run(child.command("qa", "run", f"{folder}/ten.play"), check=True, capture_output=True)
            costs.append(time.perf_counter() - start)
    return Result(median(costs), None, "wall s", "a ten-line script in a new process; budget 1")


BENCHMARKS = {"campaign": campaign, "script-cold": cold}
