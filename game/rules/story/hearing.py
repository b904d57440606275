"""Hearings: testimony is a run of Ink choices, to be pressed or refuted with evidence at a cost in credibility."""

from typing import TYPE_CHECKING

from game.rules.base import Refused
from game.rules.phrase import Phrase, say
from game.rules.story.events import Presented, Toast
from game.rules.story.options import Answer, Option, Statement, Wrong
from game.rules.story.schema import Evidence, Hearing

if TYPE_CHECKING:
    from game.rules.world import World


class HearingRules:
    def __init__(self, world: "World") -> None:
        self._world = world

    @property
    def current(self) -> Hearing | None:
        mode = self._world.story.mode
        return self._world.content.library.get(Hearing, mode.hearing) if mode else None

    @property
    def credibility(self) -> int:
        hearing = self.current
        return self._world.story.variables.number(hearing.credibility, hearing.place) if hearing else 0

    @property
    def statements(self) -> list[Option]:
        return [option for option in self._world.story.offered if option.mark(Statement)]

    @property
    def statement(self) -> Option | None:
        """The one that the player is looking at."""
        mode, statements = self._world.story.mode, self.statements
        return statements[mode.statement % len(statements)] if mode and statements else None

    def begin(self, ref: str) -> None:
        mode = self._world.story.speaking()
        mode.hearing, mode.statement = ref, 0
        if hearing := self.current:
            self._world.story.variables.set_if_declared(hearing.credibility, hearing.allowance, hearing.place)

    def step(self, by: int) -> None:
        statements = self.statements
        self._world.story.speaking().statement = (statements.index(self._heard()) + by) % len(statements)

    def press(self) -> None:
        self._world.story.take(self._heard())

    def present(self, ref: str) -> None:
        story, statement = self._world.story, self._heard()
        evidence = self._world.content.library.get(Evidence, ref)
        if evidence is None or not story.holds(ref):
            raise Refused(say("You do not hold that evidence."))
        answer = self._answer(statement, ref)
        self._world.emit(Presented(ref, right=answer is not None))
        words = say("Presented: {evidence}", evidence=Phrase(evidence.title))
        hearing = self.current
        if hearing and not answer:
            story.variables.set_if_declared(hearing.credibility, self.credibility - 1, hearing.place)
        if answer:
            story.speaking().statement = 0
            story.take(answer, words)
        elif hearing and self.credibility <= 0:
            self._world.emit(Toast(say("The hearing begins again"), say("No credibility left")))
            self.begin(hearing.ref)
            place = hearing.places["restart"]
            self._world.attempt(lambda: story.divert(self._world.content.own_knot(hearing.restart, place)), place)
        elif wrong := next((option for option in story.offered if option.mark(Wrong)), None):
            story.take(wrong, words)
        story.rollback.forget()

    def _heard(self) -> Option:
        if self.statement is None:
            raise Refused(say("Nobody is testifying."))
        return self.statement

    def _answer(self, statement: Option, ref: str) -> Option | None:
        for option in self._world.story.offered[statement.index + 1 :]:
            if option.mark(Statement):
                break
            if any(isinstance(mark, Answer) and mark.evidence.ref == ref for mark in option.marks):
                return option
        return None
