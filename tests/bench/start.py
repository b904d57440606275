"""Starts the Linux download with an empty user folder and shader cache, and watches the screen by the wall clock."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from tests.bench.harness import Result, Unavailable
from tests.shipped.copies import DOWNLOADS, Copy, unpack
from tests.shipped.desktop import HEIGHT, virtual_display

ROUNDS = 5
PATIENCE = 30
RING, BESIDE_RING = HEIGHT // 2 - 45, HEIGHT // 4  # rows of the screen


def seconds_to_start(folder):
    """Until the ring shows, and until the title's second frame, before which the title has read the keys."""
    with virtual_display() as display, TemporaryDirectory() as home:
        began = perf_counter()

        def changed(row):
            before = display.row(row)
            while display.row(row).replace(b"\xff", b"\0") == before.replace(b"\xff", b"\0"):
                if perf_counter() - began > PATIENCE:
                    raise TimeoutError("the game did not reach its title")
                sleep(0.004)
            return perf_counter() - began

        with Copy([folder / "inkhound"], folder, Path(home)).start(DISPLAY=display.name, HOME=home) as game:
            try:
                first_frame, _, title = changed(RING), changed(BESIDE_RING), changed(BESIDE_RING)
            finally:
                game.kill()
    return first_frame, title


def start():
    archive = next(DOWNLOADS.glob("*-linux-x64.tar.gz"), None)
    if not archive or not shutil.which("Xvfb"):
        raise Unavailable("needs Xvfb, and the Linux download from `setup.py bdist_apps`")
    with TemporaryDirectory() as top:
        folder = unpack(archive, Path(top))
        first_frame, title = map(median, zip(*(seconds_to_start(folder) for _ in range(ROUNDS)), strict=True))
    return Result(title, None, "s", f"to the title, budget 1.5 s; first frame at {first_frame:.2f} s, budget 0.5 s")


BENCHMARKS = {"start": start}
