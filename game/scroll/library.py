"""Everything that was loaded."""

from collections.abc import Sequence
from typing import Any, TypeVar

from game.problems import Place
from game.scroll.declare import Block, Handle
from game.scroll.names import Names
from game.scroll.patches import Change

B = TypeVar("B", bound=Block)


class Unbuilt(KeyError):
    """What was asked for did not load."""


class Library:
    def __init__(
        self,
        blocks: Sequence[Block],
        names: Names,
        texts: Sequence[tuple[str, Place]],
        broken: set[type],
        changes: Sequence[Change],
    ) -> None:
        self._broken = broken  # kinds of which some did not load; only checks ever see any
        self.names = names
        self.changes = tuple(changes)  # made by patches, in order
        self.texts = tuple(texts)  # every `Text`, for translators
        self._blocks: dict[type, dict[str, Any]] = {}
        for block in blocks:
            for kind in type(block).__mro__:
                self._blocks.setdefault(kind, {})[block.ref] = block

    def all(self, kind: type[B]) -> list[B]:
        """In the order of definition."""
        if kind in self._broken:
            raise Unbuilt(kind.keyword)
        return list(self._blocks.get(kind, {}).values())

    def get(self, kind: type[B], ref: str) -> B | None:
        return self._blocks.get(kind, {}).get(ref)

    def __getitem__(self, handle: Handle[B]) -> B:
        if (block := self.get(handle.kind, handle.ref)) is None:
            raise Unbuilt(handle.ref)
        return block

    def find(self, kind: type[B], typed: str, place: Place | None = None, pack: str = "") -> B:
        """What a user means by a name, in any letter case, looking in `pack` first. Raises ContentError."""
        handle: Handle[B] = self.names.resolve((kind,), typed, place or Place(typed), pack, "")
        return self[handle]
