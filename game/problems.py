"""How a mistake in a user's file is told: where it is, what is wrong and what to do."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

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
        return f"{self.place}: {self.what}; {self.fix}" if self.fix else f"{self.place}: {self.what}"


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


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """The fix for an unknown name: the closest known one, or else `otherwise`, or else some of those allowed."""
    names = {name.casefold(): name for name in known}
    if close := get_close_matches(word.casefold(), names, n=1):
        return f"did you mean `{names[close[0]]}`?"
    if otherwise or not names:
        return otherwise
    listed = ", ".join(f"`{name}`" for name in sorted(names.values())[:MOST_LISTED])
    return f"allowed here: {listed}{', …' if len(names) > MOST_LISTED else ''}"
