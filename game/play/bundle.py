"""The bug bundle: one zip with all that is needed to see a problem again, and nothing that names the player."""

import io
import platform
import re
import sys
import traceback
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Protocol
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from game import __version__
from game.play.home import log_file, write_atomically
from game.play.recording import Take
from game.play.session import Session

FORMAT = 1
REPLAY = "replay.json"
PLATFORM = f"{sys.platform} {platform.machine()}"


class Camera(Protocol):
    @property
    def graphics(self) -> str: ...

    def picture(self) -> bytes: ...


class Replay(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    release: str = __version__
    platform: str = PLATFORM
    mods: dict[str, str] = {}  # as in a save
    crash: str = ""  # the error that stopped the game, if one did
    takes: list[Take]


def new_bundle_path(home: Path) -> Path:
    stem = f"bug-{datetime.now():%Y%m%d-%H%M%S}"
    paths = (home / "bugs" / f"{stem}{f'-{number}' if number else ''}.zip" for number in count())
    return next(path for path in paths if not path.exists())


def write_bundle(path: Path, session: Session, camera: Camera | None, error: BaseException | None = None) -> None:
    """Raises OSError. After a crash the state may be half changed, so what cannot be read is left out."""
    game = session.game
    if game and not error:
        game.recording.checkpoint(game.world)
    crash = "".join(traceback.format_exception_only(error)).strip() if error else ""
    mods = session.content.mods if session.recordings else {}
    takes = [recording.take() for recording in session.recordings]
    texts = {
        REPLAY: msgspec.json.encode(Replay(mods=mods, crash=crash, takes=takes)).decode(),
        "settings.json": _pretty(session.settings),
        "system.json": _pretty(_system(session, camera.graphics if camera else "")),
        "log.txt": "",
    }
    with suppress(OSError):
        texts["log.txt"] = log_file(session.home).read_text(encoding="utf-8", errors="replace")
    if error:
        texts["crash.txt"] = "".join(traceback.format_exception(error))
    if game:
        with suppress(Exception):
            texts["save.json"] = session.capture(game)().decode()
    private = _any_of([Path.home(), session.home.absolute(), session.home.resolve()])
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as bundle:
        for name, text in texts.items():
            bundle.writestr(name, private.sub("~", text).encode(errors="replace"))
        if camera:
            bundle.writestr("screenshot.png", camera.picture())
    write_atomically(path, packed.getvalue())


def _system(session: Session, graphics: str) -> dict[str, object]:
    import numpy
    import pymunk

    return {
        "inkhound": __version__,
        "system": f"{platform.system()} {platform.release()} {platform.machine()}",
        "python": platform.python_version(),
        "numpy": numpy.__version__,
        "pymunk": pymunk.version,
        "gpu": graphics,
        "mods": {pack.name: pack.manifest.version for pack in session.packs.order[1:]},
    }


def _pretty(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value).decode())


def _any_of(folders: Iterable[Path]) -> re.Pattern[str]:
    """Matches the folders with either slash, and with backslashes doubled as in JSON. The longest goes first."""
    named = sorted({str(folder) for folder in folders if len(folder.parts) > 1}, key=len, reverse=True)
    patterns = (r"(?:/|\\+)".join(map(re.escape, re.split(r"[/\\]", folder))) for folder in named)
    return re.compile("|".join(patterns) or "(?!)", re.IGNORECASE)
