"""Finds what grows each time that the same thing is done."""

import gc
import sys
from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING

import msgspec

if TYPE_CHECKING:
    from game.qa.screen import Screen

ROUNDS = 4
MEMORY, NOISE = "memory blocks", 200  # the interpreter's own caches drift by less


def census(screen: "Screen | None") -> Counter[str]:
    counts = Counter(screen.resources() if screen else {})
    gc.collect()
    for kind, count in Counter(map(type, gc.get_objects())).items():
        counts[f"{kind.__module__}.{kind.__qualname__} objects"] += count
    counts[MEMORY] = sys.getallocatedblocks()
    return counts


def growth(again: Callable[[], object], screen: "Screen | None") -> dict[str, int]:
    """By how much, at the least, each count rose in every round. A first round fills the caches that are to stay."""
    gc.collect()
    gc.freeze()  # what is there already need not be searched and counted in every round
    try:
        again()
        before, rises = _packed(census(screen)), None
        for _ in range(ROUNDS):
            again()
            now = _packed(census(screen))
            before, rises = now, _rises(before, now, rises)
            if not rises:
                break
        return rises or {}
    finally:
        gc.unfreeze()


def _packed(counts: Counter[str]) -> bytes:
    """As bytes, which hold no object that the next census would count."""
    return msgspec.json.encode(dict(counts))


def _rises(before: bytes, now: bytes, earlier: dict[str, int] | None) -> dict[str, int]:
    rise = Counter(msgspec.json.decode(now)) - Counter(msgspec.json.decode(before))
    steady = rise if earlier is None else rise & Counter(earlier)
    return {name: by for name, by in steady.most_common() if name != MEMORY or by > NOISE}
