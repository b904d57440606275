"""What a floor tells its views. `piece` is a piece's id."""

from dataclasses import dataclass

from game.rules.base import Event
from game.rules.dungeon.layout import Point
from game.rules.phrase import Phrase


@dataclass(frozen=True)
class PieceChanged(Event):
    piece: str


@dataclass(frozen=True)
class Switched(PieceChanged):
    on: bool


@dataclass(frozen=True)
class Shifted(PieceChanged):
    """A block was pushed, or a mirror turned."""


@dataclass(frozen=True)
class ClipPlayed(Event):
    piece: str
    clip: str


@dataclass(frozen=True)
class Remarked(Event):
    words: Phrase


@dataclass(frozen=True)
class UseFailed(Remarked):
    """Why something would not work."""


@dataclass(frozen=True)
class Hinted(Event):
    words: Phrase
    grade: int
    grades: int
    trail: tuple[Point, ...]  # the way there, with the plainest hint


@dataclass(frozen=True)
class Hooded(Event):
    pass


@dataclass(frozen=True)
class Sniffed(Event):
    pass


@dataclass(frozen=True)
class Barked(Event):
    pass


@dataclass(frozen=True)
class RoomReset(Event):
    pass
