"""Makes an action from plain words, such as the parts of an Ink tag."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from game.problems import Place
from game.scroll import syntax
from game.scroll.declare import Action, Dialect
from game.scroll.evaluator import mistake
from game.scroll.expressions import VARIES, Expressions
from game.scroll.handlers import action_named
from game.scroll.library import Library
from game.scroll.schema import schema_of
from game.scroll.shapes import Link, Plain, Shape
from game.scroll.spelling import fold


def parse_action(
    name: str, words: Sequence[str], place: Place, actions: Sequence[type[Action]], library: Library, pack: str = ""
) -> Action:
    """`words` is what lay between the colons. A last field of text or a handle takes the rest, colons and all."""
    action = action_named("".join(name.split()), actions, place, "tag")
    slots, words = schema_of(action).slots, list(words)
    if 0 < len(slots) < len(words) and (slots[-1].shape is Plain.TEXT or isinstance(slots[-1].shape, Link)):
        words[len(slots) - 1 :] = [":".join(words[len(slots) - 1 :])]
    usage = ":".join([action.keyword, *(slot.word.upper() for slot in slots)])
    if any(word.strip() for word in words[len(slots) :]):
        raise mistake(place, f"`{action.keyword}` has too many parts", f"write `{usage}`")
    reader = Expressions(
        Dialect(()), lambda kinds, typed, at: library.names.resolve(kinds, typed, at, pack, ""), [], {}
    )
    values: dict[str, Any] = {}
    for slot, word in zip(slots, [*words, *[""] * len(slots)], strict=False):
        if word.strip():
            value = reader.literal(_node(word.strip(), slot.shape, place), slot.shape)
            if value is VARIES:
                raise mistake(place, f"`{word.strip()}` does not fit `{slot.word}`", f"write {slot.shape}")
            values[slot.field] = slot.in_range(value, place)
        elif slot.required:
            raise mistake(place, f"`{action.keyword}` has no {slot.word}", f"write `{usage}`")
    return action(**values)


def _node(word: str, shape: Shape, place: Place) -> syntax.Node:
    if shape in (Plain.WHOLE, Plain.NUMBER, Plain.ANY):
        for read in (int, float):
            with suppress(ValueError):
                return syntax.Literal(place, read(word))
    if shape is Plain.TEXT or (shape is Plain.ANY and fold(word) not in ("true", "false")):
        return syntax.Literal(place, word)
    return syntax.Name(place, word)
