"""Reads declarations: the attributes of a block, the arguments of an action and the queries of an object."""

import inspect
from collections.abc import Callable
from dataclasses import MISSING, dataclass, fields
from functools import cache
from typing import Any, get_type_hints

from game.problems import Place
from game.scroll.declare import Action, Attr, Block, Dialect
from game.scroll.shapes import Handlers, Many, Nested, Shape, shape_of, width
from game.scroll.spelling import fold, spell
from game.scroll.syntax import Attribute, Group, Name, Node, On

_OWN = {field.name for field in fields(Block)}
_SCHEMAS: "dict[type, Schema]" = {}


@dataclass(frozen=True)
class Slot:
    """One field of a block or action, or one parameter of a query."""

    field: str
    shape: Shape
    attr: Attr
    default: Any

    @property
    def required(self) -> bool:
        return self.default is MISSING

    @property
    def word(self) -> str:
        return self.attr.name or spell(self.field)

    @property
    def item(self) -> Shape:
        return self.shape.item if isinstance(self.shape, Many) else self.shape

    @property
    def keywords(self) -> list[str]:
        """A union of blocks is written by each one's own keyword."""
        if isinstance(self.item, Nested) and len(self.item.kinds) > 1:
            return [kind.keyword for kind in self.item.kinds]
        return ["on" if isinstance(self.item, Handlers) else self.word]

    def in_range(self, value: Any, place: Place) -> Any:
        least, most = self.attr.least, self.attr.most
        if least is None and most is None:
            return value
        if isinstance(value, tuple):
            for item in value:
                self.in_range(item, place)
        elif isinstance(value, int | float) and (
            (least is not None and value < least) or (most is not None and value > most)
        ):
            raise place.error(f"`{self.word}` cannot be {value:g}", f"make it {self.range}")
        return value

    @property
    def range(self) -> str:
        least, most = self.attr.least, self.attr.most
        if most is None:
            return "" if least is None else f"at least {least:g}"
        if least is None:
            return f"at most {most:g}"
        return f"{most:g}" if least == most else f"from {least:g} to {most:g}"


@dataclass(frozen=True)
class Schema:
    slots: tuple[Slot, ...]
    positionals: tuple[Slot, ...]
    by_keyword: dict[str, Slot]

    @property
    def keywords(self) -> list[str]:
        return [keyword for slot in self.slots for keyword in slot.keywords]

    def slot_of(self, entry: Attribute | On) -> Slot | None:
        return self.by_keyword.get("on" if isinstance(entry, On) else fold(entry.keyword))

    def take_name(self, node: Attribute, exported: bool) -> None:
        """`ward Pit { … }` is short for `ward { … } as Pit`."""
        match node.values:
            case [Name() as leading] if exported and not self.positionals and not node.alias:
                node.values, node.alias = [], leading

    def leading_attributes(self, node: Attribute) -> tuple[list[Attribute], list[Node]]:
        """The values before the braces as the attributes that they stand for, and those that are left over."""
        values, found = node.values, []
        for slot in self.positionals:
            if values:
                taken = 1 if isinstance(values[0], Group) else width(slot.shape)
                taken = len(values) if isinstance(slot.shape, Many) else taken
                found.append(Attribute(values[0].place, node.pack, slot.word, values[:taken], None, None))
                values = values[taken:]
        return found, values


@dataclass(frozen=True)
class Query:
    word: str
    method: Callable[..., Any]
    parameters: tuple[Slot, ...]
    result: Shape


def schema_of(cls: type[Block] | type[Action]) -> Schema:
    if cls not in _SCHEMAS:
        _SCHEMAS[cls] = _read_schema(cls)
    return _SCHEMAS[cls]


def block_kinds(dialect: Dialect) -> list[type[Block]]:
    """Its kinds, and then the blocks that can be nested in them."""
    found: list[type[Block]] = list(dialect.kinds)
    for kind in found:
        for slot in schema_of(kind).slots:
            if isinstance(slot.item, Nested):
                found.extend(inner for inner in slot.item.kinds if inner not in found)
    return found


def _read_schema(cls: type) -> Schema:
    hints = get_type_hints(cls, include_extras=True)
    slots = tuple(
        _slot(field.name, hints[field.name], field.default if field.default_factory is MISSING else None)
        for field in fields(cls)
        if field.init and not (issubclass(cls, Block) and field.name in _OWN)
    )
    by_keyword = {fold(keyword): slot for slot in slots for keyword in slot.keywords}
    return Schema(slots, tuple(slot for slot in slots if slot.attr.positional), by_keyword)


@cache
def queries_of(cls: type) -> dict[str, Query]:
    methods = inspect.getmembers(cls, lambda member: hasattr(member, "is_query"))
    return {fold(name): _query(spell(name), method) for name, method in methods}


def _query(word: str, method: Callable[..., Any]) -> Query:
    hints = get_type_hints(method, include_extras=True)
    _, *parameters = inspect.signature(method).parameters.values()
    slots = (_slot(p.name, hints[p.name], MISSING if p.default is p.empty else p.default) for p in parameters)
    return Query(word, method, tuple(slots), shape_of(hints["return"]))


def _slot(field: str, hint: Any, default: Any) -> Slot:
    attr = next((extra for extra in getattr(hint, "__metadata__", ()) if isinstance(extra, Attr)), Attr())
    return Slot(field, shape_of(hint), attr, default)


def signature(word: str, slots: tuple[Slot, ...]) -> str:
    return f"{word}({', '.join(slot.word if slot.required else f'[{slot.word}]' for slot in slots)})"
