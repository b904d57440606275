"""A small game of its own, which shows that new kinds need no change to the language."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Annotated, NamedTuple

import pytest

from game.problems import ContentError
from game.scroll import (
    Action,
    Attr,
    Block,
    Definition,
    Dialect,
    Evaluator,
    Expression,
    Handle,
    Handler,
    Lines,
    Source,
    Text,
    Value,
    load,
    query,
)


class Season(Enum):
    SPRING = auto()
    LATE_SUMMER = auto()


class Point(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True, kw_only=True)
class Seed(Definition):
    """Something to sow."""

    height: Annotated[int, Attr("When grown.", least=1, most=99)] = 1
    season: Season = Season.SPRING


@dataclass(frozen=True, kw_only=True)
class Bed(Block):
    at: Annotated[tuple[int, int], Attr(positional=True, least=0)]
    depth: float = 1.0
    shaded: bool = False
    inner: "Bed | None" = None


@dataclass(frozen=True, kw_only=True)
class Path(Block):
    points: tuple[Point, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Garden(Definition):
    title: Text = ""
    width: int = 10
    walled: Annotated[bool, Attr(excludes=("hedge_height",))] = False
    hedge_height: float = 0.0
    keeper: str = ""
    plan: Lines | None = None
    seeds: Annotated[tuple[Handle[Seed], ...], Attr(unique=True)] = ()
    favourite: Handle[Bed] | None = None
    parts: tuple[Bed | Path, ...] = ()
    rows: tuple[tuple[int, ...], ...] = ()
    opens: Expression[bool] | None = None
    handlers: tuple[Handler[Season], ...] = ()

    def check(self, library):
        if any(library[seed].height > self.width for seed in self.seeds):
            yield self.problem("seeds", "a plant would outgrow the garden", "widen it")


@dataclass
class Plant:
    label: str
    size: int

    @query
    def name(self) -> str:
        return self.label

    @query
    def height(self) -> int:
        return self.size


@dataclass
class Weather:
    variables: dict = field(default_factory=dict)

    @query
    def plants(self) -> list[Plant]:
        """All that grows."""
        return [Plant("pine", 9), Plant("moss", 1), Plant("plum", 4)]

    @query
    def season(self) -> Season:
        return Season.LATE_SUMMER

    @query
    def var(self, name: str) -> Value:
        return self.variables.get(name, False)

    def secret(self) -> int:
        return 1


@dataclass(frozen=True)
class Note(Action):
    value: Value


@dataclass(frozen=True)
class Sow(Action):
    """Plants seeds."""

    seed: Handle[Seed]
    count: Annotated[int, Attr(least=1)] = 1
    season: Season = Season.SPRING


@dataclass(frozen=True)
class Prune(Action):
    plants: Sequence[Plant]


@dataclass(frozen=True)
class Announce(Action, name="say_aloud"):
    text: Text


DIALECT = Dialect((Seed, Garden), (Note, Sow, Prune, Announce), Weather)


def read(text, **mods):
    sources = [Source("base", "a.scroll", text), *(Source(pack, f"{pack}.scroll", text) for pack, text in mods.items())]
    return load(sources, [DIALECT])


def garden(body, rest=""):
    return read(f"define garden {{ {body} }} as G; {rest}").find(Garden, "G")


def errors(text, **mods):
    with pytest.raises(ContentError) as caught:
        read(text, **mods)
    return [str(problem) for problem in caught.value.problems]


def performed(steps, **variables):
    actions = []
    handler = garden(f"on spring {{ {steps} }}", "define seed as Plum;").handlers[0]
    Evaluator().run(handler, Weather(variables), actions.append)
    return actions
