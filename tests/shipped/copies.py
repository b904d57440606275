"""A copy of the game as a player has it: somewhere else, with none of this machine's environment."""

import os
import shutil
import subprocess
import sys
import tarfile
from dataclasses import dataclass, field
from pathlib import Path
from zipfile import ZipFile

from game import __version__

ROOT = Path(__file__).parents[2]
DOWNLOADS = ROOT / "build/out/downloads"
CONTENT_FOLDERS = ("audio", "levels", "models", "narrative", "shaders")
AWKWARD = "墨犬 的 folder"
LONGEST_RUN = 900
# Root can write to a read-only folder, so the game is then run as someone who cannot.
PLAYER = (
    {"user": "nobody", "group": "nogroup", "extra_groups": []} if sys.platform == "linux" and not os.geteuid() else {}
)


@dataclass(frozen=True)
class Copy:
    command: list[str | Path]
    content: Path
    desk: Path  # where it is run from; the playthroughs are there
    env: dict[str, str] = field(default_factory=dict)
    user: dict = field(default_factory=dict)

    def start(self, *arguments, **env):
        return subprocess.Popen(
            [*self.command, *arguments],
            cwd=self.desk,
            env=self.env | {name: str(value) for name, value in env.items()},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            **self.user,
        )

    def run(self, *arguments, status=0, **env):
        """Gives what it printed."""
        return finish(self.start(*arguments, **env), status)

    def write(self, name, text):
        (self.desk / name).write_text(text, "utf-8")
        return name


def finish(process, status=0, timeout=LONGEST_RUN):
    try:
        printed, _ = process.communicate(timeout=timeout)
    finally:
        process.kill()
    assert process.returncode == status, printed
    assert "Traceback" not in printed, printed
    return printed


def new_desk(parent):
    desk = parent / "書桌 desk"
    shutil.copytree(ROOT / "tests/playthroughs", desk)
    shutil.copy(ROOT / "tests/screens/every_scene.play", desk)
    desk.chmod(0o777)
    return desk


def download(ending):
    path = DOWNLOADS / f"inkhound-{__version__}-{ending}"
    assert path.is_file(), f"{path} is missing; run `setup.py bdist_apps` first"
    return path


def unpack(archive, parent):
    """Gives the game's folder, with everything in it read-only."""
    folder = parent / AWKWARD
    if archive.suffix == ".zip":
        with ZipFile(archive) as opened:
            for entry in opened.infolist():
                Path(opened.extract(entry, folder)).chmod(entry.external_attr >> 16)
    else:
        with tarfile.open(archive) as opened:
            opened.extractall(folder, filter="tar")
    for path in folder.rglob("*"):
        path.chmod(path.stat().st_mode & 0o555)
    return folder / "Inkhound"


def content_in(folder):
    files = (path for name in CONTENT_FOLDERS for path in (folder / name).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.stat().st_size for path in files}
