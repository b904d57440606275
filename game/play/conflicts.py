"""Where one mod undoes another's work. Setting the same value, or changing a mod that one needs, is no conflict."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from game.problems import ContentError
from game.rules.content import Content
from game.rules.phrase import Phrase, say
from game.scroll import overrides


@dataclass(frozen=True)
class Conflict:
    subject: str  # an asset's id, or an attribute of a definition
    loser: str
    winner: str

    @property
    def words(self) -> Phrase:
        return say("{subject}: {winner} overrides {loser}", subject=self.subject, winner=self.winner, loser=self.loser)


def conflicts(content: Content) -> list[Conflict]:
    needs = {pack.name: {need.name for need in pack.manifest.needs} for pack in content.packs.order}
    return [each for each in dict.fromkeys(_overlaps(content)) if each.loser not in {each.winner, *needs[each.winner]}]


def _overlaps(content: Content) -> Iterator[Conflict]:
    for *losers, winner in content.packs.clashes():
        for loser in losers:
            with suppress(ContentError):
                if loser.read() != winner.read():
                    yield Conflict(winner.id, loser.pack, winner.pack)
    for old, new in overrides(content.library.changes):
        yield Conflict(f"{new.ref.partition(':')[2]}.{new.word}", old.pack, new.pack)
