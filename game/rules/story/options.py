"""Choices as the game offers them. Tags on an Ink choice mark it as a place, a statement or an answer to one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from game.ink import Part
from game.rules.base import Effect
from game.rules.phrase import Phrase
from game.rules.story.schema import Evidence, Person, Site
from game.scroll import Handle, Text

if TYPE_CHECKING:
    from game.rules.world import World


class Mark(Effect):
    def apply(self, world: "World") -> None:
        """Ink repeats a choice's tags on the line that it prints, where a mark means nothing."""


@dataclass(frozen=True)
class AtPlace(Mark, name="place"):
    """Puts the choice on the map."""

    place: Handle[Site]


@dataclass(frozen=True)
class Refuse(Mark):
    """Shows the choice but refuses it, saying why."""

    why: Text


@dataclass(frozen=True)
class Statement(Mark):
    """Makes the choice a piece of testimony. Pressing the statement takes it."""

    witness: Handle[Person]


@dataclass(frozen=True)
class Answer(Mark, name="present"):
    """Hides the choice. It is taken by presenting this evidence against the statement above it."""

    evidence: Handle[Evidence]


@dataclass(frozen=True)
class Wrong(Mark):
    """Hides the choice. It is taken by presenting any other evidence, unless that uses up the last credibility."""


MARKS: tuple[type[Mark], ...] = (AtPlace, Refuse, Statement, Answer, Wrong)
DETOUR = -1  # the index of a place that has a knot of its own, and no Ink choice
M = TypeVar("M", bound=Mark)


@dataclass(frozen=True)
class Option:
    index: int  # among the runtime's choices, or DETOUR
    id: str
    words: Phrase
    marks: tuple[Mark, ...]

    def mark(self, kind: type[M]) -> M | None:
        return next((mark for mark in self.marks if isinstance(mark, kind)), None)

    @property
    def in_testimony(self) -> bool:
        return any(isinstance(mark, Statement | Answer | Wrong) for mark in self.marks)


def phrase_of(parts: Sequence[Part | str]) -> Phrase:
    """Each glued piece and each branch inside a line stays a phrase of its own, to be translated by itself."""
    slots = [_slot(part) if isinstance(part, Part) else part for part in parts]
    if len(slots) == 1 and isinstance(slots[0], Phrase):
        return slots[0]
    return Phrase(
        "".join(f"{{{index}}}" for index in range(len(slots))), {str(index): slot for index, slot in enumerate(slots)}
    )


def _slot(part: Part) -> Phrase:
    if not part.slots:
        return Phrase(part.template.replace("{{", "{").replace("}}", "}"), context=part.id)
    return Phrase(part.template, {str(index): phrase_of(slot) for index, slot in enumerate(part.slots)}, part.id)
