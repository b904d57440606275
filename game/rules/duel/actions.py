"""What a duel's handlers can do. Every docstring here is shown to modders."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.rules.duel import combat
from game.rules.duel.auras import CombatStatus, Element, Status, Summon
from game.rules.duel.beats import BeatKind
from game.rules.duel.queries import Fighter, Side, Token, Viewpoint, is_named
from game.rules.duel.state import PLAYER
from game.rules.duel.table import MOST_INK
from game.scroll import Action, Handle

Fighters = Sequence[Fighter] | None


def _standing(view: Viewpoint, given: Fighters, otherwise: int) -> Iterator[int]:
    for seat in [otherwise] if given is None else [fighter.seat for fighter in given]:
        if view.table.fighters[seat].health and not view.table.bout.outcome:
            yield seat


@dataclass(frozen=True)
class Damage(Action):
    """Deals damage, by default to the front of the other side. An element leaves its mark, or reacts."""

    element: Element
    amount: int
    to: Fighters = None

    def perform(self, view: Viewpoint) -> None:
        for seat in _standing(view, self.to, view.table.front(1 - view.side)):
            combat.strike(view, seat, self.element, self.amount)


@dataclass(frozen=True)
class Adjust(Action):
    """In `beforeDamage`, adds to the damage. A negative amount takes from it."""

    amount: int

    def perform(self, view: Viewpoint) -> None:
        view.happening.damage = max(0, view.happening.damage + self.amount)


@dataclass(frozen=True)
class Heal(Action):
    """Restores health, by default to `$.self`."""

    amount: int
    to: Fighters = None

    def perform(self, view: Viewpoint) -> None:
        for seat in _standing(view, self.to, view.seat):
            if (healed := min(self.amount, Fighter(view.table, seat).wounds())) > 0:
                view.table.fighters[seat].health += healed
                view.table.tell(BeatKind.HEALED, seat, healed)


@dataclass(frozen=True)
class Shield(Action):
    """Adds to a fighter's own shield, which stays until it is used up; by default to `$.self`."""

    amount: int
    to: Fighters = None

    def perform(self, view: Viewpoint) -> None:
        for seat in _standing(view, self.to, view.seat) if self.amount > 0 else ():
            view.table.fighters[seat].shield += self.amount
            view.table.tell(BeatKind.SHIELDED, seat, self.amount)


@dataclass(frozen=True)
class Mark(Action):
    """Sets a mark with no damage or reaction, by default on `$.self`. `plain` clears it."""

    element: Element
    to: Fighters = None

    def perform(self, view: Viewpoint) -> None:
        for seat in _standing(view, self.to, view.seat):
            combat.mark(view.table, seat, self.element)


@dataclass(frozen=True)
class Give(Action):
    """Gives a status to fighters, or a combat status to their side; by default to `$.self`."""

    status: Handle[Status | CombatStatus]
    to: Fighters = None

    def perform(self, view: Viewpoint) -> None:
        for seat in _standing(view, self.to, view.seat):
            view.table.give(view.table.catalog.library[self.status], seat)


@dataclass(frozen=True)
class Call(Action, name="summon"):
    """Brings a summon to this side."""

    summon: Handle[Summon]

    def perform(self, view: Viewpoint) -> None:
        view.table.give(view.table.catalog.library[self.summon], view.table.front(view.side))


@dataclass(frozen=True)
class Remove(Action):
    """Takes a status from fighters, or a combat status or summon from their side; by default from `$.self`."""

    what: Handle[Status | CombatStatus | Summon]
    to: Fighters = None

    def perform(self, view: Viewpoint) -> None:
        table = view.table
        for seat in _standing(view, self.to, view.seat):
            for aura in table.fighters[seat].auras + table.bout.sides[table.fighters[seat].side].auras:
                if is_named(aura, self.what):
                    table.dispose(aura, seat)


@dataclass(frozen=True)
class Dispose(Action):
    """Ends the status, summon or technique whose handler this is."""

    def perform(self, view: Viewpoint) -> None:
        if view.aura:
            view.table.dispose(view.aura, view.seat)


@dataclass(frozen=True)
class Extend(Action):
    """Adds uses to statuses or summons that count them."""

    tokens: Sequence[Token]
    uses: int

    def perform(self, view: Viewpoint) -> None:
        for token in self.tokens:
            if token.state.usage is not None:
                token.state.usage = max(1, token.state.usage + self.uses)
                view.table.tell(BeatKind.GAINED, view.seat, title=view.table.catalog.aura(token.state).label)


@dataclass(frozen=True)
class Swap(Action):
    """Brings the fighter behind to the front, by default on this side."""

    side: Side | None = None

    def perform(self, view: Viewpoint) -> None:
        combat.swap(view.table, self.side.index if self.side else view.side)


@dataclass(frozen=True)
class Draw(Action):
    """The player draws cards."""

    count: int

    def perform(self, view: Viewpoint) -> None:
        view.table.draw(self.count)


@dataclass(frozen=True)
class Ink(Action):
    """The player gains ink for this round. A negative amount takes it away."""

    amount: int

    def perform(self, view: Viewpoint) -> None:
        bout = view.table.bout
        before, bout.ink = bout.ink, min(MOST_INK, max(0, bout.ink + self.amount))
        view.table.tell(BeatKind.INKED, view.table.front(PLAYER), bout.ink - before)


ACTIONS = (Damage, Adjust, Heal, Shield, Mark, Give, Call, Remove, Dispose, Extend, Swap, Draw, Ink)
