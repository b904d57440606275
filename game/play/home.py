"""The user folder, and JSON files in it that carry a format version and are never left half written."""

import os
import tempfile
from pathlib import Path
from typing import TypeVar

import msgspec
import platformdirs

from game.packs import File
from game.problems import ContentError

T = TypeVar("T")


def user_folder() -> Path:
    return Path(os.environ.get("INKHOUND_HOME") or platformdirs.user_data_path("Inkhound", appauthor=False))


class TooNew(ContentError):
    """A later release wrote the file, so this one must leave it alone."""


class _Versioned(msgspec.Struct):
    format: int


def read_json(path: Path, kind: type[T], newest_format: int) -> T:
    file = File.loose(path)
    text = file.text()
    try:
        if (found := msgspec.json.decode(text, type=_Versioned).format) > newest_format:
            raise TooNew(*file.error(f"has format {found}, from a newer Inkhound", "update the game").problems)
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise file.error(f"is damaged ({error})") from error


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the process dies, the file holds either all of the old bytes or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
