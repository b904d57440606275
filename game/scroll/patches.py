"""`patch KIND Name { … }`: merges a pack's changes into definitions that are parsed but not yet built."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from game.problems import ContentError, Place, Problem, suggest
from game.scroll import syntax
from game.scroll.declare import Block, Dialect, Handle
from game.scroll.names import Names
from game.scroll.schema import Slot, block_kinds, schema_of
from game.scroll.shapes import Link, Many, Nested
from game.scroll.spelling import an, fold
from game.scroll.syntax import Attribute, On

CLEAR = "clear"


@dataclass(frozen=True, slots=True)
class Change:
    """One attribute that a patch has set, added to or cleared."""

    ref: str
    word: str
    pack: str
    place: Place
    adds: bool  # to a list, which takes nothing away from anyone
    value: object  # the same for two changes that say the same thing


class Patcher:
    def __init__(self, definitions: Sequence[Attribute], dialects: Sequence[Dialect], problems: list[Problem]) -> None:
        self.changes: list[Change] = []
        self._problems = problems
        self._kinds = [kind for dialect in dialects for kind in block_kinds(dialect)]
        self._names = Names()
        self._nodes: dict[Handle[Block], tuple[Attribute, str]] = {}  # each with the ref of its definition
        defined = {fold(kind.keyword): kind for dialect in dialects for kind in dialect.kinds}
        for node in definitions:
            if kind := defined.get(fold(node.keyword)):
                self._index(node, kind, "", exported=True)

    def apply(self, patch: Attribute, damaged: set[str]) -> None:
        """`damaged` names what could not be parsed, which a patch does not miss a second time."""
        typed = _target(patch)
        try:
            handle = self._find(patch, typed)
        except ContentError as error:
            if typed.rpartition(":")[2].casefold() not in damaged:
                self._problems.extend(error.problems)
            return
        node, home = self._nodes[handle]
        schema = schema_of(handle.kind)
        leading, node.values = schema.leading_attributes(node)
        node.body, node.damaged = [*leading, *(node.body or ())], node.damaged or patch.damaged
        given: set[str] = set()
        for entry in patch.body or ():
            if isinstance(entry, Attribute) and fold(entry.keyword) == CLEAR:
                self._clear(entry, node, handle)
                continue
            slot = schema.slot_of(entry)
            # An unknown or repeated attribute is added too, for the builder to report.
            adds = slot is None or isinstance(slot.shape, Many) or slot.field in given
            old = None if adds else next((n for n, each in enumerate(node.body) if schema.slot_of(each) is slot), None)
            if old is None:
                node.body.append(entry)
            else:
                node.body[old] = entry  # in its place, since later attributes may be worked out from it
            if slot:
                given.add(slot.field)
                self.changes.append(Change(handle.ref, slot.word, patch.pack, entry.place, adds, _meaning(entry)))
                self._index_entry(entry, slot, home)

    def _find(self, patch: Attribute, typed: str) -> Handle[Block]:
        kinds = tuple(dict.fromkeys(kind for kind in self._kinds if fold(kind.keyword) == fold(patch.keyword)))
        if not kinds:
            fix = suggest(patch.keyword, [kind.keyword for kind in self._kinds])
            raise patch.place.error(f"there is no kind `{patch.keyword}`", fix)
        if not typed or patch.alias:
            raise patch.place.error("a patch names one thing to change", f"write `patch {patch.keyword} Name {{ … }}`")
        return self._names.resolve(kinds, typed, patch.values[0].place, patch.pack, "")

    def _clear(self, entry: Attribute, node: Attribute, handle: Handle[Block]) -> None:
        schema = schema_of(handle.kind)
        slots = {fold(slot.word): slot for slot in schema.slots} | schema.by_keyword
        for word in [syntax.dotted(value) or "" for value in entry.values] or [""]:
            if not (slot := slots.get(fold(word))):
                what = f"{an(handle.kind.keyword)} has no `{word}`" if word else "`clear` is followed by an attribute"
                self._problems.append(Problem(entry.place, what, suggest(word, [each.word for each in schema.slots])))
                continue
            # Of a list of several kinds of block, a kind's own keyword clears just that kind.
            only = fold(word) if fold(word) != fold(slot.word) else ""
            node.body = [
                each
                for each in node.body or ()
                if schema.slot_of(each) is not slot
                or (only and isinstance(each, Attribute) and fold(each.keyword) != only)
            ]
            self.changes.append(Change(handle.ref, slot.word, entry.pack, entry.place, False, (CLEAR, only)))

    def _index(self, node: Attribute, kind: type[Block], home: str, exported: bool) -> None:
        schema = schema_of(kind)
        schema.take_name(node, exported)
        if node.alias:
            # The builder reports a name that is used twice.
            handle = self._names.export(kind, node.alias, node.pack, "" if exported else home, problems=[])
            self._nodes[handle] = node, (home := home or handle.ref)
        for entry in node.body or ():
            if slot := schema.slot_of(entry):
                self._index_entry(entry, slot, home or f"{node.pack}:{node.place}")

    def _index_entry(self, entry: Attribute | On, slot: Slot, home: str) -> None:
        if isinstance(entry, Attribute) and isinstance(slot.item, Nested):
            self._index(entry, slot.item.kind_called(entry.keyword), home, exported=False)
        elif isinstance(entry, Attribute) and isinstance(slot.item, Link) and entry.body is not None:
            self._index(entry, slot.item.kinds[0], home, exported=True)


def fresh_copy(node: Attribute) -> Attribute:
    """For patching, which must leave what was parsed as it is."""
    body = node.body and [fresh_copy(entry) if isinstance(entry, Attribute) else entry for entry in node.body]
    return replace(node, body=body)


def overrides(changes: Sequence[Change]) -> Iterator[tuple[Change, Change]]:
    """Each change that a later pack's has undone, with that one."""
    standing: dict[tuple[str, str], list[Change]] = {}
    for change in changes:
        earlier = standing.setdefault((change.ref, change.word), [])
        if not change.adds:
            yield from ((old, change) for old in earlier if old.pack != change.pack and old.value != change.value)
            earlier.clear()
        earlier.append(change)


def _target(patch: Attribute) -> str:
    match patch.values:
        case [syntax.Literal(value=str() as quoted)]:
            return quoted
        case [value]:
            return syntax.dotted(value) or ""
    return ""


def _meaning(node: Any) -> object:
    """Syntax without its places or its spelling of keywords."""
    if isinstance(node, Attribute):
        return _meaning([node.values, node.body, node.alias])
    if isinstance(node, list):
        return tuple(map(_meaning, node))
    if is_dataclass(node):
        return tuple(_meaning(getattr(node, field.name)) for field in fields(node) if field.name != "place")
    return node
