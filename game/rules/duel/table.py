"""A duel's state together with its content: who stands where, what is in play, and who hears an event."""

from functools import partial
from random import Random
from typing import Any, TypeVar

from game.problems import ContentError, Problem
from game.rules.duel.auras import Aura, Element, Lasting, Piece, Skill, Status, Trigger
from game.rules.duel.beats import Beat, BeatKind
from game.rules.duel.catalog import Catalog
from game.rules.duel.kinds import Guardian, Record, Technique
from game.rules.duel.queries import Happening, Viewpoint
from game.rules.duel.state import GUARDIANS, PLAYER, UNSEEN, AuraState, Bout, Outcome, copy_of
from game.scroll import Evaluator, Expression, Handler

FULL_HAND = 6  # evidence aside
MOST_INK = 9

T = TypeVar("T")


class Table:
    def __init__(self, catalog: Catalog, bout: Bout, blind: bool = False, eased: bool = False) -> None:
        self.eased = eased  # the player's side takes half damage
        self.catalog = catalog
        self.bout = bout
        self.fighters = bout.fighters
        self.definition = catalog.duels[bout.ref]
        self.cast = [catalog.fighters[fighter.side][fighter.ref] for fighter in bout.fighters]
        self.beats: list[Beat] = []
        self.problems: list[Problem] = []
        self.acting = PLAYER
        self._heard = list(map(catalog.heard_by, self.cast))
        self._blind = blind
        self._evaluator = Evaluator()

    def imagine(self) -> "Table":
        """A copy to try moves on. Cards drawn there stay face down."""
        return Table(self.catalog, copy_of(self.bout), blind=True, eased=self.eased)

    def front(self, side: int) -> int:
        return self.bout.sides[side].front

    def standing(self, side: int) -> list[int]:
        """Seats, the front one first."""
        seats = [seat for seat, fighter in enumerate(self.fighters) if fighter.side == side and fighter.health]
        return seats if len(seats) < 2 or seats[0] == self.front(side) else seats[::-1]

    def record(self, seat: int) -> Record | None:
        guardian = self.cast[seat]
        return guardian.record if isinstance(guardian, Guardian) else None

    def skills(self, seat: int) -> list[Skill]:
        """Its own, then its technique's."""
        holders = (self.cast[seat], *map(self.catalog.aura, self.fighters[seat].auras))
        return list({skill.ref: skill for holder in holders for skill in self.catalog.skills(holder)}.values())

    def uses_left(self, seat: int, skill: Skill) -> int | None:
        return None if skill.usage is None else skill.usage - self.fighters[seat].spent.count(skill.ref)

    def next_move(self, seat: int) -> Skill | None:
        """What a guardian will do when the round ends."""
        moves, made = self.catalog.skills(self.cast[seat]), self.fighters[seat].moves_made
        move = moves[made % len(moves)] if moves else None
        return move if move and self.uses_left(seat, move) != 0 else None

    def stunned(self, seat: int) -> bool:
        return any(
            isinstance(aura, Status) and aura.stuns for aura in map(self.catalog.aura, self.fighters[seat].auras)
        )

    def tell(
        self, what: BeatKind, who: int, amount: int = 0, element: Element = Element.PLAIN, title: str = ""
    ) -> None:
        self.beats.append(Beat(what, who, amount, element, title))

    def end(self, outcome: Outcome) -> None:
        if not self.bout.outcome:
            self.bout.outcome = outcome
            self.tell(BeatKind.WON if outcome is Outcome.WON else BeatKind.LOST, self.front(PLAYER))

    def draw(self, count: int) -> None:
        bout, cards = self.bout, self.catalog.cards
        held = sum(ref == UNSEEN or not cards[ref].evidence for ref in bout.hand)
        if (count := min(count, FULL_HAND - held, len(bout.pile))) > 0:
            bout.hand += [UNSEEN] * count if self._blind else bout.pile[:count]
            del bout.pile[:count]
            self.tell(BeatKind.DREW, self.front(PLAYER), count)

    def reshuffle(self) -> None:
        """Puts the discards under the pile."""
        bout = self.bout
        if not self._blind:
            Random(bout.seed + bout.round).shuffle(bout.discards)
        bout.pile, bout.discards = bout.pile + bout.discards, []

    def give(self, aura: Aura, seat: int) -> None:
        """To a fighter, or to that fighter's side."""
        fighter = self.fighters[seat]
        held = fighter.auras if isinstance(aura, Status | Technique) else self.bout.sides[fighter.side].auras
        state = next((each for each in held if self.catalog.aura(each) is aura), None)
        if not state:
            held.append(state := AuraState(aura.keyword, aura.ref, stacks=0))
        state.usage = aura.usage
        state.stacks = min(state.stacks + 1, aura.stacks if isinstance(aura, Lasting) else 1)
        if isinstance(aura, Lasting):
            state.duration, state.shield = aura.duration, aura.shield * state.stacks
        self.tell(BeatKind.GAINED, seat, state.stacks, title=self._label(aura))
        self.run(self.catalog.heard_by(aura).get(Trigger.ENTER, []), Viewpoint(self, seat, aura=state))

    def dispose(self, aura: AuraState, seat: int) -> None:
        for held in (self.fighters[seat].auras, self.bout.sides[self.fighters[seat].side].auras):
            if any(each is aura for each in held):
                held[:] = [each for each in held if each is not aura]
                self.tell(BeatKind.EXPIRED, seat, title=self._label(self.catalog.aura(aura)))

    def _label(self, aura: Aura) -> str:
        return (aura.title or self.catalog.library[aura.skill].label) if isinstance(aura, Technique) else aura.label

    def use(self, piece: Piece, seat: int, happening: Happening, direct: bool = True) -> None:
        self.run(piece.on.get(Trigger.USE, []), Viewpoint(self, seat, happening, direct=direct))

    def run(self, handlers: list[Handler[Trigger]], viewpoint: Viewpoint) -> bool:
        """Tells whether any condition held."""
        perform, ran = partial(_perform, viewpoint), False
        for handler in handlers:
            try:
                ran |= self._evaluator.run(handler, viewpoint, perform)
            except ContentError as error:
                if self._evaluator.running:
                    raise  # the whole cascade stops, and the duel goes on from where it began
                self.problems.extend(error.problems)
        return ran

    def ask(self, expression: Expression[T], otherwise: T) -> T:
        """Works out an expression as the player's front fighter sees things."""
        try:
            return expression.value(Viewpoint(self, self.front(PLAYER)))
        except ContentError as error:
            self.problems.extend(error.problems)
            return otherwise

    def announce(self, trigger: Trigger, happening: Happening) -> None:
        """The side that is acting hears first: each fighter and its auras, front to back, then the side's auras."""
        if self.acting == PLAYER and trigger not in self.bout.learnt:
            self.bout.learnt.append(trigger)
        for side in (PLAYER, GUARDIANS) if self.acting == PLAYER else (GUARDIANS, PLAYER):
            for seat in self.standing(side):
                if handlers := self._heard[seat].get(trigger):
                    self.run(handlers, Viewpoint(self, seat, happening))
                if auras := self.fighters[seat].auras:
                    self._run_auras(auras, seat, trigger, happening)
            if auras := self.bout.sides[side].auras:
                self._run_auras(auras, self.front(side), trigger, happening)

    def _run_auras(self, auras: list[AuraState], seat: int, trigger: Trigger, happening: Happening) -> None:
        for state in tuple(auras):
            aura = self.catalog.aura(state)
            handlers = self.catalog.heard_by(aura).get(trigger)
            if not handlers or state.usage == 0 or self.bout.outcome or not any(each is state for each in auras):
                continue
            # Spent beforehand, so that a cascade cannot run it more often than its usage allows.
            first, counted = len(self.beats), state.usage is not None
            state.usage = None if state.usage is None else state.usage - 1
            if self.run(handlers, Viewpoint(self, seat, happening, state)):
                self.beats.insert(first, Beat(BeatKind.ACTED, seat, title=self._label(aura)))
            elif counted:
                state.usage = (state.usage or 0) + 1
            if state.usage == 0:
                self.dispose(state, seat)


def _perform(viewpoint: Viewpoint, action: Any) -> None:
    if not viewpoint.table.bout.outcome:
        action.perform(viewpoint)
