"""What the player has ever done, across all games. It only grows."""

from msgspec import Struct

from game.rules.base import Event
from game.rules.story.events import EndingReached, PictureSeen, TextRead
from game.rules.ward.events import WardWon

FORMAT = 1


class Profile(Struct, kw_only=True):
    format: int = FORMAT
    stars: dict[str, int] = {}
    read: set[str] = set()  # ids of lines read and choices taken
    pictures: set[str] = set()
    endings: set[str] = set()

    def note(self, event: Event) -> None:
        match event:
            case TextRead(id):
                self.read.add(id)
            case PictureSeen(id):
                self.pictures.add(id)
            case EndingReached(ending):
                self.endings.add(ending)
            case WardWon(ward, stars):
                self._earn(ward, stars)

    def absorb(self, other: "Profile") -> None:
        self.read |= other.read
        self.pictures |= other.pictures
        self.endings |= other.endings
        for ward, stars in other.stars.items():
            self._earn(ward, stars)

    def _earn(self, ward: str, stars: int) -> None:
        self.stars[ward] = max(stars, self.stars.get(ward, 0))
