"""The kinds that stay in play and listen for events: statuses, summons and skills."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Annotated, ClassVar, NamedTuple

from game.problems import Problem
from game.scroll import Attr, Definition, Handler, Library, Text, unheard_events


class Element(Enum):
    PLAIN = "plain"
    WOOD = "wood"
    FIRE = "fire"
    EARTH = "earth"
    METAL = "metal"
    WATER = "water"


class Trigger(Enum):
    ENTER = "enter"
    USE = "use"
    ROUND_START = "round_start"
    END_PHASE = "end_phase"
    BEFORE_DAMAGE = "before_damage"
    AFTER_DAMAGE = "after_damage"
    AFTER_SKILL = "after_skill"
    AFTER_CARD = "after_card"
    REACT = "react"
    SWAP = "swap"
    REFUTE = "refute"
    DEFEAT = "defeat"

    __hash__ = object.__hash__  # Enum's own is written in Python, and every event looks its trigger up many times


@dataclass(frozen=True, kw_only=True)
class Piece(Definition):
    """Anything in a duel that has words and handlers."""

    title: Annotated[Text, Attr("What players call it; its name if left out.")] = ""
    text: Annotated[Text, Attr("What it does, for players.")] = ""
    tags: Annotated[tuple[str, ...], Attr("Words of your own, for `.tagged(…)`.", unique=True)] = ()
    handlers: Annotated[tuple[Handler[Trigger], ...], Attr("What it does.")] = ()

    hears: ClassVar[frozenset[Trigger]] = frozenset(Trigger) - {Trigger.USE}

    def check(self, library: Library) -> Iterator[Problem]:
        return unheard_events(self, self.handlers, [event for event in Trigger if event in self.hears])

    @property
    def label(self) -> str:
        return self.title or self.name or self.ref.rpartition(":")[2].partition(".")[0]

    @cached_property
    def on(self) -> dict[Trigger, list[Handler[Trigger]]]:
        found: dict[Trigger, list[Handler[Trigger]]] = {}
        for handler in self.handlers:
            found.setdefault(handler.event, []).append(handler)
        return found


@dataclass(frozen=True, kw_only=True)
class Skill(Piece):
    """What a fighter in front can do, once a round. For a guardian it is a move, and costs nothing."""

    hears = frozenset(Trigger)

    cost: Annotated[int, Attr("In ink.", least=0, most=9)] = 1
    usage: Annotated[int | None, Attr("Uses in one duel; no limit if left out.", least=1)] = None
    element: Annotated[Element, Attr("The icon that it shows.")] = Element.PLAIN


@dataclass(frozen=True, kw_only=True)
class Aura(Piece):
    usage: Annotated[int | None, Attr("It goes once its handlers, `enter` aside, have run so often.", least=1)] = None


@dataclass(frozen=True, kw_only=True)
class Lasting(Aura):
    duration: Annotated[int | None, Attr("It goes once so many rounds have ended.", least=1)] = None
    stacks: Annotated[int, Attr("Giving it again renews it, and adds a stack up to this many.", least=1)] = 1
    shield: Annotated[int, Attr("Damage that it soaks up before it goes.", least=0, excludes=("usage",))] = 0


@dataclass(frozen=True, kw_only=True)
class Status(Lasting):
    """Stays on one fighter."""

    stuns: Annotated[bool, Attr("The fighter can use no skill.")] = False


@dataclass(frozen=True, kw_only=True)
class CombatStatus(Lasting):
    """Stays on a side. Its shield covers whoever is in front."""


class Hint(NamedTuple):
    element: Element
    amount: int


@dataclass(frozen=True, kw_only=True)
class Summon(Aura):
    """A creature that stays beside a side. Summoning it again renews it."""

    hint: Annotated[Hint | None, Attr("The icon and number that it shows.")] = None
