"""What `$` can see of a duel. Every docstring here is shown to modders."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from game.rules.duel.auras import Aura, CombatStatus, Element, Status, Summon
from game.rules.duel.state import AuraState
from game.scroll import Handle, query

if TYPE_CHECKING:
    from game.rules.duel.table import Table


@dataclass(slots=True)
class Token:
    table: "Table" = field(compare=False)
    state: AuraState

    @query
    def usage(self) -> int:
        """Uses left."""
        return self.state.usage or 0

    @query
    def tagged(self, tag: str) -> bool:
        """Whether its `tags` hold this word."""
        return tag in self.table.catalog.aura(self.state).tags


@dataclass(slots=True)
class Fighter:
    table: "Table" = field(compare=False)
    seat: int

    @query
    def health(self) -> int:
        """What it has left."""
        return self.table.fighters[self.seat].health

    @query
    def wounds(self) -> int:
        """Health lost."""
        return self.table.cast[self.seat].health - self.health()

    @query
    def shield(self) -> int:
        """Its own shield, without those of statuses."""
        return self.table.fighters[self.seat].shield

    @query
    def mark(self) -> Element:
        """`plain` if it has none."""
        return self.table.fighters[self.seat].mark

    @query
    def in_front(self) -> bool:
        """Whether it leads its side."""
        return self.table.front(self.table.fighters[self.seat].side) == self.seat

    @query
    def tagged(self, tag: str) -> bool:
        """Whether its `tags` hold this word."""
        return tag in self.table.cast[self.seat].tags

    @query
    def stacks(self, status: Handle[Status]) -> int:
        """How many stacks of a status it has."""
        return sum(aura.stacks for aura in self.table.fighters[self.seat].auras if is_named(aura, status))

    @query
    def has(self, status: Handle[Status]) -> bool:
        """Whether it has the status."""
        return self.stacks(status) > 0

    @query
    def statuses(self) -> list[Token]:
        """Oldest first."""
        return _tokens(self.table, self.table.fighters[self.seat].auras, Status)


@dataclass(slots=True)
class Side:
    table: "Table" = field(compare=False)
    index: int

    @query
    def character(self) -> Fighter:
        """The fighter in front."""
        return Fighter(self.table, self.table.front(self.index))

    @query
    def fighters(self) -> list[Fighter]:
        """Those standing, the front one first."""
        return [Fighter(self.table, seat) for seat in self.table.standing(self.index)]

    @query
    def back(self) -> list[Fighter]:
        """Those standing behind."""
        return self.fighters()[1:]

    @query
    def summons(self) -> list[Token]:
        """Oldest first."""
        return _tokens(self.table, self.table.bout.sides[self.index].auras, Summon)

    @query
    def combat_statuses(self) -> list[Token]:
        """Oldest first."""
        return _tokens(self.table, self.table.bout.sides[self.index].auras, CombatStatus)


@dataclass(slots=True)
class Happening:
    """The event that handlers are answering."""

    by: Fighter | None = None
    to: Fighter | None = None
    damage: int = 0
    kind: Element = Element.PLAIN

    @query
    def source(self) -> Fighter | None:
        """Who struck, used, played or stepped back. Nothing, for damage from a summon or status."""
        return self.by

    @query
    def target(self) -> Fighter | None:
        """Who was hit, refuted or defeated, or stepped forward."""
        return self.to

    @query
    def amount(self) -> int:
        """Before damage, what is about to be dealt. After it, the health lost."""
        return self.damage

    @query
    def element(self) -> Element:
        """Of the damage."""
        return self.kind


@dataclass(slots=True)
class Viewpoint:
    """`$`: the duel as the owner of a handler sees it."""

    table: "Table"
    seat: int
    happening: Happening = field(default_factory=Happening)
    aura: AuraState | None = None
    direct: bool = False  # a skill or card is being used, so its damage comes from the fighter

    @property
    def side(self) -> int:
        return self.table.fighters[self.seat].side

    @query
    def self(self) -> Fighter:
        """The fighter that has this skill or status. For anything else, the one in front of its side."""
        return Fighter(self.table, self.seat)

    @query
    def my(self) -> Side:
        """The side that this is on."""
        return Side(self.table, self.side)

    @query
    def opp(self) -> Side:
        """The other side."""
        return Side(self.table, 1 - self.side)

    @query
    def event(self) -> Happening:
        """What is being answered."""
        return self.happening

    @query
    def stacks(self) -> int:
        """Of this status."""
        return self.aura.stacks if self.aura else 0

    @query
    def round(self) -> int:
        """Counted from 1."""
        return self.table.bout.round

    @query
    def ink(self) -> int:
        """What the player has left."""
        return self.table.bout.ink


def is_named(aura: AuraState, handle: Handle[Aura]) -> bool:
    return aura.ref == handle.ref and aura.kind == handle.kind.keyword


def _tokens(table: "Table", auras: list[AuraState], kind: type[Aura]) -> list[Token]:
    return [Token(table, aura) for aura in auras if aura.kind == kind.keyword]
