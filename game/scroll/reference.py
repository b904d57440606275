"""Writes Markdown reference tables from the declarations."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from inspect import cleandoc
from typing import Any

from game.scroll.declare import Action, Block, Definition, Dialect
from game.scroll.schema import Slot, block_kinds, queries_of, schema_of, signature
from game.scroll.shapes import Many, Nested, Thing
from game.scroll.spelling import spell

Row = tuple[str, ...]
SHARED_BY = 4  # an attribute that so many kinds have is listed once, above them


def reference(dialect: Dialect) -> str:
    """Tables of the attributes that many kinds share, of each kind with its own, of the actions and of the queries."""
    kinds = block_kinds(dialect)
    owners: dict[Row, list[type[Block]]] = {}
    for kind in kinds:
        for row in _attributes(kind):
            owners.setdefault(row, []).append(kind)
    shared = {row: some for row, some in owners.items() if len(some) >= SHARED_BY}
    own: list[Row] = []
    for kind in kinds:
        own.append((f"**`{kind.keyword}`**", "", "", "", _doc(kind)))
        own += [("", *row) for row in _attributes(kind) if row not in shared]
    columns = "Attribute", "Value", "Default", "Meaning"
    tables = {
        ("Shared by", *columns): [(_some_of(kinds, some), *row) for row, some in shared.items()],
        ("Kind", *columns): own,
        ("Action", "Values", "Effect"): list(map(_action, dialect.actions)),
        ("Of", "Query", "Gives", "Meaning"): list(_queries(dialect.queries)) if dialect.queries else [],
    }
    return "\n".join(_table(heads, rows) + "\n" for heads, rows in tables.items() if rows)


def tag_reference(actions: Sequence[type[Action]]) -> str:
    """The actions as `parse_action` reads them."""

    def row(action: type[Action]) -> Row:
        parts = (
            f":{slot.word.upper()}" if slot.required else f"[:{slot.word.upper()}]" for slot in schema_of(action).slots
        )
        return f"`{action.keyword}{''.join(parts)}`", *_action(action)[1:]

    return _table(("Tag", "Values", "Effect"), map(row, actions)) + "\n"


def _attributes(kind: type[Block]) -> list[Row]:
    """Without those that every definition has."""
    slots = schema_of(kind).slots
    return [_attribute(slot, slots) for slot in slots if slot not in schema_of(Definition).slots]


def _some_of(kinds: Sequence[type[Block]], some: Sequence[type[Block]]) -> str:
    others = [kind for kind in kinds if kind not in some]
    if len(some) <= len(others):
        return _listed(kind.keyword for kind in some)
    return f"All but {_listed(kind.keyword for kind in others)}" if others else "All"


def _listed(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _attribute(slot: Slot, siblings: tuple[Slot, ...]) -> Row:
    notes = [slot.attr.doc]
    if slot.attr.positional:
        notes.append("Written before the braces.")
    notes.extend(f"Not with `{other.word}`." for other in siblings if other.field in slot.attr.excludes)
    default = "required" if slot.required else _written(slot.default)
    return _listed(slot.keywords), _value(slot), default, " ".join(notes)


def _value(slot: Slot) -> str:
    if isinstance(slot.item, Nested):
        return "any number of blocks" if isinstance(slot.shape, Many) else "a block"
    return ", ".join(filter(None, (str(slot.shape), slot.range)))


def _written(value: Any) -> str:
    if value in (None, "", ()) or isinstance(value, Block):
        return ""
    if isinstance(value, tuple):
        return ", ".join(map(_written, value))
    if isinstance(value, Enum | bool):
        return spell(value.name if isinstance(value, Enum) else str(value))
    return f"{value:g}" if isinstance(value, float) else str(value)


def _action(action: type[Action]) -> Row:
    slots = schema_of(action).slots
    values = "; ".join(f"{slot.word}: {_value(slot)}" for slot in slots)
    return f"`:{signature(action.keyword, slots)}`", values, _doc(action)


def _queries(root: type) -> Iterator[Row]:
    found = [root]
    for cls in found:
        for query in queries_of(cls).values():
            result = query.result.item if isinstance(query.result, Many) else query.result
            if isinstance(result, Thing) and result.cls not in found:
                found.append(result.cls)
            usage = signature(query.word, query.parameters).removesuffix("()")
            yield "`$`" if cls is root else str(Thing(cls)), f"`.{usage}`", str(query.result), _doc(query.method)


def _doc(declared: Any) -> str:
    """A dataclass with no docstring is given its signature as one, which is of no use to a modder."""
    doc = cleandoc(declared.__doc__ or "")
    return "" if doc.startswith(f"{declared.__name__}(") else " ".join(doc.split())


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(cell.replace('|', '&#124;') for cell in line)} |" for line in lines)
