"""Makes an action from plain words, such as the parts of an Ink tag."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from game.problems import Place
from game.scroll import syntax
from game.scroll.declare import Action, Dialect
from game.scroll.expressions import VARIES, Expressions
from game.scroll.handlers import action_named
from game.scroll.library import Library
from game.scroll.schema import schema_of
from game.scroll.shapes import Link, Plain, Shape
from game.scroll.spelling import fold

_OPEN_ENDED = (Plain.TEXT, Plain.ANY)


def parse_action(
    name: str, words: Sequence[str], place: Place, actions: Sequence[type[Action]], library: Library, pack: str = ""
) -> Action:
    """`words` is what lay between the colons. A handle may say its pack, and a last field of text takes the rest."""
    action = action_named("".join(name.split()), actions, place, "tag")
    slots, words = schema_of(action).slots, list(words)
    for index, slot in enumerate(slots):
        pair = ":".join(word.strip() for word in words[index : index + 2])
        if isinstance(slot.shape, Link) and words[index + 1 :] and library.names.knows(pair):
            words[index : index + 2] = [pair]
    # A lone name takes the rest too, since a mod's knot is `mod:knot`.
    if 0 < len(slots) < len(words) and (
        slots[-1].shape in _OPEN_ENDED or (slots[0].shape is Plain.WORD and len(slots) == 1)
    ):
        words[len(slots) - 1 :] = [":".join(words[len(slots) - 1 :])]
    usage = ":".join([action.keyword, *(slot.word.upper() for slot in slots)])
    if any(word.strip() for word in words[len(slots) :]):
        raise place.error(f"`{action.keyword}` has too many parts", f"write `{usage}`")
    reader = Expressions(
        Dialect(()), lambda kinds, typed, at: library.names.resolve(kinds, typed, at, pack, ""), [], {}
    )
    values: dict[str, Any] = {}
    for slot, word in zip(slots, [*words, *[""] * len(slots)], strict=False):
        if word.strip():
            value = reader.literal(_node(word.strip(), slot.shape, place), slot.shape)
            if value is VARIES:
                raise place.error(f"`{slot.word}` cannot be `{word.strip()}`", f"write {slot.shape}")
            values[slot.field] = slot.in_range(value, place)
        elif slot.required:
            raise place.error(f"`{action.keyword}` has no {slot.word}", f"write `{usage}`")
    return action(**values)


def _node(word: str, shape: Shape, place: Place) -> syntax.Node:
    if shape in (Plain.WHOLE, Plain.NUMBER, Plain.ANY) and not word.isalpha():
        for read in (int, float):
            with suppress(ValueError):
                return syntax.Literal(place, read(word))
    if shape is Plain.TEXT or (shape is Plain.ANY and fold(word) not in ("true", "false")):
        return syntax.Literal(place, word)
    return syntax.Name(place, word)
