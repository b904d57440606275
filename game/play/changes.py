"""Tells two states apart, field by field."""

from collections.abc import Iterator
from hashlib import blake2b
from typing import Any

import msgspec

ABSENT = "(absent)"
LONGEST_VALUE = 80
LONGEST_OPENED_LIST = 32  # a longer one, such as the backlog, counts as one field


def plain(value: object) -> Any:
    """A copy made of dicts, lists and scalars, in a fixed order."""
    return msgspec.to_builtins(value, order="deterministic")


def changes(before: Any, after: Any, path: str = "") -> Iterator[tuple[str, str, str]]:
    """Each field that differs between two plain values: its dotted path, and the two values as JSON."""
    if before == after:
        return
    old, new = _fields(before), _fields(after)
    if old is None or new is None:
        if (shown := (_shown(before), _shown(after)))[0] != shown[1]:  # a tuple is a list once it has been saved
            yield path, *shown
        return
    for name in old | new:
        if (was := old.get(name, ABSENT)) != (now := new.get(name, ABSENT)):
            yield from changes(was, now, f"{path}.{name}" if path else name)


def _fields(value: Any) -> dict[str, Any] | None:
    if value is ABSENT or value is None:
        return None if value is None else {}
    if isinstance(value, dict):
        return value if type(next(iter(value), "")) is str else {str(name): each for name, each in value.items()}
    if isinstance(value, list | tuple) and len(value) <= LONGEST_OPENED_LIST and all(type(e) is dict for e in value):
        return {str(number): each for number, each in enumerate(value, 1)}
    return None


def _shown(value: Any) -> str:
    """A long value is cut short, and a digest stands for the whole."""
    if value == ABSENT:
        return ABSENT
    data: bytes = msgspec.json.encode(value)
    if len(data) <= LONGEST_VALUE:
        return data.decode()
    return f"{data[:40].decode(errors='ignore')}… #{blake2b(data, digest_size=6).hexdigest()}"
