"""The events that a floor and its things can have handlers for."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated, ClassVar

from game.problems import Problem
from game.scroll import Attr, Block, Handler, Library, unheard_events


class Cue(Enum):
    ENTER = auto()
    USE = auto()
    OPEN = auto()
    CLOSE = auto()
    PULL = auto()
    PRESS = auto()
    RELEASE = auto()
    LIGHT = auto()
    SNUFF = auto()
    TAKE = auto()
    READ = auto()
    MOVE = auto()
    BEAM = auto()
    WIN = auto()


@dataclass(frozen=True, kw_only=True)
class Scripted(Block):
    handlers: Annotated[tuple[Handler[Cue], ...], Attr("What it sets off.")] = ()

    cues: ClassVar[tuple[Cue, ...]] = ()

    def check(self, library: Library) -> Iterator[Problem]:
        return unheard_events(self, self.handlers, self.cues)
