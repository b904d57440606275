"""Runs handlers and expressions, within limits."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Generic, TypeVar

from game.problems import ContentError, Place

MOST_PROBLEMS = 100  # past this, loading stops looking: each suggestion costs a search
MOST_STEPS = 10_000
DEEPEST_CASCADE = 24

E = TypeVar("E", bound=Enum)
T = TypeVar("T")


@dataclass(slots=True)
class Frame:
    """All that a running handler can reach."""

    evaluator: "Evaluator"
    queries: object
    perform: Callable[[Any], object] | None = None
    locals: dict[str, Any] = field(default_factory=dict)

    def step(self, place: Place) -> None:
        self.evaluator.steps += 1
        if self.evaluator.steps > MOST_STEPS:
            raise place.error(f"this takes more than {MOST_STEPS:,} steps", "loop over less")


Code = Callable[[Frame], Any]


@dataclass(frozen=True)
class Expression(Generic[T]):
    """A value worked out in play, such as a condition."""

    code: Code = field(repr=False)
    place: Place

    def value(self, queries: object) -> T:
        result: T = self.code(Frame(Evaluator(), queries))
        return result


@dataclass(frozen=True)
class Named:
    """A plain word given to a query, as in `$.var(wit)`. Only the game can tell whether it names anything."""

    query: Callable[..., Any]
    word: str
    place: Place


@dataclass(frozen=True)
class Handler(Generic[E]):
    """`on EVENT if CONDITION { … }`. One that names several events is loaded as one handler for each."""

    event: E
    condition: Expression[bool] | None
    body: Code = field(repr=False)
    place: Place
    actions: tuple[tuple[type, tuple[Any, ...]], ...] = ()  # each call's class and arguments; None where computed
    named: tuple[Named, ...] = ()


class Evaluator:
    """A handler set off by another's action must run on the same evaluator, so that they share its limits."""

    def __init__(self) -> None:
        self.steps = 0
        self._depth = 0

    @property
    def running(self) -> bool:
        return self._depth > 0

    def run(self, handler: Handler[Any], queries: object, perform: Callable[[Any], object]) -> bool:
        """Hands each action to `perform`, if the condition holds. Tells whether it did."""
        if not self._depth:
            self.steps = 0
        frame = Frame(self, queries, perform)
        frame.step(handler.place)
        if handler.condition and not handler.condition.code(frame):
            return False
        self._depth += 1
        try:
            if self._depth > DEEPEST_CASCADE:
                raise _endless(handler)
            handler.body(frame)
        except RecursionError:
            raise _endless(handler) from None
        finally:
            self._depth -= 1
        return True


def _endless(handler: Handler[Any]) -> ContentError:
    return handler.place.error("handlers keep setting each other off", "add a condition that ends the chain")
