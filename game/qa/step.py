"""How a script's step is declared: a function whose typed parameters say what may follow its words."""

import inspect
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from game.scroll import Block

Point = tuple[float, float]
F = TypeVar("F", bound=Callable[..., None])


class Failed(Exception):
    """A step did not do what the script says."""


class Misuse(Exception):
    """A step's arguments do not fit it."""


def _number(word: str) -> float:
    if not math.isfinite(number := float(word)):
        raise ValueError(word)
    return number


def _point(word: str) -> Point:
    x, y = word.split(",")
    return _number(x), _number(y)


READERS: dict[object, tuple[Callable[[str], object], str]] = {
    str: (str, "text"),
    int: (int, "a whole number"),
    float: (_number, "a number"),
    Point: (_point, "a point such as 200,300"),
}


@dataclass(frozen=True)
class Step:
    words: tuple[str, ...]
    function: Callable[..., None]
    needs_screen: bool

    @property
    def parameters(self) -> dict[str, inspect.Parameter]:
        return dict(list(inspect.signature(self.function).parameters.items())[1:])

    @property
    def usage(self) -> str:
        parts = list(self.words)
        for name, parameter in self.parameters.items():
            part = f"{name}=N" if parameter.kind is parameter.KEYWORD_ONLY else name.upper()
            part += "…" if parameter.kind is parameter.VAR_POSITIONAL else ""
            parts.append(part if parameter.default is parameter.empty else f"[{part}]")
        return " ".join(parts)

    def read(self, words: Sequence[str]) -> tuple[list[Any], dict[str, Any]]:
        """Turn the words after the step's own into arguments. `name=value` fills a keyword-only parameter."""
        named = {name for name, parameter in self.parameters.items() if parameter.kind is parameter.KEYWORD_ONLY}
        keywords = dict(word.split("=", 1) for word in words if "=" in word and word.split("=")[0] in named)
        plain = [word for word in words if not ("=" in word and word.split("=")[0] in named)]
        try:
            bound = inspect.Signature(list(self.parameters.values())).bind(*plain, **keywords)
        except TypeError as error:
            raise Misuse(f"`{' '.join(self.words)}` has the wrong number of values") from error
        for name, given in bound.arguments.items():
            kind = self.parameters[name].annotation
            many = isinstance(given, tuple)
            bound.arguments[name] = tuple(_read(kind, word) for word in given) if many else _read(kind, given)
        return list(bound.args), bound.kwargs


def _read(kind: object, word: str) -> object:
    reader, expected = READERS[kind]
    try:
        return reader(word)
    except ValueError as error:
        raise Misuse(f"`{word}` is not {expected}") from error


class Steps(list[Step]):
    """A module's steps: `STEPS = Steps()`, then `@STEPS("walk to")` on each function."""

    def __call__(self, words: str, *, needs_screen: bool = False) -> Callable[[F], F]:
        def declare(function: F) -> F:
            self.append(Step(tuple(words.split()), function, needs_screen))
            return function

        return declare


def name_of(block: Block | None) -> str:
    """How a state path gives a definition: by the name that content gave it."""
    return block.name if block else ""
