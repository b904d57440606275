"""What happened at the table, one beat at a time, and how the log words it."""

from collections.abc import Sequence
from enum import Enum

from game.rules.base import Event
from game.rules.duel.auras import Element
from game.rules.phrase import Phrase, say


class BeatKind(Enum):
    """Each with its line in the log."""

    ROUND = say("Round {amount}")
    DREW = say("Cards drawn: {amount}")
    INKED = say("Ink gained: {amount}")
    USED = say("{who} uses {title}")
    PLAYED = say("{who} plays {title}")
    ACTED = say("{title} takes effect")
    STUNNED = say("{who} cannot act")
    BLOCKED = say("{who} blocks {amount}")
    HIT = say("{who} takes {amount}")
    MARKED = say("{who} is marked with {title}")
    REACTED = say("{title} strikes {who}")
    HEALED = say("{who} heals {amount}")
    SHIELDED = say("{who} gains {amount} shield")
    GAINED = say("{who} gains {title}")
    EXPIRED = say("{title} ends")
    SWAPPED = say("{who} steps forward")
    REFUTED = say("The record is refuted. {title}")
    IRRELEVANT = say("{title} refutes nothing here")
    DEFEATED = say("{who} falls")
    WON = say("The duel is won")
    LOST = say("The duel is lost")


ELEMENT_NAMES = {
    Element.PLAIN: say("no element"),
    Element.WOOD: say("wood"),
    Element.FIRE: say("fire"),
    Element.EARTH: say("earth"),
    Element.METAL: say("metal"),
    Element.WATER: say("water"),
}


class Beat(Event, frozen=True):
    what: BeatKind
    who: int  # a seat; for what concerns a whole side, its front fighter
    amount: int = 0
    element: Element = Element.PLAIN
    title: str = ""  # of the skill, card, reaction or status

    def line(self, names: Sequence[str]) -> Phrase:
        template = self.what.value.template
        title = ELEMENT_NAMES[self.element] if self.what is BeatKind.MARKED else Phrase(self.title)
        slots: dict[str, str | int | Phrase] = {"who": Phrase(names[self.who]), "amount": self.amount, "title": title}
        return Phrase(template, {name: value for name, value in slots.items() if f"{{{name}}}" in template})
