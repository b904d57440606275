"""The four things that a player can do in a round. Each is a command, and can also be tried on any table."""

from typing import TYPE_CHECKING

from game.rules.base import Command
from game.rules.duel import combat, rounds
from game.rules.duel.auras import Skill, Trigger
from game.rules.duel.beats import BeatKind
from game.rules.duel.kinds import Card, Technique
from game.rules.duel.queries import Fighter, Happening
from game.rules.duel.state import GUARDIANS, PLAYER, UNSEEN
from game.rules.duel.table import Table
from game.rules.phrase import Phrase, say

if TYPE_CHECKING:
    from game.rules.world import World

SWAP_COST = 1

_NO_INK = say("Not enough ink")


class Move(Command, frozen=True):
    def refusal(self, table: Table) -> Phrase | None:
        """Why it cannot be made now."""
        return say("The duel is over") if table.bout.outcome else self._refusal(table)

    def _refusal(self, table: Table) -> Phrase | None:
        return None

    def make(self, table: Table) -> None:
        raise NotImplementedError

    def run(self, world: "World") -> None:
        world.duels.make(self)


class UseSkill(Move, frozen=True):
    skill: str

    def _skill(self, table: Table) -> Skill | None:
        return next((skill for skill in table.skills(table.front(PLAYER)) if skill.ref == self.skill), None)

    def _refusal(self, table: Table) -> Phrase | None:
        seat = table.front(PLAYER)
        if not (skill := self._skill(table)):
            return say("Only the fighter in front can use a skill")
        if table.stunned(seat):
            return say("This fighter cannot act")
        if skill.ref in table.fighters[seat].used:
            return say("Already used this round")
        if table.uses_left(seat, skill) == 0:
            return say("No uses left")
        return _NO_INK if skill.cost > table.bout.ink else None

    def make(self, table: Table) -> None:
        if skill := self._skill(table):
            table.bout.ink -= skill.cost
            rounds.use_skill(table, table.front(PLAYER), skill)


class PlayCard(Move, frozen=True):
    card: str

    def _refusal(self, table: Table) -> Phrase | None:
        if self.card == UNSEEN or self.card not in table.bout.hand:
            return say("That card is not in your hand")
        card = table.catalog.cards[self.card]
        if card.cost > table.bout.ink:
            return _NO_INK
        if card.when and not table.ask(card.when, False):
            return say("This card would do nothing now")
        return None

    def make(self, table: Table) -> None:
        card, bout, seat = table.catalog.cards[self.card], table.bout, table.front(PLAYER)
        bout.ink -= card.cost
        bout.hand.remove(card.ref)
        table.tell(BeatKind.PLAYED, seat, element=card.element, title=card.label)
        if card.evidence:
            _present(table, card)
        else:
            bout.discards.append(card.ref)
        if card.technique:
            _equip(table, table.catalog.library[card.technique])
        happening = Happening(Fighter(table, seat))
        table.use(card, seat, happening)
        if not card.evidence:
            table.announce(Trigger.AFTER_CARD, happening)


class SwapFighter(Move, frozen=True):
    def _refusal(self, table: Table) -> Phrase | None:
        if len(table.standing(PLAYER)) < 2:
            return say("Nobody stands behind you")
        return _NO_INK if table.bout.ink < SWAP_COST else None

    def make(self, table: Table) -> None:
        table.bout.ink -= SWAP_COST
        combat.swap(table, PLAYER)


class EndRound(Move, frozen=True):
    def make(self, table: Table) -> None:
        rounds.end_round(table)


def possible_moves(table: Table) -> list[Move]:
    """Every move that can be made now, ending the round last."""
    moves: list[Move] = [UseSkill(skill.ref) for skill in table.skills(table.front(PLAYER))]
    moves += [*map(PlayCard, dict.fromkeys(table.bout.hand)), SwapFighter(), EndRound()]
    return [move for move in moves if move.refusal(table) is None]


def preview(table: Table, move: Move) -> Table:
    """The table as the move would leave it, with the beats on the way. Only the faces of drawn cards are hidden."""
    imagined = table.imagine()
    move.make(imagined)
    return imagined


def _present(table: Table, card: Card) -> None:
    refuted = False
    for seat in table.standing(GUARDIANS):
        fighter, record = table.fighters[seat], table.record(seat)
        if fighter.record_stands and record and record.refuted_by == card.evidence:
            table.tell(BeatKind.REFUTED, seat, fighter.shield, title=record.truth)
            fighter.record_stands, fighter.shield, refuted = False, 0, True
            table.announce(Trigger.REFUTE, Happening(Fighter(table, table.front(PLAYER)), Fighter(table, seat)))
    if not refuted:
        table.tell(BeatKind.IRRELEVANT, table.front(GUARDIANS), title=card.label)


def _equip(table: Table, technique: Technique) -> None:
    for holder in table.ask(technique.target, []) if technique.target else [Fighter(table, table.front(PLAYER))]:
        fighter = table.fighters[holder.seat]
        for old in [aura for aura in fighter.auras if aura.kind == Technique.keyword]:
            table.dispose(old, holder.seat)
        fighter.spent = [ref for ref in fighter.spent if ref != technique.skill.ref]
        table.give(technique, holder.seat)
