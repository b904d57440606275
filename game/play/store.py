"""A JSON file that carries a format version, keeps its previous copy, and is never lost to a write."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from game.packs import File
from game.play.home import write_atomically
from game.problems import ContentError

T = TypeVar("T")
U = TypeVar("U")


class TooNew(ContentError):
    """A later release wrote the file, so this one neither reads nor replaces it."""


class _Versioned(msgspec.Struct):
    format: int = 1


def refuse_newer(file: File, json: str | bytes, newest_format: int) -> None:
    """Reads the format alone, since the rest of a newer file may not decode."""
    if (found := msgspec.json.decode(json, type=_Versioned).format) > newest_format:
        raise TooNew(*file.error(f"has format {found}, from a newer Inkhound", "update the game").problems)


class Store(Generic[T]):
    def __init__(self, path: Path, kind: type[T], newest_format: int, *, durable: bool = True) -> None:
        self.path, self._kind, self._newest_format, self._durable = path, kind, newest_format, durable
        self.previous = path.with_suffix(".previous")
        self.damaged = path.with_suffix(".damaged")
        self._own: bytes | None = None

    @property
    def exists(self) -> bool:
        return self.path.exists() or self.previous.exists()

    @property
    def written(self) -> int:
        """When, in nanoseconds; 0 for never."""
        for path in (self.path, self.previous):
            with suppress(OSError):
                return path.stat().st_mtime_ns
        return 0

    @property
    def is_own(self) -> bool:
        """The file is just as this store last wrote it, which is far cheaper to know than that it decodes."""
        with suppress(OSError):
            return self._own is not None and self.path.read_bytes() == self._own
        return False

    def read(self) -> tuple[T, ContentError | None]:
        """The value, and what was wrong with the file if it had to come from the previous copy."""
        return self.read_as(self._kind)

    def read_as(
        self, kind: type[U], check: Callable[[U], object] = lambda value: None
    ) -> tuple[U, ContentError | None]:
        """`kind` may be a part of the whole. `check` may reject a value by raising ContentError."""
        try:
            return self._decode(self.path, kind, check), None
        except TooNew:
            raise
        except ContentError as error:
            with suppress(ContentError):
                return self._decode(self.previous, kind, check), error
            raise

    def write(self, value: T) -> None:
        self.write_json(msgspec.json.encode(value))

    def write_json(self, data: bytes) -> None:
        """Raises OSError or TooNew, and then what was stored can still be read."""
        if data != self._own or not self.is_own:
            write_atomically(self.path, data, self._make_way, durable=self._durable)
            self._own = data

    def delete(self) -> None:
        for path in (self.previous, self.path):
            path.unlink(missing_ok=True)

    def _make_way(self) -> None:
        """A damaged file must not become the previous copy, which may be the only good one. It is set aside."""
        with suppress(FileNotFoundError):  # there was none, or another running copy of the game has just moved it
            try:
                if not self.is_own:
                    self._decode(self.path, self._kind, lambda value: None)
            except TooNew:
                raise
            except ContentError as error:
                if isinstance(error.__cause__, OSError):  # unreadable for now, which is not damaged
                    raise error.__cause__ from None
                self.path.replace(self.damaged)
            else:
                self.path.replace(self.previous)

    def _decode(self, path: Path, kind: type[U], check: Callable[[U], object]) -> U:
        file = File.loose(path)
        text = file.text()
        try:
            refuse_newer(file, text, self._newest_format)
            value = msgspec.json.decode(text, type=kind)
            check(value)
        except (msgspec.DecodeError, RecursionError) as error:
            raise file.error(f"is damaged ({error})") from error
        except TooNew:
            raise
        except ContentError as error:
            raise file.error(f"cannot be used: {error.problems[0].what}") from error
        return value
