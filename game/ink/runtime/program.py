"""A compiled story."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.ink.runtime.anchors import Anchor, AnchorIndex
from game.ink.runtime.machine import DEFAULT_FLOW, Flow, Snapshot, Step
from game.ink.runtime.values import Item, ListType, Target, Value, whole
from game.ink.runtime.visits import Counted, Visits
from game.ink.runtime.wording import LineInfo, Tag
from game.problems import Place, Problem


class Watch(NamedTuple):
    """How much of a count matters: none of it past `most`, or, if it `cycles`, only the remainder."""

    most: int = 2**31
    cycles: bool = False


class StaticCall(NamedTuple):
    """A call of an EXTERNAL whose arguments are all written out, so that the game can check them without playing."""

    name: str
    arguments: tuple[Value, ...]
    place: Place


ModVariables = Mapping[str, Mapping[str, str]]


def variable_named(mod_variables: ModVariables, written: str, namespace: str) -> str:
    """Where several namespaces declare a name, each means its own, and any other means the first one's."""
    names = mod_variables.get(written)
    return names.get(namespace) or next(iter(names.values())) if names else written


@dataclass(frozen=True, eq=False, repr=False)
class Program:
    """Any number of stories can play one Program at once."""

    start: Step
    targets: Mapping[str, Target]
    knots: Sequence[str]
    variables: Mapping[str, Value]
    # For each global that a namespace declares, its name in `variables` by namespace: `one/met` if others have `met`.
    mod_variables: ModVariables
    lists: Mapping[str, ListType]
    lines: Mapping[str, LineInfo]
    static_tags: Sequence[Tag]
    static_calls: Sequence[StaticCall]
    warnings: Sequence[Problem]
    anchors: Sequence[Anchor]
    # What the story can tell about its past, and so what makes two states differ for a search.
    watched: Mapping[Counted, Watch]
    reads_turns: bool
    is_random: bool

    @cached_property
    def index(self) -> AnchorIndex:
        return AnchorIndex(self.anchors)

    def item(self, full_name: str) -> Item | None:
        origin, _, name = full_name.partition(".")
        return self.lists[origin].items.get(name) if origin in self.lists else None

    def beginning(self, seed: int) -> Snapshot:
        return Snapshot(dict(self.variables), Visits({}, {}), 0, whole(seed), 0, Flow(self.start), DEFAULT_FLOW, {}, {})
