"""Duels as a part of the world: starting and leaving one, making moves, and what a screen asks."""

from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from game.rules.base import Mistake, Refused
from game.rules.duel import rounds
from game.rules.duel.catalog import Catalog
from game.rules.duel.deck import Deck
from game.rules.duel.events import DuelBegan
from game.rules.duel.kinds import Duel, Lesson
from game.rules.duel.moves import Move
from game.rules.duel.state import DuelMode, Outcome
from game.rules.duel.table import Table
from game.rules.phrase import Phrase, say

if TYPE_CHECKING:
    from game.rules.world import World

LOG_LENGTH = 60


class DuelRules:
    def __init__(self, world: "World") -> None:
        self._world, self._state = world, world.state.duels

    @cached_property
    def catalog(self) -> Catalog:
        return Catalog(self._world.content.library)

    @cached_property
    def deck(self) -> Deck:
        return Deck(self._world, self.catalog)

    @property
    def table(self) -> Table | None:
        """The duel being played."""
        mode = self._world.mode
        if isinstance(mode, DuelMode) and self.catalog.knows(mode.bout):
            return Table(self.catalog, mode.bout, eased=self._world.state.assists.easy_duels)
        return None

    @property
    def lesson(self) -> Lesson | None:
        if not (table := self.table) or table.bout.outcome:
            return None
        return next((lesson for lesson in table.definition.lessons if lesson.until not in table.bout.learnt), None)

    @property
    def hints(self) -> list[Phrase]:
        """One for each loss so far. Before them, a warning if the record cannot be refuted with what is held."""
        if not (table := self.table):
            return []
        hints = [Phrase(hint) for hint in table.definition.hints[: self._state.losses.get(table.bout.ref, 0)]]
        if not set(self.catalog.evidence_against(table.definition)) <= set(self._evidence(table.definition)):
            hints.insert(0, say("Nothing that you carry refutes this record. Leave, and search for evidence."))
        return hints

    def start(self, duel: Duel) -> None:
        table = self._deal(duel)
        self._world.push(DuelMode(table.bout))
        self._begin(table)

    def make(self, move: Move) -> None:
        table = self._playing()
        if why := move.refusal(table):
            raise Refused(why)
        move.make(table)
        self._report(table)

    def retry(self) -> None:
        table = self._playing()
        if table.bout.outcome is not Outcome.LOST:
            raise Refused(say("The duel is not lost"))
        self._redeal(table.definition)

    def leave(self) -> None:
        self._world.finish((self._playing().bout.outcome or Outcome.LOST).value)

    def mend(self) -> None:
        """A saved duel that names content which has gone starts again, or ends if it has gone itself."""
        mode = self._world.mode
        if isinstance(mode, DuelMode) and not self.catalog.knows(mode.bout):
            if duel := self.catalog.duels.get(mode.bout.ref):
                self._redeal(duel)
            else:
                self._world.finish(Outcome.LOST.value)

    def _playing(self) -> Table:
        if not (table := self.table):
            raise Refused(say("No duel is being played"))
        return table

    def _evidence(self, duel: Duel) -> list[str]:
        """A duel played on its own, with nowhere to go and search, lends what it needs."""
        state = self._world.state
        alone = all(isinstance(mode, DuelMode) for mode in state.modes)
        return list(dict.fromkeys([*state.story.evidence, *(self.catalog.evidence_against(duel) if alone else ())]))

    def _deal(self, duel: Duel) -> Table:
        state = self._world.state
        seed = Random(f"duel {state.seed} {self._state.attempts}").getrandbits(32)
        self._state.attempts += 1
        deck = [card.ref for card in self.deck.chosen]
        return rounds.set_up(self.catalog, duel, self.deck.party, deck, self._evidence(duel), seed)

    def _redeal(self, duel: Duel) -> None:
        if isinstance(mode := self._world.mode, DuelMode):
            table = self._deal(duel)
            mode.bout = table.bout
            self._begin(table)

    def _begin(self, table: Table) -> None:
        self._world.emit(DuelBegan(table.bout.ref))
        self._report(table)

    def _report(self, table: Table) -> None:
        bout, state, names = table.bout, self._state, [fighter.label for fighter in table.cast]
        bout.log = [*bout.log, *(beat.line(names) for beat in table.beats)][-LOG_LENGTH:]
        if bout.outcome is Outcome.LOST:
            state.losses[bout.ref] = state.losses.get(bout.ref, 0) + 1
        elif bout.outcome and bout.ref not in state.won:
            state.won.append(bout.ref)
        for event in (*table.beats, *map(Mistake, dict.fromkeys(table.problems))):
            self._world.emit(event)
