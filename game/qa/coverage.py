"""What of the content a run has met: story lines shown, wards won, floors walked and cards played."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.qa.player import Player
from game.rules.base import Command, Event
from game.rules.content import Content
from game.rules.duel.kinds import Card
from game.rules.duel.moves import PlayCard
from game.rules.dungeon.floor import Floor
from game.rules.phrase import Phrase
from game.rules.story.events import TextRead
from game.rules.ward.events import WardWon
from game.rules.ward.level import Ward

LINES, WARDS, FLOORS, CARDS = "Story lines", "Wards", "Floors", "Cards"


@dataclass(frozen=True)
class Item:
    id: str
    group: str  # its file or pack
    label: str


def everything(content: Content) -> dict[str, list[Item]]:
    lines = sorted(content.program.lines.items(), key=lambda pair: pair[1].place)
    items = {LINES: [Item(id, line.place.file, f"{line.place.line}: {line.template}") for id, line in lines]}
    for name, kind in ((WARDS, Ward), (FLOORS, Floor), (CARDS, Card)):
        items[name] = [Item(block.ref, block.ref.partition(":")[0], block.name) for block in content.library.all(kind)]
    return items


class Coverage:
    def __init__(self, player: Player) -> None:
        self.met: dict[str, set[str]] = {LINES: set(), WARDS: set(), FLOORS: set(), CARDS: set()}
        self._player = player
        player.session.events.connect(self._hear)
        player.sent.connect(self._note)

    def look(self) -> None:
        if not self._player.started:
            return
        world = self._player.world
        offered = [option.words for option in (*world.story.options, *world.story.hearing.statements)]
        for words in offered + [entry.words for entry in world.state.story.backlog[-8:]]:
            self.met[LINES].update(_ids(words))
        if visit := world.dungeon.visit:
            self.met[FLOORS].add(visit.floor.ref)

    def _note(self, command: Command) -> None:
        if isinstance(command, PlayCard):
            self.met[CARDS].add(command.card)
        self.look()

    def _hear(self, event: Event) -> None:
        if isinstance(event, TextRead):
            self.met[LINES].add(event.id)
        elif isinstance(event, WardWon):
            self.met[WARDS].add(event.ward)


def _ids(phrase: Phrase) -> Iterator[str]:
    """Each glued piece, and each branch inside a line, has an id of its own."""
    yield phrase.context
    for slot in phrase.slots.values():
        if isinstance(slot, Phrase):
            yield from _ids(slot)
