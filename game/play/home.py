"""The user folder, and how a file in it is written so that it is never left half done."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs


def user_folder() -> Path:
    return Path(os.environ.get("INKHOUND_HOME") or platformdirs.user_data_path("Inkhound", appauthor=False))


def log_file(home: Path) -> Path:
    return home / "logs" / "inkhound.log"


def write_atomically(
    path: Path, data: bytes, make_way: Callable[[], object] = lambda: None, *, durable: bool = True
) -> None:
    """The new bytes are whole and on the disk before `make_way` is called, and only then take the file's name.
    A write that is not `durable` does not wait for the disk, so a power cut may lose it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(data)
            if durable:
                stream.flush()
                os.fsync(handle)
        make_way()
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
