"""How a mistake in a user's file is told: where it is, what is wrong and what to do."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import count

from msgspec import Struct


class Place(Struct, frozen=True, order=True, gc=False):
    """A spot in a file. Lines and columns count from 1; 0 means that it is not known.
    Every token has one, and a Struct is made many times faster than a frozen dataclass."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)

    def error(self, what: str, fix: str = "") -> "ContentError":
        return ContentError(Problem(self, what, fix))


@dataclass(frozen=True, slots=True, order=True)
class Problem:
    place: Place
    what: str
    fix: str = ""

    def __str__(self) -> str:
        what = "".join(map(_visible, self.what))
        return f"{self.place}: {what}; {self.fix}" if self.fix else f"{self.place}: {what}"


def _visible(letter: str) -> str:
    """A message quotes what was typed, and the mistake may be a character that does not show."""
    return letter if letter.isprintable() or letter in "\n\t" else f"<U+{ord(letter):04X}>"


class ContentError(Exception):
    """One or more problems in users' files. The command prints them and exits with 1."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class MissingEquipment(Exception):
    """The computer lacks something that the game needs. The message says what, and what to do."""


MOST_LISTED = 12
MOST_SUGGESTIONS = 50

_suggestions_made: ContextVar[Iterator[int] | None] = ContextVar("suggestions_made", default=None)


@contextmanager
def first_suggestions_only() -> Iterator[None]:
    """For a check that reports every mistake. Each suggestion searches all names, which for many is slow."""
    token = _suggestions_made.set(count(1))
    try:
        yield
    finally:
        _suggestions_made.reset(token)


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """The fix for an unknown name: the closest known one, or else `otherwise`, or else some of those allowed."""
    if (made := _suggestions_made.get()) and next(made) > MOST_SUGGESTIONS:
        return otherwise or "check its spelling"
    names = {name.casefold(): name for name in known}
    if close := get_close_matches(word.casefold(), names, n=1):
        return f"did you mean `{names[close[0]]}`?"
    if otherwise or not names:
        return otherwise
    listed = ", ".join(f"`{name}`" for name in sorted(names.values())[:MOST_LISTED])
    return f"allowed here: {listed}{', …' if len(names) > MOST_LISTED else ''}"
