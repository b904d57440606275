"""A compiled story."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.ink.runtime.anchors import Anchor, AnchorIndex
from game.ink.runtime.machine import DEFAULT_FLOW, Flow, Snapshot, Step
from game.ink.runtime.values import Item, ListType, Target, Value
from game.ink.runtime.wording import LineInfo, Tag
from game.problems import Problem


@dataclass(frozen=True, eq=False, repr=False)
class Program:
    """Any number of stories can play one Program at once."""

    start: Step
    targets: Mapping[str, Target]
    knots: Sequence[str]
    variables: Mapping[str, Value]
    lists: Mapping[str, ListType]
    externals: Mapping[str, int]
    lines: Mapping[str, LineInfo]
    static_tags: Sequence[Tag]
    warnings: Sequence[Problem]
    anchors: Sequence[Anchor]

    @cached_property
    def index(self) -> AnchorIndex:
        return AnchorIndex(self.anchors)

    def item(self, full_name: str) -> Item | None:
        origin, _, name = full_name.partition(".")
        return self.lists[origin].items.get(name) if origin in self.lists else None

    def beginning(self, seed: int) -> Snapshot:
        return Snapshot(dict(self.variables), {}, {}, 0, seed, 0, Flow(self.start), DEFAULT_FLOW, {}, {})
