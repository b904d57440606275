"""What the operators, functions and list queries do."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from game.problems import Place
from game.scroll.evaluator import Code, Frame

LARGEST = 10**12

ARITHMETIC: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": operator.mod,
}
ORDERINGS: dict[str, Callable[..., Any]] = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
FUNCTIONS: dict[str, Callable[..., Any]] = {"min": min, "max": max}
LIST_QUERIES = ("count", "any", "first", "last", "at(n)", "take(n)", "has(item)", "where(…)", "order(…)", "sum(…)")


def constant(value: Any) -> Code:
    return lambda frame: value


def number(value: Any, place: Place) -> Any:
    if not isinstance(value, int | float):
        raise place.error(f"`{value}` is not a number", "compare it with `==` instead")
    if not -LARGEST <= value <= LARGEST:
        raise place.error("this number is too large", f"stay within {LARGEST:,}")
    return value


def calculate(function: Callable[..., Any], operands: Sequence[Code], place: Place) -> Code:
    def run(frame: Frame) -> Any:
        try:
            return number(function(*[operand(frame) for operand in operands]), place)
        except ZeroDivisionError:
            raise place.error("this divides by zero", "check the divisor first") from None

    return run


def each(frame: Frame, name: str, items: Sequence[Any], body: Code, place: Place) -> list[Any]:
    """Runs the body with `name` standing for each item in turn."""
    outer = frame.locals.get(name)
    results = []
    for item in tuple(items):
        frame.step(place)
        frame.locals[name] = item
        results.append(body(frame))
    frame.locals[name] = outer
    return results


def over_items(word: str, items: Code, body: Code, place: Place) -> Code:
    def run(frame: Frame) -> Any:
        found = items(frame)
        pairs = list(zip(each(frame, "it", found, body, place), found, strict=True))
        if word == "where":
            return [item for kept, item in pairs if kept]
        if word == "order":
            return [item for _, item in sorted(pairs, key=operator.itemgetter(0))]
        return number(sum(amount for amount, _ in pairs), place)

    return run


def item_at(items: Sequence[Any], position: int, nothing: Any) -> Any:
    return items[position - 1] if 1 <= position <= len(items) else nothing
