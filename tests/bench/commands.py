"""Each command as a user runs it: in a new process, with an empty user folder."""

import os
import resource
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.packs import child
from game.packs.pack import base_folder
from tests.bench.campaign import TEN_LINES
from tests.bench.harness import Result

# In the arguments, {mod} is the last mod given or else a new one, and {mods} is a `--mod` for each that is given.
COMMANDS = {
    "help": "--help",
    "shot": "shot title -o shot.png {mods}",
    "run": "qa run ten.play {mods}",
    "run-junit": "qa run ten.play --junit junit.xml {mods}",
    "run-report": "qa run ten.play --report report {mods}",
    "replay": "qa replay failed/fails/bug.zip {mods}",
    "ink-play": "ink play {story}",
    "ink-explore": "ink explore {story} --seconds 0.5",
    "ward-solve": "ward solve base:FirstStroke {mods}",
    "mod-new": "mod new another",
    "mod-check": "mod check {mod} {mods}",
    "mod-pack": "mod pack {mod}",
    "mod-translate": "mod translate french fr {mods}",
    "mod-list": "mod list {mods}",
}
TOO_SLOW = 600


def inkhound(folder, arguments):
    """Gives the seconds by the clock, and those of CPU in the process and its children."""
    paths = os.pathsep.join(filter(None, [str(base_folder()), os.environ.get("PYTHONPATH")]))
    environment = os.environ | {"INKHOUND_HOME": str(folder / "home"), "PYTHONPATH": paths}
    began, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    subprocess.run(child.command(*arguments), cwd=folder, env=environment, check=True, timeout=TOO_SLOW, **quiet)
    return time.perf_counter() - began, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used


def once(name, mods, folder):
    given = [word for mod in mods for word in ("--mod", str(mod.absolute()))]
    (folder / "ten.play").write_text(TEN_LINES)
    (folder / "french").mkdir()
    if "{mod}" in COMMANDS[name] and not mods:
        inkhound(folder, ["mod", "new", "new"])
    if name == "replay":
        (folder / "fails.play").write_text(TEN_LINES + "expect mode == duel\n")
        with suppress(subprocess.CalledProcessError):
            inkhound(folder, ["qa", "run", "fails.play", "--report", "failed", *given])
    names = {"mod": mods[-1].absolute() if mods else "new", "story": base_folder() / "narrative" / "main.ink"}
    words = COMMANDS[name].split()
    return inkhound(
        folder, [each for word in words for each in (given if word == "{mods}" else [word.format(**names)])]
    )


def cold(name, mods=(), rounds=3):
    costs = []
    for _ in range(rounds):
        with TemporaryDirectory() as folder:
            costs.append(once(name, mods, Path(folder)))
    wall, cpu = map(median, zip(*costs, strict=True))
    return Result(cpu, None, "CPU s", f"{wall:.2f} s by the clock{'; no bytecode is kept' * sys.dont_write_bytecode}")


BENCHMARKS = {f"cold-{name}": partial(cold, name) for name in COMMANDS}
