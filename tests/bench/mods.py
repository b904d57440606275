"""What 100 installed mods with 5,000 files add to a second start, from a new process to the title's first frame."""

import os
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.cli import mod_new
from game.packs import Kind, Packs
from game.qa.files import write_file
from tests.bench.harness import Result, interleave

MODS, FILES = 100, 50
BUDGET_S = 1
START = """
import sys
from game.play.home import user_folder
from game.play.session import Session
from game.qa.screen import Screen
from game.scenes.launch import jump
with Screen(Session(user_folder()), (320, 180), lambda app: jump(app, "title")) as screen:
    screen.app.reloader.watch()
    screen.draw()
    assert len(screen.app.session.packs.order) == int(sys.argv[1])
"""


def install(home):
    """Each has a manifest, a floor, a talk, a patch and pictures."""
    picture = Packs.load().need(Kind.IMAGE, "models/sprites/smudge").read()
    for number in range(MODS):
        files = {
            "mod.toml": f'version = "1"\nneeds = ["mod{number // 2}"]' if number else "",
            "levels/cellar.scroll": mod_new.FLOOR,
            "levels/patch.scroll": f"patch card WillowSwitch {{ price {number % 9}; }}",
            "narrative/intro.ink": mod_new.STORY,
        }
        pictures = {f"models/sprites/mod{number}_{n}.png": picture for n in range(FILES - len(files))}
        for path, data in ({path: text.encode() for path, text in files.items()} | pictures).items():
            write_file(home / "mods" / f"mod{number}" / path, data)


def start(home, packs):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, "-c", START, str(packs)], env=os.environ | {"INKHOUND_HOME": home}, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def mods_100():
    with TemporaryDirectory() as modded, TemporaryDirectory() as plain:
        install(Path(modded))
        start(modded, MODS + 1)
        with_mods, without = interleave(lambda: start(modded, MODS + 1), lambda: start(plain, 1), rounds=3)
    note = f"added to {without:.2f} s by {MODS} mods of {FILES} files; budget {BUDGET_S} s"
    return Result(with_mods - without, None, "s", note)


BENCHMARKS = {"mods-100": mods_100}
