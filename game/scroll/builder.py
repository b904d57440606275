"""Builds the models of one definition, applying its attributes in source order."""

from collections import ChainMap, Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import partial
from typing import Any

from game.problems import ContentError, Place, Problem, suggest
from game.scroll import syntax
from game.scroll.declare import Block, Definition, Dialect, Handle
from game.scroll.evaluator import MOST_PROBLEMS, Evaluator, Frame
from game.scroll.expressions import VARIES, Earlier, Expressions
from game.scroll.handlers import compile_handler
from game.scroll.names import Names
from game.scroll.schema import Slot, schema_of
from game.scroll.shapes import Choice, Handlers, Link, Many, Nested, Plain, Row, Shape
from game.scroll.spelling import an, fold
from game.scroll.syntax import Attribute, Node, On


@dataclass(frozen=True, slots=True)
class Wanted:
    """A handle that the linker has yet to fill in."""

    handle: Handle[Any]
    kinds: tuple[type[Block], ...]
    typed: str
    place: Place
    above: Handle[Any] | None  # an earlier attribute of that name, which it means if no definition has the name


@dataclass
class _Draft:
    """A model that is being built."""

    kind: type[Block]
    ref: str
    earlier: ChainMap[str, tuple[Any, Shape]]
    expressions: Expressions
    values: dict[str, Any] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    unknown: list[str] = field(default_factory=list)


