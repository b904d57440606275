"""How often, and when, each knot, choice and set of alternatives has been met."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from game.ink.runtime.anchors import Anchor
    from game.ink.runtime.values import Target

MOST_RECENT = 32

Counted: TypeAlias = "Target | Anchor"
Visit: TypeAlias = tuple[int, ...]  # the count, and then the turn of the last visit if the story can ask for it
NEVER: Visit = (0,)


class Visits:
    """A snapshot is taken for every line, and rollback keeps a thousand. So that they do not grow with the story,
    only `recent` is copied. `older` is shared between copies, and is replaced rather than changed."""

    __slots__ = ("older", "recent")

    def __init__(self, older: Mapping[Counted, Visit], recent: dict[Counted, Visit]) -> None:
        self.older, self.recent = older, recent

    def __getitem__(self, counted: Counted) -> Visit:
        return self.recent.get(counted) or self.older.get(counted, NEVER)

    def count(self, counted: Counted) -> int:
        return (self.recent.get(counted) or self.older.get(counted, NEVER))[0]

    def all(self) -> dict[Counted, Visit]:
        return {**self.older, **self.recent}

    def copy(self) -> Visits:
        if len(self.recent) > MOST_RECENT:
            self.older, self.recent = self.all(), {}
        return Visits(self.older, self.recent.copy())
