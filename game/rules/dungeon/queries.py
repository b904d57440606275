"""What `$` can see of a floor. Every query's docstring is shown to modders."""

from collections.abc import Callable
from typing import TypeVar, cast

from game.problems import Place
from game.rules.dungeon.state import Due
from game.rules.dungeon.things import Thing
from game.rules.dungeon.visit import Visit
from game.rules.story.schema import Evidence
from game.scroll import Handle, Value, query

V = TypeVar("V", bound=Value)


class FloorQueries:
    """What `$` stands for on a floor."""

    def __init__(self, visit: Visit, due: Due, place: Place) -> None:
        self._visit, self._due, self._place = visit, due, place
        self._asked = 0

    @query
    def is_on(self, thing: Handle[Thing]) -> bool:
        """Whether a thing is open, lit, pressed, pulled, taken, read, entered or beaten."""
        return self._answer(lambda: thing in self._visit.plan and self._visit.is_on(self._visit.plan[thing]))

    @query
    def count_on(self, mark: str) -> int:
        """How many of the things with this mark are on."""
        marked = (piece for piece in self._visit.plan.pieces.values() if piece.thing.mark == mark)
        return self._answer(lambda: sum(map(self._visit.is_on, marked)))

    @query
    def hooded(self) -> bool:
        """Whether the torch is hooded."""
        return self._answer(lambda: self._visit.mode.hooded)

    @query
    def holds(self, evidence: Handle[Evidence]) -> bool:
        """Whether the player has this evidence."""
        return self._answer(lambda: self._visit.world.story.holds(evidence.ref))

    @query
    def var(self, name: str) -> Value:
        """An Ink variable."""
        return self._answer(lambda: self._visit.world.story.variables.get(name, self._place))

    def _answer(self, ask: Callable[[], V]) -> V:
        """A handler that started a mode is run again after it, and must then take the same branches."""
        if self._asked == len(self._due.answers):
            self._due.answers.append(ask())
        self._asked += 1
        return cast(V, self._due.answers[self._asked - 1])
