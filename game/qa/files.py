"""Writes what the commands leave behind, and says so plainly where it cannot."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.problems import Place


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise Place(str(path)).error(f"cannot be written ({error.strerror})") from error


def write_file(path: Path, data: bytes | str) -> None:
    with writing(path):
        path.write_bytes(data.encode(errors="replace") if isinstance(data, str) else data)
