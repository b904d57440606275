"""Each kind of trouble is planted, found, cut down, and then shown by the script that the bot wrote."""

import mmap
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.qa.driver import Driver
from game.qa.runner import STEPS, run_script
from game.qa.script import read_script
from game.qa.setup import Setup
from game.qa.soak import memory, run
from game.qa.soak.run import Soak
from game.qa.soak.shrink import shrink
from game.rules.story.commands import RollBack
from game.rules.story.rules import StoryRules
from game.rules.world import World

HALL = """=== hall
A hall.
+ [Look round] Dust. -> hall
+ [Sit] A bench. -> hall
+ [Go down] -> pit
+ [Leave] -> DONE
= pit
A pit.
+ [Shout] An echo. -> pit
+ [Climb] -> {}
"""
CELL = '''define floor { title "Cell"; map """
  #######
  #L.@.P#
  ###G###
  #..>..#
  #######
"""; gate "G" as Gate; stairs ">" as Out;
lever "L" { on pull { :open(Gate); } } as Lever;
prop "P" { model urn; on use { :close(Gate); :hide(Lever); } } as Trap; } as Cell;'''


@pytest.fixture
def soak(desk, mod, monkeypatch):
    """Gives the steps of the first finding, after checking that they fail as a script, or None."""
    monkeypatch.setattr(run, "STEPS_A_GAME", 40)

    def soak(start="start story hall", climb="hall", games=6):
        story = HALL.format(climb)
        setup = Setup(mods=(mod({"narrative/hall.ink": story, "levels/cell.scroll": CELL}).relative_to(desk),))
        monkeypatch.setattr(run, "opening", lambda random, content: [start])
        soak = Soak(setup, seed=1)
        if found := next(soak.run(lambda: soak.games < games), None):
            finding = soak.shrunk(found)
            Path("found.play").write_text(finding.script(setup), encoding="utf-8")
            assert finding.told.split("\n")[0] in run_script(Path("found.play"), setup).failure
            return finding.kind, [line.text for line in read_script(Path("found.play"), STEPS)]
        return None

    return soak


def test_a_sound_game_gives_no_finding(soak):
    assert soak() is None


def test_a_planted_crash_is_caught(soak, monkeypatch):
    roll_back = RollBack.run
    monkeypatch.setattr(RollBack, "run", lambda self, world: 1 / (not world.story.rollback) and roll_back(self, world))
    kind, steps = soak()
    assert (kind, len(steps), steps[-1]) == ("crash", 3, "roll back")


def test_a_planted_soft_lock_in_a_story_is_caught(soak):
    assert soak(climb="hall.pit") == ("lock", ["start story hall", "choose 3", "check progress"])


def test_a_planted_soft_lock_on_a_floor_is_caught(soak):
    kind, steps = soak("start floor Cell")
    assert (kind, steps[0], len(steps) <= 4, steps[-1]) == ("lock", "start floor Cell", True, "check progress")


def test_a_planted_leak_is_caught(soak, monkeypatch):
    kept, choose = [], StoryRules.choose
    monkeypatch.setattr(StoryRules, "choose", lambda self, number: kept.append([number]) or choose(self, number))
    kind, steps = soak()
    assert (kind, len(steps), "choose" in steps[1], steps[2]) == ("leak", 3, True, "check leaks"), steps


def test_a_load_that_forgets_something_is_caught(soak, monkeypatch):
    monkeypatch.setattr(World, "mend", lambda self: setattr(self.state.story, "backlog", ()))
    assert soak() == ("save", ["start story hall", "check save"])


def test_a_floor_with_a_way_out_passes(mod):
    with Driver([mod({"levels/cell.scroll": CELL})]) as game:
        game.do("start floor Cell")
        game.do("check progress")


def test_shrinking_keeps_only_the_lines_that_matter():
    lines = [str(number) for number in range(200)]
    assert shrink(lines, lambda kept: {"17", "18", "140"} <= set(kept), 60) == ["0", "17", "18", "140", "199"]


HANGING = """
from game.cli.main import main
from game.qa.soak import run
from game.rules.story.commands import RollBack
from threading import Event

run.Soak._improvise = lambda *_: ["setting captions true", "new empty", "roll back"]
RollBack.run = lambda self, world: Event().wait()
main(["qa", "soak", "--timeout", "1"])
"""


def test_a_hang_ends_the_run_and_leaves_the_script_so_far(tmp_path):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(
        [sys.executable, "-c", HANGING], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert (done.returncode, "hang-0.play: its last step hung for 1 s" in done.stdout) == (1, True), done.stderr
    assert [line.text for line in read_script(tmp_path / "soak/hang-0.play", STEPS)][-2:] == [
        "try new empty",
        "try roll back",
    ]


def test_resident_memory_is_told_by_the_minute_and_by_the_quarter(tmp_path, monkeypatch):
    told, now = [], [0]
    monkeypatch.setattr(memory, "STATISTICS", statistics := tmp_path / "statm")
    monkeypatch.setattr(memory, "monotonic", lambda: now[0])
    log = memory.MemoryLog(told.append)
    for now[0], megabytes in ((1, 100), (30, 400), (61, 200), (121, 210), (241, 220)):
        statistics.write_text(f"9 {megabytes * 2**20 // mmap.PAGESIZE} 9")
        log.sample()
    log.sum_up()
    assert told[0] == "minute 1: 200 MB resident, from 100 to 400"
    assert told[-1] == "resident memory: at most 400 MB; in each quarter of the run, 200, 210, 220, 220"
