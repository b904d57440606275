"""The filter chain, as content declares it. game/render/filters runs it."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from game.problems import Problem
from game.scroll import Attr, Block, Definition, Dialect, Handle, Library, Text

MOST_PASSES = 64
GLSL_NAME = re.compile(r"(?!gl_|GL_)[A-Za-z][A-Za-z0-9_]*")


@dataclass(frozen=True, kw_only=True)
class Pass(Block):
    """One drawing of a fragment shader over a small copy of the picture."""

    shader: Annotated[str, Attr("A file under `shaders/`.", positional=True)]
    shrink: Annotated[int, Attr("How many times smaller than the picture it draws.", least=1, most=32)] = 1


@dataclass(frozen=True, kw_only=True)
class Filter(Definition):
    """An effect on the picture of the dungeon, which a player can turn off."""

    title: Annotated[Text, Attr("Its name in the settings.")]
    passes: Annotated[tuple[Pass, ...], Attr("Drawn in order. Those not shrunk replace the picture.", name="pass")] = ()
    finish: Annotated[str, Attr("A file under `shaders/` with `vec3 finish(vec3 colour)`, run on every pixel.")] = ""
    values: Annotated[tuple[tuple[str, float], ...], Attr("A constant for its shaders.", name="value")] = ()

    @property
    def shaders(self) -> list[str]:
        return [*(step.shader for step in self.passes), *([self.finish] if self.finish else [])]

    def is_among(self, names: Collection[str]) -> bool:
        """A name without a pack stands for every filter that has it."""
        return self.ref in names or self.name in names

    def check(self, library: Library) -> Iterator[Problem]:
        if not self.passes and not self.finish:
            yield self.problem("title", "this filter does nothing", "give it a `pass` or a `finish`")
        if self.passes and self.passes[-1].shrink != 1:
            yield self.passes[-1].problem("shrink", "a filter's last pass must draw the picture", "remove its `shrink`")
        names = [name for name, _ in self.values]
        for name in dict.fromkeys(names):
            if not GLSL_NAME.fullmatch(name):
                yield self.problem("values", f"`{name}` is no name in GLSL", "use English letters, digits and `_`")
            elif names.count(name) > 1:
                yield self.problem("values", f"`{name}` is given twice", "remove one")


@dataclass(frozen=True, kw_only=True)
class FilterChain(Definition):
    """The filters in use, besides any that no chain lists. The last chain defined wins."""

    filters: Annotated[tuple[Handle[Filter], ...], Attr("In the order that they apply.", unique=True)] = ()

    def check(self, library: Library) -> Iterator[Problem]:
        filters = [library[handle] for handle in self.filters]
        if sum(len(each.passes) for each in filters) > MOST_PASSES:
            yield self.problem("filters", f"these filters have more than {MOST_PASSES} passes", "use fewer")
        finished = None
        for each in filters:
            if finished and each.passes:
                what = f"`{each.name}` has passes, which are all drawn before the `finish` of `{finished.name}`"
                yield self.problem("filters", what, f"put it before `{finished.name}`")
            finished = finished or (each if each.finish else None)


KINDS = (Filter, FilterChain)
DIALECT = Dialect(kinds=KINDS)


def chain(library: Library) -> tuple[Filter, ...]:
    """A filter that no chain lists joins the one in use: its passes after the others, or else its finish."""
    chains = library.all(FilterChain)
    listed = {handle.ref for chain in chains for handle in chain.filters}
    filters = [library[handle] for handle in chains[-1].filters] if chains else []
    filters += [each for each in library.all(Filter) if each.ref not in listed]
    return tuple(sorted(filters, key=lambda each: not each.passes))


def switched(filters: Sequence[Filter], off: Sequence[str], one: Filter, on: bool) -> tuple[str, ...]:
    """Which filters are off once `one` is switched. They are named with their pack, since mods may share a name."""
    absent = (name for name in off if not any(each.is_among([name]) for each in filters))
    return (*absent, *(each.ref for each in filters if (not on if each is one else each.is_among(off))))
