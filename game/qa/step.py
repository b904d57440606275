"""How a script's step is declared: a function whose typed parameters say what may follow its words."""

import inspect
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

Point = tuple[float, float]
F = TypeVar("F", bound=Callable[..., None])

LONGEST_WAIT = 3600
LARGEST_NUMBER = 1e6
SMALLEST, LARGEST = 64, 8192  # pixels


class Failed(Exception):
    """A step did not do what the script says."""


class BadArgument(Exception):
    """A step's arguments do not fit it."""


class Need(IntEnum):
    """What a step needs the screen for. Without one, looking is skipped; input cannot be, since the rest follows it."""

    NOTHING = 0
    LOOKING = 1
    INPUT = 2


class Seconds(float):
    def __init__(self, word: str) -> None:
        if not 0 <= self <= LONGEST_WAIT:
            raise ValueError(word)


class Size:
    def __init__(self, word: str) -> None:
        match = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", word)
        if not match or not all(SMALLEST <= int(side) <= LARGEST for side in match.groups()):
            raise BadArgument(f"`{word}` is not a size; give one like 1280x720, {SMALLEST} to {LARGEST} a side")
        self.pixels = int(match[1]), int(match[2])


def _number(word: str) -> float:
    if not math.fabs(number := float(word)) <= LARGEST_NUMBER:
        raise ValueError(word)
    return number


def _point(word: str) -> Point:
    x, y = word.split(",")
    return _number(x), _number(y)


# A parameter of any other class is built from the word, and raises BadArgument if it cannot be.
READERS: dict[object, tuple[Callable[[str], object], str]] = {
    int: (int, "a whole number"),
    float: (_number, "a number"),
    Seconds: (Seconds, f"a time from 0 to {LONGEST_WAIT} seconds"),
    Point: (_point, "a point such as 200,300"),
}


@dataclass(frozen=True)
class Step:
    words: tuple[str, ...]
    function: Callable[..., None]
    need: Need
    check: Callable[..., object] | None  # given the content and the arguments, before the script runs

    @cached_property
    def parameters(self) -> dict[str, inspect.Parameter]:
        return dict(list(inspect.signature(self.function).parameters.items())[1:])

    @property
    def usage(self) -> str:
        parts = list(self.words)
        for name, parameter in self.parameters.items():
            part = f"{name}={parameter.default:g}" if parameter.kind is parameter.KEYWORD_ONLY else name.upper()
            part += "…" if parameter.kind is parameter.VAR_POSITIONAL else ""
            parts.append(part if parameter.default is parameter.empty else f"[{part}]")
        return " ".join(parts)

    def read(self, words: Sequence[str], folder: Path) -> tuple[list[Any], dict[str, Any]]:
        """Turn the words after the step's own into arguments. `name=value` fills a keyword-only parameter."""
        named = {name for name, parameter in self.parameters.items() if parameter.kind is parameter.KEYWORD_ONLY}
        pairs = [word.partition("=") for word in words]
        keywords = {name.casefold(): value for name, sign, value in pairs if sign and name.casefold() in named}
        plain = ["".join(pair) for pair in pairs if not (pair[1] and pair[0].casefold() in named)]
        try:
            bound = inspect.Signature(list(self.parameters.values())).bind(*plain, **keywords)
        except TypeError as error:
            fix = f"write `{self.usage}`, with quotes round any value that has a space"
            raise BadArgument(f"`{' '.join(self.words)}` has the wrong number of values; {fix}") from error
        for name, given in bound.arguments.items():
            kind = self.parameters[name].annotation
            if isinstance(given, tuple):
                bound.arguments[name] = tuple(_read(kind, word) for word in given)
            else:
                bound.arguments[name] = folder / given if kind is Path else _read(kind, given)
        return list(bound.args), bound.kwargs


def _read(kind: Any, word: str) -> object:
    reader, expected = READERS.get(kind, (kind, ""))
    try:
        return reader(word)
    except ValueError as error:
        raise BadArgument(f"`{word}` is not {expected}") from error


class Steps(list[Step]):
    """A module's steps: `STEPS = Steps()`, then `@STEPS("walk to")` on each function. Its docstring is its manual."""

    def __call__(
        self, words: str, need: Need = Need.NOTHING, check: Callable[..., object] | None = None
    ) -> Callable[[F], F]:
        def declare(function: F) -> F:
            self.append(Step(tuple(words.split()), function, need, check))
            return function

        return declare
