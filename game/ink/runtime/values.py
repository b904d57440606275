"""What an Ink variable can hold, and how each kind of value is shown and tested."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from game.problems import Place

if TYPE_CHECKING:
    from game.ink.runtime.machine import Step

SINGLE = struct.Struct("f")


class RunError(Exception):
    """A story's mistake at run time. Whoever runs the step knows the place."""

    def __init__(self, what: str, fix: str) -> None:
        self.what, self.fix = what, fix


@dataclass(slots=True, eq=False)
class Target:
    """A knot, stitch, function or label. `scopes` are the knot and stitch that a divert to it enters."""

    name: str
    place: Place
    entry: Step = field(repr=False)
    scopes: tuple[Target, ...] = field(default=(), repr=False)
    parameters: tuple[tuple[str, bool], ...] = ()
    is_function: bool = False


@dataclass(slots=True, eq=False)
class ListType:
    name: str
    items: dict[str, Item] = field(default_factory=dict, repr=False)
    by_value: dict[int, Item] = field(default_factory=dict, repr=False)


@dataclass(slots=True, eq=False)
class Item:
    name: str
    value: int
    origin: ListType

    @property
    def full_name(self) -> str:
        return f"{self.origin.name}.{self.name}"


class InkList:
    """An immutable set of items. An empty one remembers which lists it draws on, for LIST_ALL and LIST_INVERT."""

    __slots__ = ("_origins", "items")

    def __init__(self, items: Iterable[Item] = (), origins: tuple[ListType, ...] = ()) -> None:
        # A dictionary, because LIST_RANDOM and ties for the largest item go by the order of arrival.
        self.items = dict.fromkeys(items)
        self._origins = origins

    @property
    def origins(self) -> tuple[ListType, ...]:
        return tuple(dict.fromkeys(item.origin for item in self.items)) if self.items else self._origins

    def ordered(self) -> list[Item]:
        return sorted(self.items, key=lambda item: (item.value, item.origin.name.casefold()))

    def __bool__(self) -> bool:
        return bool(self.items)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, InkList) and self.items == other.items

    def __hash__(self) -> int:
        return hash(frozenset(self.items))

    def __str__(self) -> str:
        return ", ".join(item.name for item in self.ordered())

    def __repr__(self) -> str:
        return f"InkList({self})"


class Reference(NamedTuple):
    """A `ref` parameter: a temporary at that depth of the call stack, or a global if the depth is None."""

    depth: int | None
    name: str


# None is what a function gives when it returns nothing.
Value: TypeAlias = bool | int | float | str | InkList | Target | None


def whole(number: int) -> int:
    """Ink's integers have 32 bits, and wrap."""
    return (number + 0x8000_0000 & 0xFFFF_FFFF) - 0x8000_0000


def single(number: float) -> float:
    """Ink's decimals have single precision."""
    try:
        return float(SINGLE.unpack(SINGLE.pack(number))[0])
    except OverflowError:
        return math.copysign(math.inf, number)


def show_decimal(number: float) -> str:
    if not math.isfinite(number):
        return "NaN" if math.isnan(number) else "Infinity" if number > 0 else "-Infinity"
    candidates = (float(f"{number:.{digits}g}") for digits in range(6, 10))
    shortest = next((candidate for candidate in candidates if single(candidate) == number), number)
    return f"{Decimal(repr(shortest + 0.0)):f}".removesuffix(".0")


def show(value: Value) -> str:
    match value:
        case str():
            return value
        case bool():
            return "true" if value else "false"
        case float():
            return show_decimal(value)
        case Target():
            return f"-> {value.name}"
        case None:
            return ""
    return str(value)


def describe(value: Value) -> str:
    kinds = {str: "a string", InkList: "a list", Target: "a divert target", float: "a decimal", bool: "true or false"}
    return "nothing (a function without `~ return`)" if value is None else kinds.get(type(value), "a whole number")


def truth(value: Value) -> bool:
    if type(value) is Target:
        raise RunError("a divert target is used as a condition", "leave out the `->` to test its read count")
    return bool(value)


def from_python(value: object) -> Value:
    """A value that the game hands to a story."""
    match value:
        case bool() | InkList() | Target() | None:
            return value
        case int():
            return whole(value)
        case float():
            return single(value)
        case str():
            return str(value)
    raise TypeError(f"an Ink story cannot hold a {type(value).__name__}")


def keeping_origins(old: object, new: Value) -> Value:
    """Emptying a list variable does not make it forget what it can hold."""
    if type(new) is InkList and not new.items and type(old) is InkList:
        return InkList((), old.origins)
    return new
