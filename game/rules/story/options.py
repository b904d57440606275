"""Choices as the game offers them. Tags on an Ink choice mark it as a place, a statement or an answer to one."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from game.ink import Choice, Line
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
M = TypeVar("M", bound=Mark)


@dataclass(frozen=True)
class Option:
    index: int  # among the runtime's choices
    id: str
    words: Phrase
    marks: tuple[Mark, ...]

    def mark(self, kind: type[M]) -> M | None:
        return next((mark for mark in self.marks if isinstance(mark, kind)), None)

    @property
    def in_testimony(self) -> bool:
        return any(isinstance(mark, Statement | Answer | Wrong) for mark in self.marks)


def phrase_of(text: Line | Choice) -> Phrase:
    if not text.slots:
        return Phrase(text.text.strip())
    return Phrase(text.template, {str(index): Phrase(slot) for index, slot in enumerate(text.slots)})
