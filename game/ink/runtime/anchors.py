"""Names for places in a story that still mean the same place after it has been edited.

A place is known by its own wording and by the choices and branches that it is inside, never by a line number.
Places that are alike in both are told apart by their neighbours. When that fails the place counts as gone.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from game.ink.runtime.machine import Step
from game.ink.runtime.values import Target


def digest(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


@dataclass(slots=True, eq=False)
class Anchor:
    """A line, choice, branch or set of alternatives. `wording` is what identifies it; `source` is all of it."""

    scope: str
    wording: str
    source: str
    parent: Anchor | None = field(repr=False)
    temporaries: list[str] = field(repr=False)
    declared_above: int
    before: str = ""
    after: str = ""
    label: Target | None = None
    steps: list[Step] = field(default_factory=list, repr=False)

    def declared(self) -> list[str]:
        """The parameters and temporaries that are declared above this place in its knot or stitch."""
        return self.temporaries[: self.declared_above]


class Key(NamedTuple):
    """An anchor as it is saved. `clues` holds only those that none of its `alike` shares."""

    scope: str
    label: str
    wording: str
    inside: str
    clues: str
    alike: str

    def __str__(self) -> str:
        return "|".join(self)


def scope_of(saved: str) -> str:
    return saved.rsplit("|", len(Key._fields) - 1)[0]


class Found(NamedTuple):
    anchor: Anchor
    moved: bool


def _clues(anchor: Anchor) -> list[str]:
    parent = anchor.parent
    around = f"{parent.source}|{parent.before}|{parent.after}" if parent else ""
    return [digest(clue)[:6] for clue in (anchor.source, anchor.before, anchor.after, around)]


def _telling_clues(alike: list[Anchor]) -> list[str]:
    """For each, the clues that none of the others shares."""
    clues = [_clues(anchor) for anchor in alike]
    if len(clues) == 1:
        return [",".join(clues[0])]
    shared = Counter(pair for each in clues for pair in enumerate(each))
    return [",".join(clue if shared[kind, clue] == 1 else "" for kind, clue in enumerate(own)) for own in clues]


def _inside(anchor: Anchor) -> str:
    names = []
    while anchor.parent:
        anchor = anchor.parent
        names.append(anchor.label.name if anchor.label else anchor.wording)
    return digest("\n".join(names))


class AnchorIndex:
    """A knot's or stitch's keys are worked out when one is first wanted, so the rest of the story costs nothing."""

    def __init__(self, anchors: Iterable[Anchor]) -> None:
        self._keys: dict[Anchor, str] = {}
        self._exact: dict[str, Anchor] = {}
        self._groups: dict[tuple[str, str], dict[str, list[Anchor]]] = {}
        self._labelled: dict[str, Anchor] = {}
        self._unkeyed: dict[str, list[Anchor]] = defaultdict(list)
        for anchor in anchors:
            self._unkeyed[anchor.scope].append(anchor)
            if anchor.label:
                self._labelled[anchor.label.name] = anchor

    def key(self, anchor: Anchor) -> str:
        if anchor not in self._keys:
            self._work_out(anchor.scope)
        return self._keys[anchor]

    def _work_out(self, scope: str) -> None:
        groups: dict[str, dict[str, list[Anchor]]] = {}
        for anchor in self._unkeyed.pop(scope, ()):
            groups.setdefault(digest(anchor.wording), {}).setdefault(_inside(anchor), []).append(anchor)
        for wording, by_inside in groups.items():
            self._groups[scope, wording] = by_inside
            in_scope = sum(map(len, by_inside.values()))
            for inside, alike in by_inside.items():
                for number, (anchor, telling) in enumerate(zip(alike, _telling_clues(alike), strict=True), 1):
                    # Counting is a last resort, as it would mistake two places that have changed order.
                    rank = "" if telling.strip(",") else number
                    label = anchor.label.name if anchor.label else ""
                    key = Key(scope, label, wording, inside, telling, f"{rank},{len(alike)},{in_scope}")
                    self._keys[anchor] = saved = str(key)
                    self._exact[saved] = anchor

    def find(self, saved: str) -> Found | None:
        if saved not in self._exact:
            self._work_out(scope_of(saved))
        if exact := self._exact.get(saved):
            return Found(exact, moved=False)
        fields = saved.rsplit("|", len(Key._fields) - 1)
        if len(fields) != len(Key._fields):
            return None
        key = Key(*fields)
        if key.label in self._labelled:
            return Found(self._labelled[key.label], moved=False)
        by_inside = self._groups.get((key.scope, key.wording), {})
        if alike := by_inside.get(key.inside):
            anchor = alike[0] if len(alike) == 1 and ",1," in key.alike else _by_clues(key, alike)
            return Found(anchor, moved=False) if anchor else None
        elsewhere = [anchor for alike in by_inside.values() for anchor in alike]
        return Found(elsewhere[0], moved=True) if len(elsewhere) == 1 and key.alike == ",1,1" else None


def _by_clues(key: Key, alike: list[Anchor]) -> Anchor | None:
    """The one candidate that matches every clue that any of them matches."""
    saved = key.clues.split(",")
    matches = [set(enumerate(saved)) & set(enumerate(_clues(anchor))) for anchor in alike]
    every = set().union(*matches)
    best = [anchor for anchor, matched in zip(alike, matches, strict=True) if matched == every]
    return best[0] if every and len(best) == 1 else None
