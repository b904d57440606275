"""Ink's operators, for each kind of value."""

import math
import operator
from collections.abc import Callable
from typing import Any

from game.ink.runtime.machine import Machine
from game.ink.runtime.values import InkList, RunError, Target, Value, describe, show, single, truth, whole

LONGEST_STRING = 1_000_000


def _quotient(left: int, right: int) -> int:
    if not right:
        raise RunError("division by zero", "check the divisor first")
    return int(left / right)


def _divide(left: float, right: float) -> float:
    return left / right if right else left * math.inf


def power(base: float, exponent: float) -> float:
    try:
        return math.pow(base, exponent)
    except OverflowError:
        return math.inf
    except ValueError:
        return math.nan if base else math.inf


def _span(items: InkList) -> tuple[int, int]:
    values = [item.value for item in items.items]
    return min(values), max(values)


def _above(left: InkList, right: InkList) -> bool:
    return bool(left) and (not right or _span(left)[0] > _span(right)[1])


def _at_least(left: InkList, right: InkList) -> bool:
    return bool(left) and (not right or all(map(operator.ge, _span(left), _span(right))))


def _has(left: InkList, right: InkList) -> bool:
    return bool(right) and left.items.keys() >= right.items.keys()


def _shifted(items: InkList, by: int) -> InkList:
    moved = (item.origin.by_value.get(item.value + by) for item in items.items)
    return InkList(item for item in moved if item)


Table = dict[str, Callable[[Any, Any], Any]]
EQUALITY: Table = {"==": operator.eq, "!=": operator.ne}
COMPARISONS: Table = {**EQUALITY, "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge}
_ARITHMETIC: Table = {"+": operator.add, "-": operator.sub, "*": operator.mul, "MIN": min, "MAX": max, "POW": power}
INTEGERS: Table = {**COMPARISONS, **_ARITHMETIC, "/": _quotient, "%": lambda a, b: a - b * _quotient(a, b)}
DECIMALS: Table = {
    **COMPARISONS,
    **_ARITHMETIC,
    "/": _divide,
    "%": lambda a, b: math.fmod(a, b) if b and math.isfinite(a) else math.nan,
}
STRINGS: Table = {**EQUALITY, "+": operator.add, "?": operator.contains, "!?": lambda a, b: b not in a}
LISTS: Table = {
    **EQUALITY,
    "+": lambda a, b: InkList(a.items | b.items, () if b else a.origins),
    "-": lambda a, b: InkList((item for item in a.items if item not in b.items), a.origins),
    "^": lambda a, b: InkList(item for item in a.items if item in b.items),
    "?": _has,
    "!?": lambda a, b: not _has(a, b),
    ">": _above,
    "<": lambda a, b: _above(b, a),
    ">=": _at_least,
    "<=": lambda a, b: _at_least(b, a),
}
LIST_AND_INTEGER: Table = {"+": _shifted, "-": lambda a, b: _shifted(a, -b)}
LOGIC: Table = {"&&": lambda a, b: truth(a) and truth(b), "||": lambda a, b: truth(a) or truth(b)}


def operate(machine: Machine, sign: str, left: Value, right: Value) -> Value:
    """Mixed operands take the richer type: true and false count as 1 and 0, and a number joins a string as text."""
    machine.fuel -= 18
    table: Table = {}
    a, b = left, right
    if left is None or right is None:
        pass
    elif sign in LOGIC:
        table = LOGIC
    elif isinstance(left, int) and isinstance(right, int):
        table, a, b = INTEGERS, int(left), int(right)
    elif isinstance(left, int | float) and isinstance(right, int | float):
        table, a, b = DECIMALS, single(left), single(right)
    elif isinstance(left, InkList):
        machine.spend_on(left, right)
        table = LISTS if isinstance(right, InkList) else LIST_AND_INTEGER if isinstance(right, int) else {}
    elif isinstance(left, Target) and isinstance(right, Target):
        table = EQUALITY
    elif isinstance(left, str | int | float) and isinstance(right, str | int | float):
        machine.spend_on(left, right)
        table, a, b = STRINGS, show(left), show(right)
    if sign not in table:
        raise RunError(f"`{sign}` cannot take {describe(left)} and {describe(right)}", "check the values on both sides")
    return checked(table[sign](a, b))


def checked(result: Value) -> Value:
    """Keeps a result within the range of its type."""
    if type(result) is int:
        return whole(result)
    if type(result) is float:
        return single(result)
    if type(result) is str and len(result) > LONGEST_STRING:
        raise RunError(f"a string has grown past {LONGEST_STRING:,} characters", "check the loop that adds to it")
    return result
