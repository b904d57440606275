"""Steps that read the state."""

import operator
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.problems import suggest
from game.qa.paths import FACTS, StatePath, read_all, shown
from game.qa.player import Player
from game.qa.step import BadArgument, Failed, Seconds, Steps
from game.rules.base import TICKS_A_SECOND
from game.rules.content import Content

STEPS = Steps()
OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "contains": operator.contains,
    "lacks": lambda whole, part: part not in whole,
}
PATIENCE = Seconds("30")


class Operator(str):
    def __init__(self, word: str) -> None:
        if word.casefold() not in OPERATORS:
            raise BadArgument(f"`{word}` is not an operator; write one of {' '.join(OPERATORS)}")


def _check(content: Content, path: StatePath, *_: object, **__: object) -> None:
    path.check(content)


@STEPS("expect", check=_check)
def expect(player: Player, path: StatePath, operator: Operator, value: str) -> None:
    """Fail unless the state is so. The operators are `==` `!=` `<` `<=` `>` `>=` `contains` `lacks`."""
    _check_value(player, path, operator, value)
    _require(player, path, operator, value)


@STEPS("wait until", check=_check)
def wait_until(player: Player, path: StatePath, operator: Operator, value: str, *, timeout: Seconds = PATIENCE) -> None:
    """Let game time pass until the state is so, and fail if that takes more than `timeout` seconds."""
    _check_value(player, path, operator, value)
    for _ in range(round(timeout * TICKS_A_SECOND)):
        with suppress(Failed):  # what the path names may be yet to come
            if _holds(path, path.read(player), operator, value):
                return
        player.tick()
    try:
        _require(player, path, operator, value)
    except Failed as error:
        raise Failed(f"after {timeout:g} s {error}") from error


@STEPS("dump")
def dump(player: Player, beginning: str = "") -> None:
    """Print every state path with its value, or those that begin so, as in `dump story.var`."""
    facts = [fact for fact in FACTS if beginning or not fact.bulky]
    values = read_all(player, facts)
    player.printed = [f"{path} = {values[path]}" for path in values if path.casefold().startswith(beginning.casefold())]
    if not player.printed:
        raise Failed(f"no path that has a value now begins so; {suggest(beginning, values)}")


def _check_value(player: Player, path: StatePath, operator: str, word: str) -> None:
    """`!=` and `lacks` would always pass with a misspelt value. It waits for the step, since a load can excuse one."""
    values = path.values(player.session.content)
    in_part = operator.casefold() in ("contains", "lacks") and not path.is_list
    if values is None or not word or any(word in value if in_part else word == value for value in values):
        return
    what = f"`{path.typed}` can never {'have' if path.is_list or in_part else 'be'} `{word}`"
    fix = suggest(word, filter(None, values), "" if any(values) else "no pack defines any")
    if not (callable(path.fact.values) and player.session.differing_mods):
        raise Failed(f"{what}; {fix}")
    player.printed.append(f"{what}, unless it is from the save's mods; {fix}")


def _require(player: Player, path: StatePath, operator: str, word: str) -> None:
    actual = path.read(player)
    if not _holds(path, actual, operator, word):
        raise Failed(f"the state is otherwise\n  expected: {path.typed} {operator} {word}\n  actual:   {shown(actual)}")


def _holds(path: StatePath, actual: Any, operator: str, word: str) -> bool:
    try:
        return OPERATORS[operator.casefold()](actual, _like(actual, operator, word))
    except (TypeError, ValueError) as error:
        raise Failed(f"{path.typed} is {shown(actual)}, of which `{operator} {word}` cannot be asked") from error


def _like(actual: object, operator: str, word: str) -> object:
    """Read the word as the same sort of value as the one that it is compared with."""
    if isinstance(actual, list) and operator in ("==", "!="):  # `!=` would pass whatever the list held
        raise TypeError(word)
    if isinstance(actual, int | float):
        return word.casefold() == "true" if word.casefold() in ("true", "false") else float(word)
    return word
