"""What a floor tells its views. `piece` is a piece's id."""

from game.rules.base import Event
from game.rules.dungeon.layout import Point
from game.rules.phrase import Phrase


class PieceChanged(Event, frozen=True):
    piece: str


class Switched(PieceChanged, frozen=True):
    on: bool


class Shifted(PieceChanged, frozen=True):
    """A block was pushed, or a mirror turned."""


class ClipPlayed(Event, frozen=True):
    piece: str
    clip: str


class Remarked(Event, frozen=True):
    words: Phrase


class UseFailed(Remarked, frozen=True):
    """Why something would not work."""


class Hinted(Event, frozen=True):
    words: Phrase
    grade: int
    grades: int
    trail: tuple[Point, ...]  # the way there, with the plainest hint


class Hooded(Event, frozen=True):
    pass


class Sniffed(Event, frozen=True):
    pass


class Barked(Event, frozen=True):
    pass


class RoomReset(Event, frozen=True):
    pass
