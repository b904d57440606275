"""How a floor's light and ground look. No puzzle depends on any of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated

from game.problems import Problem
from game.rules.colour import bad_colours
from game.scroll import Attr, Block, Library


class Underfoot(Enum):
    DRY = auto()
    POLISHED = auto()
    FLOODED = auto()


@dataclass(frozen=True, kw_only=True)
class Atmosphere(Block):
    """The colours of a floor's cold light, and what its ground does with light. It changes no rule."""

    moon: Annotated[str, Attr("The colour of moonlight.")] = "#7fb8ff"
    gloom: Annotated[str, Attr("The colour of the faint light that is everywhere.")] = "#5b6e97"
    ground: Annotated[Underfoot, Attr("Polished ground gleams. Flooded ground also ripples.")] = Underfoot.DRY

    def check(self, library: Library) -> Iterator[Problem]:
        yield from bad_colours(self, "moon", self.moon)
        yield from bad_colours(self, "gloom", self.gloom)


PLAIN = Atmosphere()