class Builder:
    def __init__(self, definition: Attribute, kind: type[Definition], dialect: Dialect, names: Names) -> None:
        self.pack = definition.pack
        self.home = ""
        self.blocks: list[Block] = []
        self.kinds: set[type[Block]] = set()
        self.wanted: list[Wanted] = []
        self.texts: list[tuple[str, Place]] = []
        self.problems: list[Problem] = []
        self.damaged = definition.damaged
        self._names = names
        self._unnamed: Counter[str] = Counter()
        self._dialect = dialect
        self._block(definition, kind, ChainMap(), exported=True)

    def _link(self, earlier: Earlier, kinds: tuple[type[Block], ...], typed: str, place: Place) -> Handle[Any]:
        above, shape = earlier.get(fold(typed), (None, None))
        fits = isinstance(shape, Link) and all(issubclass(kind, kinds) for kind in shape.kinds)
        self.wanted.append(Wanted(Handle("", kinds[0]), kinds, typed, place, above if fits else None))
        return self.wanted[-1].handle

    def _block(
        self, node: Attribute, kind: type[Block], outer: ChainMap[str, tuple[Any, Shape]], exported: bool
    ) -> tuple[str, Any]:
        """Gives its ref and its model. The model is None if there is a problem."""
        schema, before, earlier = schema_of(kind), len(self.problems), outer.new_child()
        self.kinds.add(kind)
        schema.take_name(node, exported)
        leading, extra = schema.leading_attributes(node)
        if extra:
            what = f"`{node.keyword}` has too many values"
            self.problems.append(Problem(extra[0].place, what, "put attributes between `{` and `}`"))
        expressions = Expressions(self._dialect, partial(self._link, earlier), self.texts, earlier)
        draft = _Draft(kind, self._name(node, kind, exported), earlier, expressions)
        for entry in (*leading, *(node.body or ())):
            if len(self.problems) > MOST_PROBLEMS:
                break
            try:
                self._apply(entry, draft)
            except ContentError as error:
                self.problems.extend(error.problems)
        if not self.damaged:
            self.problems.extend(_missing(node, draft))
        if self.damaged or len(self.problems) > before:
            return draft.ref, None
        values = {name: tuple(value) if type(value) is list else value for name, value in draft.values.items()}
        name = node.alias.text if node.alias else ""
        self.blocks.append(kind(ref=draft.ref, name=name, place=node.place, places=draft.places, **values))
        return draft.ref, self.blocks[-1]

    def _name(self, node: Attribute, kind: type[Block], exported: bool) -> str:
        if not node.alias:
            self._unnamed[kind.keyword] += 1
            ref = f"{self.home or f'{self.pack}:{node.place}'}.{kind.keyword}#{self._unnamed[kind.keyword]}"
        else:
            ref = self._names.export(kind, node.alias, node.pack, "" if exported else self.home, self.problems).ref
        self.home = self.home or ref
        return ref

    def _apply(self, entry: Attribute | On, draft: _Draft) -> None:
        slot = self._slot(entry, draft)
        if isinstance(entry, On) and isinstance(slot.item, Handlers):
            items: list[Any] = compile_handler(entry, slot.item, draft.expressions, self.problems)
        elif isinstance(entry, Attribute) and not isinstance(slot.item, Handlers):
            items = self._items(entry, slot, draft)
        else:
            raise entry.place.error("`on` starts a handler", "write `on EVENT { … }`, in lower case")
        if isinstance(slot.shape, Many):
            draft.values.setdefault(slot.field, []).extend(items)
            return
        draft.values[slot.field] = items[0]
        if isinstance(slot.shape, Plain | Choice | Link | Row):
            draft.earlier[fold(slot.word)] = items[0], slot.shape

    def _slot(self, entry: Attribute | On, draft: _Draft) -> Slot:
        """The field that an attribute sets, if it may be set here."""
        schema, keyword = schema_of(draft.kind), "on" if isinstance(entry, On) else entry.keyword
        if not (slot := schema.slot_of(entry)):
            draft.unknown.append(fold(keyword))
            raise entry.place.error(f"{an(draft.kind.keyword)} has no `{keyword}`", suggest(keyword, schema.keywords))
        if slot.field in draft.places and not isinstance(slot.shape, Many):
            what = f"`{keyword}` is already given, on line {draft.places[slot.field].line}"
            raise entry.place.error(what, "keep one of them")
        draft.places.setdefault(slot.field, entry.place)
        for other in schema.slots:
            if other.field in draft.places and (other.field in slot.attr.excludes or slot.field in other.attr.excludes):
                raise entry.place.error(f"`{keyword}` cannot go with `{other.word}`", "keep one of them")
        return slot

    def _items(self, node: Attribute, slot: Slot, draft: _Draft) -> list[Any]:
        shape, values = slot.item, node.values
        if isinstance(shape, Nested):
            return [self._block(node, shape.kind_called(node.keyword), draft.earlier, exported=False)[1]]
        if node.body is not None and isinstance(shape, Link) and len(shape.kinds) == 1:
            return [Handle(self._block(node, shape.kinds[0], draft.earlier, exported=True)[0], shape.kinds[0])]
        if node.body is not None or node.alias:
            raise node.place.error(f"`{node.keyword}` takes no block or name", f"write {slot.shape}, then `;`")
        if not values and shape is Plain.FLAG:
            return [True]
        if isinstance(shape, Many):
            return [slot.in_range(tuple(self._values(values, shape.item, draft)), node.place)]
        items = self._values(values, shape, draft)
        if not items or (len(items) > 1 and not isinstance(slot.shape, Many)):
            raise node.place.error(f"`{node.keyword}` takes one value", f"write {shape}")
        return [slot.in_range(item, node.place) for item in items]

    def _values(self, nodes: list[Node], shape: Shape, draft: _Draft) -> list[Any]:
        if isinstance(shape, Row) and nodes and not _is_row(nodes[0], draft.earlier):
            nodes = [syntax.Group(nodes[0].place, nodes)]
        return [_value(node, shape, draft.expressions) for node in nodes]


def _is_row(node: Node, earlier: Earlier) -> bool:
    """Otherwise it is the first of several values that are written without brackets."""
    if isinstance(node, syntax.Name) and fold(node.text) in earlier:
        return isinstance(earlier[fold(node.text)][1], Row)
    return isinstance(node, syntax.Group)


def _missing(node: Attribute, draft: _Draft) -> Iterator[Problem]:
    """Leaves out an attribute that is there but misspelt."""
    schema = schema_of(draft.kind)
    for slot in schema.slots:
        if slot.required and slot.field not in draft.places:
            word = slot.keywords[0]
            if not get_close_matches(fold(word), draft.unknown):
                fix = f"write it after `{node.keyword}`" if slot.attr.positional else "add it"
                yield Problem(node.place, f"this {draft.kind.keyword} has no `{word}`", f"{fix}, as {slot.shape}")


def _value(node: Node, shape: Shape, expressions: Expressions) -> Any:
    if (value := expressions.literal(node, shape)) is not VARIES:
        return value
    value = expressions.typed(node, shape)(Frame(Evaluator(), None))
    return float(value) if shape is Plain.NUMBER else value
