"""One file of a pack, and the kinds of file that the game reads."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from unicodedata import normalize
from zipfile import BadZipFile

from game.problems import ContentError, Place

LARGEST_FILE = 64 * 2**20
UNREADABLE = (OSError, BadZipFile, zlib.error, RuntimeError, EOFError, ValueError)  # from a disk, or a damaged zip


class Kind(Enum):
    """Files of one kind stand in for each other: a mod's PNG replaces the base game's JPEG."""

    IMAGE = (".png", ".jpg", ".jpeg", ".svg")
    MODEL = (".glb", ".gltf")
    BUFFER = (".bin",)  # the arrays of a .gltf
    SOUND = (".ogg", ".wav", ".flac")
    FONT = (".ttf", ".otf", ".ttc", ".woff")
    SHADER = (".glsl", ".vert", ".frag")
    INK = (".ink",)
    SCROLL = (".scroll",)
    TRANSLATION = (".po",)


_KINDS = {suffix: kind for kind in Kind for suffix in kind.value}


def suffix_of(path: str) -> str:
    return "." + path.rpartition(".")[2].casefold()


def kind_of(path: str) -> Kind | None:
    return _KINDS.get(suffix_of(path))


def folded(name: str) -> str:
    """The form in which paths are compared. macOS writes an accent apart from its letter."""
    return normalize("NFC", name).casefold()


def id_of(path: str) -> str:
    """What content calls a file: its path in lower case, less the suffix. A shader's suffix is part of its name."""
    path = folded(path)
    return path if kind_of(path) is Kind.SHADER else path.rpartition(".")[0]


@dataclass(frozen=True, slots=True)
class File:
    pack: str
    path: str  # inside the pack, with forward slashes
    label: str  # as messages name it
    fetch: Callable[[int], bytes] = field(repr=False, compare=False)  # at most that many bytes

    @classmethod
    def loose(cls, path: Path) -> "File":
        """A file that belongs to no pack, such as one named on the command line."""
        return cls("", path.name, str(path), lambda most: read_at_most(path, most))

    @property
    def id(self) -> str:
        return id_of(self.path)

    def read(self) -> bytes:
        try:
            data = self.fetch(LARGEST_FILE + 1)
        except UNREADABLE as error:
            cause = getattr(error, "strerror", None) or error
            raise self.error(f"cannot be read ({cause})", "check that the file is there and whole") from error
        if len(data) > LARGEST_FILE:
            raise self.error(f"is larger than {LARGEST_FILE >> 20} MB", "make it smaller or split it")
        return data

    def read_as(self, signatures: tuple[bytes, ...], formats: str) -> bytes:
        """Decoders go by a file's first bytes and not its name, and they know more formats than a pack may hold."""
        if not (data := self.read()).startswith(signatures):
            raise self.error(f"is not really {formats}", "export it as one; changing its name is not enough")
        return data

    def text(self) -> str:
        """The file as UTF-8, without a byte-order mark and with Unix line ends."""
        try:
            return self.read().decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise self.error("is not UTF-8 text", "save it as UTF-8", line) from error

    def error(self, what: str, fix: str = "", line: int = 0) -> ContentError:
        return Place(self.label, line).error(what, fix)


def read_at_most(path: Path, most: int) -> bytes:
    with path.open("rb") as stream:
        return stream.read(min(most, path.stat().st_size + 1))
