"""`expect PATH OPERATOR VALUE`: checks on the state."""

import operator
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from game.problems import suggest
from game.qa.player import Player
from game.qa.step import Failed, Steps
from game.qa.steps import duel, floor, story, ward

STEPS = Steps()
PARTS: dict[str, Callable[[Player], Any]] = {
    "mode": lambda player: player.world.mode.__struct_config__.tag if player.world.mode else "none",
    "tick": lambda player: player.game.state.tick,
    "story": story.report,
    "floor": floor.report,
    "ward": ward.report,
    "duel": duel.report,
}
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


@STEPS("expect")
def expect(player: Player, path: str, operator: str, value: str) -> None:
    """Fail unless the state is so. The operators are `== != < <= > >= contains lacks`."""
    if operator.casefold() not in OPERATORS:
        raise Failed(f"`{operator}` is not an operator; {suggest(operator, OPERATORS)}")
    actual = look_up(player, path)
    try:
        holds = OPERATORS[operator.casefold()](actual, _like(actual, value))
    except TypeError as error:
        raise Failed(f"{path} is {actual!r}, which cannot be compared in that way") from error
    if not holds:
        raise Failed(f"{path} is {actual!r}")


def look_up(player: Player, path: str) -> Any:
    found: Any = PARTS
    for word in path.split("."):
        if isinstance(found, list | tuple):
            found = {"count": len(found), **{str(number): item for number, item in enumerate(found, 1)}}
        names = {name.casefold(): name for name in found} if isinstance(found, Mapping) else {}
        if word.casefold() not in names:
            raise Failed(f"`{path}` has no `{word}`; {suggest(word, names.values(), '' if names else 'leave it out')}")
        found = found[word if word in found else names[word.casefold()]]
        found = found(player) if callable(found) else found
    return found


def _like(actual: object, word: str) -> object:
    """Read the word as the same sort of value as the one that it is compared with."""
    if isinstance(actual, bool) and word.casefold() in ("true", "false"):
        return word.casefold() == "true"
    if isinstance(actual, int | float):
        with suppress(ValueError):
            return float(word)
        raise TypeError(word)
    return word
