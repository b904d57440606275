"""The functions that every story has. Each takes the machine and then its arguments."""

import math
from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple, TypeVar

from game.ink.runtime.machine import Machine
from game.ink.runtime.operators import checked, operate
from game.ink.runtime.values import InkList, Item, RunError, Target, Value, describe, truth

T = TypeVar("T")
VALUE = attrgetter("value")
WANTED = {int: "a whole number", InkList: "a list", Target: "a divert target, such as `-> knot`"}


def _need(kind: type[T], value: Value) -> T:
    if not isinstance(value, kind):
        raise RunError(f"a built-in function was given {describe(value)}", f"give it {WANTED[kind]}")
    return value


def _number(value: Value) -> int | float:
    if not isinstance(value, int | float):
        raise RunError(f"{describe(value)} is used as a number", "check the value")
    return value + 0


def _rounded(value: Value, to: Callable[[float], int]) -> Value:
    number = _number(value)
    return type(number)(to(number)) if math.isfinite(number) else number


def _integer(_: Machine, value: Value) -> Value:
    number = _number(value)
    return checked(int(number)) if math.isfinite(number) else 0


def _not(_: Machine, value: Value) -> Value:
    if value is None:
        raise RunError(f"`not` cannot take {describe(value)}", "return a value from the function")
    return int(not value) if isinstance(value, InkList) else not truth(value)


def _draw(machine: Machine, count: int) -> int:
    """A Lehmer generator, fed as inkjs feeds it, so that SEED_RANDOM gives the numbers that a writer saw there."""
    state = int(math.fmod(machine.seed + machine.last_random, 2**31 - 1))
    machine.last_random = (state if state > 0 else state + 2**31 - 2) * 48271 % (2**31 - 1)
    return machine.last_random % count


def _random(machine: Machine, low: Value, high: Value) -> Value:
    least, most = _need(int, low), _need(int, high)
    if most < least:
        raise RunError(f"RANDOM({least}, {most}) has nothing to pick from", "put the smaller number first")
    return least + _draw(machine, most - least + 1)


def _seed_random(machine: Machine, seed: Value) -> Value:
    machine.seed, machine.last_random = int(_need(int, seed)), 0
    return None


def _turns_since(machine: Machine, target: Value) -> Value:
    _, *turn = machine.visits[_need(Target, target)]
    return machine.turn - turn[0] if turn else -1


def _items(machine: Machine, value: Value) -> list[Item]:
    machine.spend_on(value)
    return list(_need(InkList, value).items)


def _all(machine: Machine, value: Value) -> InkList:
    everything = InkList(item for origin in _need(InkList, value).origins for item in origin.items.values())
    machine.spend_on(everything)
    return everything


def _invert(machine: Machine, value: Value) -> Value:
    present = _need(InkList, value).items
    return InkList(item for item in _all(machine, value).items if item not in present)


def _extreme(pick: Callable[..., Item]) -> Callable[[Machine, Value], Value]:
    return lambda machine, value: InkList([pick(items, key=VALUE)] if (items := _items(machine, value)) else [])


def _list_random(machine: Machine, value: Value) -> Value:
    items = _items(machine, value)
    return InkList([items[_draw(machine, len(items))]] if items else [])


def _list_range(machine: Machine, value: Value, low: Value, high: Value) -> Value:
    items = _need(InkList, value)
    machine.spend_on(items, low, high)
    least = min(map(VALUE, low.items), default=0) if isinstance(low, InkList) else _need(int, low)
    most = max(map(VALUE, high.items), default=math.inf) if isinstance(high, InkList) else _need(int, high)
    return InkList((item for item in items.ordered() if least <= item.value <= most), items.origins if items else ())


class Builtin(NamedTuple):
    arguments: int
    run: Callable[..., Value]


UNARY: dict[str, Callable[[Machine, Value], Value]] = {"not": _not, "negate": lambda _, x: checked(-_number(x))}
BUILTINS = {
    "CHOICE_COUNT": Builtin(0, lambda machine: len(machine.offers)),
    "TURNS": Builtin(0, lambda machine: machine.turn),
    "TURNS_SINCE": Builtin(1, _turns_since),
    "READ_COUNT": Builtin(1, lambda machine, target: machine.visits.count(_need(Target, target))),
    "RANDOM": Builtin(2, _random),
    "SEED_RANDOM": Builtin(1, _seed_random),
    "INT": Builtin(1, _integer),
    "FLOAT": Builtin(1, lambda _, value: checked(float(_number(value)))),
    "FLOOR": Builtin(1, lambda _, value: _rounded(value, math.floor)),
    "CEILING": Builtin(1, lambda _, value: _rounded(value, math.ceil)),
    "MIN": Builtin(2, lambda machine, a, b: operate(machine, "MIN", a, b)),
    "MAX": Builtin(2, lambda machine, a, b: operate(machine, "MAX", a, b)),
    "POW": Builtin(2, lambda machine, a, b: operate(machine, "POW", a, b)),
    "LIST_COUNT": Builtin(1, lambda _, value: len(_need(InkList, value).items)),
    "LIST_VALUE": Builtin(1, lambda machine, value: max(map(VALUE, _items(machine, value)), default=0)),
    "LIST_MIN": Builtin(1, _extreme(min)),
    "LIST_MAX": Builtin(1, _extreme(max)),
    "LIST_ALL": Builtin(1, _all),
    "LIST_INVERT": Builtin(1, _invert),
    "LIST_RANDOM": Builtin(1, _list_random),
    "LIST_RANGE": Builtin(3, _list_range),
}
