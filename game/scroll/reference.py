"""Writes Markdown reference tables from the declarations."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from inspect import cleandoc
from typing import Any

from game.scroll.declare import Action, Block, Dialect
from game.scroll.schema import Slot, block_kinds, queries_of, schema_of, signature
from game.scroll.shapes import Many, Nested, Thing
from game.scroll.spelling import spell


def reference(dialect: Dialect) -> str:
    """A section for each kind and nested block, then the actions and the queries."""
    sections = [_kind(kind) for kind in block_kinds(dialect)]
    if dialect.actions:
        sections.append("### Actions\n\n" + _table(("Action", "Values", "Effect"), map(_action, dialect.actions)))
    if dialect.queries:
        sections.extend(_things(dialect.queries))
    return "\n\n".join(sections) + "\n"


def tag_reference(actions: Sequence[type[Action]]) -> str:
    """The actions as `parse_action` reads them."""

    def row(action: type[Action]) -> tuple[str, ...]:
        parts = (
            f":{slot.word.upper()}" if slot.required else f"[:{slot.word.upper()}]" for slot in schema_of(action).slots
        )
        return f"`{action.keyword}{''.join(parts)}`", *_action(action)[1:]

    return _table(("Tag", "Values", "Effect"), map(row, actions)) + "\n"


def _kind(kind: type[Block]) -> str:
    slots = schema_of(kind).slots
    rows = (_attribute(slot, slots) for slot in slots)
    parts = f"### `{kind.keyword}`", _doc(kind), _table(("Attribute", "Value", "Default", "Meaning"), rows)
    return "\n\n".join(filter(None, parts))


def _attribute(slot: Slot, siblings: tuple[Slot, ...]) -> tuple[str, ...]:
    notes = [slot.attr.doc]
    if slot.attr.positional:
        notes.append("Written before the braces.")
    notes.extend(f"Not with `{other.word}`." for other in siblings if other.field in slot.attr.excludes)
    default = "required" if slot.required else _written(slot.default)
    return ", ".join(f"`{keyword}`" for keyword in slot.keywords), _value(slot), default, " ".join(notes)


def _value(slot: Slot) -> str:
    if isinstance(slot.item, Nested):
        kinds = ", ".join(f"`{kind.keyword}`" for kind in slot.item.kinds)
        return f"any number of blocks: {kinds}" if isinstance(slot.shape, Many) else f"a block: {kinds}"
    return ", ".join(filter(None, (str(slot.shape), slot.range)))


def _written(value: Any) -> str:
    if value in (None, "", ()) or isinstance(value, Block):
        return ""
    if isinstance(value, tuple):
        return ", ".join(map(_written, value))
    if isinstance(value, Enum | bool):
        return spell(value.name if isinstance(value, Enum) else str(value))
    return f"{value:g}" if isinstance(value, float) else str(value)


def _action(action: type[Action]) -> tuple[str, ...]:
    slots = schema_of(action).slots
    values = "; ".join(f"{slot.word}: {_value(slot)}" for slot in slots)
    return f"`:{signature(action.keyword, slots)}`", values, _doc(action)


def _things(root: type) -> Iterator[str]:
    found = [root]
    for cls in found:
        rows = []
        for query in queries_of(cls).values():
            result = query.result.item if isinstance(query.result, Many) else query.result
            if isinstance(result, Thing) and result.cls not in found:
                found.append(result.cls)
            usage = signature(query.word, query.parameters).removesuffix("()")
            rows.append((f"`.{usage}`", str(query.result), _doc(query.method)))
        yield f"### Queries of {'`$`' if cls is root else Thing(cls)}\n\n{_table(('Query', 'Gives', 'Meaning'), rows)}"


def _doc(declared: Any) -> str:
    """A dataclass with no docstring is given its signature as one, which is of no use to a modder."""
    doc = cleandoc(declared.__doc__ or "")
    return "" if doc.startswith(f"{declared.__name__}(") else " ".join(doc.split())


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(cell.replace('|', '&#124;') for cell in line)} |" for line in lines)
