"""Checks the types of an expression and turns it into a closure. Every name is settled here, on load."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from math import floor
from typing import Any

from game.problems import Place, suggest
from game.scroll import operators, syntax
from game.scroll.declare import Dialect
from game.scroll.evaluator import Code, Expression, Frame, Named
from game.scroll.names import Linker
from game.scroll.operators import calculate, constant, item_at, number, over_items
from game.scroll.schema import Slot, queries_of, signature
from game.scroll.shapes import Choice, Formula, Link, Many, Plain, Row, Shape, Thing
from game.scroll.spelling import fold
from game.scroll.syntax import Node, dotted

DEEPEST_CODE = 50
VARIES: Any = object()  # stands for a value that is known only in play

Typed = tuple[Code, Shape]
Earlier = Mapping[str, tuple[Any, Shape]]  # what the attributes above have set, by folded name
_FLAGS = {"true": True, "false": False}
_NUMERIC = (Plain.WHOLE, Plain.NUMBER)
_WORDY = (Plain.WORD, Plain.TEXT)
_NOTHING: dict[Shape, Any] = {Plain.WHOLE: 0, Plain.NUMBER: 0, Plain.FLAG: False, Plain.WORD: "", Plain.TEXT: ""}


@dataclass
class Expressions:
    dialect: Dialect
    link: Linker
    texts: list[tuple[str, Place]]
    earlier: Earlier
    locals: dict[str, Shape] = field(default_factory=dict)
    named: list[Named] = field(default_factory=list)  # grows as queries are compiled
    in_play: bool = False
    depth: int = 0

    def literal(self, node: Node, shape: Shape) -> Any:
        """The value of a node that needs no working out, or VARIES."""
        if isinstance(shape, Formula):
            return Expression(replace(self, in_play=True).typed(node, shape.result), node.place)
        if isinstance(node, syntax.Literal):
            return self._written(node, shape)
        name = dotted(node)
        if name is None or name.partition(".")[0] in self.locals:
            return VARIES
        if shape in (Plain.FLAG, Plain.ANY) and fold(name) in _FLAGS:
            return _FLAGS[fold(name)]
        return self._bare(name, shape, node.place)

    def _bare(self, name: str, shape: Shape, place: Place) -> Any:
        """A name stands for itself wherever it can, and otherwise for the attribute of that name above."""
        above, its_shape = self.earlier.get(fold(name), (VARIES, None))
        if isinstance(shape, Choice):
            if fold(name) not in shape.members and its_shape != shape:
                raise place.error(f"`{name}` is not a choice here", suggest(name, shape.words))
            return shape.members.get(fold(name), above)
        if isinstance(shape, Link):
            return self.link(shape.kinds, name, place)
        if shape is Plain.TEXT and its_shape is not Plain.TEXT:
            raise place.error("this should be quoted text", f'write "{name}"')
        return name if shape is Plain.WORD or (shape is Plain.ANY and its_shape not in _NUMERIC) else VARIES

    def _written(self, node: syntax.Literal, shape: Shape) -> Any:
        value = node.value
        if isinstance(value, int | float):
            number(value, node.place)
            if shape is Plain.NUMBER:
                return float(value)
            if shape is Plain.ANY or (shape is Plain.WHOLE and isinstance(value, int)):
                return value
        elif shape is Plain.LINES:
            return value if isinstance(value, syntax.Lines) else syntax.Lines((value,), node.place)
        else:
            text = value if isinstance(value, str) else "\n".join(value.rows)
            if shape is Plain.TEXT and text:
                self.texts.append((text, node.place))
            if shape in _WORDY or shape is Plain.ANY:
                return text
            if isinstance(shape, Link):
                return self.link(shape.kinds, text, node.place)
        written = f"`{value:g}`" if isinstance(value, int | float) else "quoted text"
        raise node.place.error(f"{written} does not fit here", f"write {shape}")

    def typed(self, node: Node, wanted: Shape) -> Code:
        """Code that gives a value of the wanted shape."""
        if (value := self.literal(node, wanted)) is not VARIES:
            return constant(value)
        if isinstance(wanted, Row) and isinstance(node, syntax.Group):
            if len(node.items) != len(wanted.items):
                raise node.place.error(f"this takes {len(wanted.items)} values", f"write {wanted}")
            parts = [self.typed(*pair) for pair in zip(node.items, wanted.items, strict=True)]
            return lambda frame: wanted.make([part(frame) for part in parts])
        return _convert(*self.infer(node), wanted, node.place)

    def infer(self, node: Node) -> Typed:
        with self.deeper(node.place):
            match node:
                case syntax.Literal(value=value):
                    shape = {int: Plain.WHOLE, float: Plain.NUMBER}.get(type(value), Plain.WORD)
                    return constant(self._written(node, shape)), shape
                case syntax.Name():
                    return self._name(node)
                case syntax.Root() if self.in_play and self.dialect.queries:
                    return (lambda frame: frame.queries), Thing(self.dialect.queries)
                case syntax.Root():
                    raise node.place.error("`$` cannot be used here", "write a value that is known before play")
                case syntax.Operation():
                    return self._operation(node)
                case syntax.Member():
                    return self._member(node, node.owner) if node.owner else self._function(node)
            raise node.place.error("several values are given for one", "take out the brackets and commas")

    @contextmanager
    def deeper(self, place: Place) -> Iterator[None]:
        """Locals declared inside are forgotten on the way out."""
        if self.depth >= DEEPEST_CODE:
            raise place.error(f"this is nested more than {DEEPEST_CODE} deep", "split it up with `let`")
        outer, self.depth = self.locals, self.depth + 1
        try:
            yield
        finally:
            self.locals, self.depth = outer, self.depth - 1

    def arguments(self, call: syntax.Call | syntax.Member, slots: tuple[Slot, ...]) -> list[tuple[Node, Slot]]:
        if not sum(slot.required for slot in slots) <= len(call.arguments) <= len(slots):
            many = "many" if len(call.arguments) > len(slots) else "few"
            raise call.place.error(f"`{call.name}` has too {many} values", f"write `{signature(call.name, slots)}`")
        return list(zip(call.arguments, slots, strict=False))

    def _name(self, node: syntax.Name) -> Typed:
        name = node.text
        if name in self.locals:
            return (lambda frame: frame.locals[name]), self.locals[name]
        if fold(name) in _FLAGS:
            return constant(_FLAGS[fold(name)]), Plain.FLAG
        if fold(name) in self.earlier:
            value, shape = self.earlier[fold(name)]
            return constant(value), shape
        fix = suggest(name, [*self.locals, *self.earlier, *_FLAGS], "use a local, or an attribute set above")
        raise node.place.error(f"`{name}` has no value here", fix)

    def _operation(self, node: syntax.Operation) -> Typed:
        symbol, operands = node.operator, node.operands
        if symbol == "not":
            denied = self.typed(operands[0], Plain.FLAG)
            return (lambda frame: not denied(frame)), Plain.FLAG
        if symbol in ("and", "or"):
            left, right = (self.typed(operand, Plain.FLAG) for operand in operands)
            if symbol == "and":
                return (lambda frame: left(frame) and right(frame)), Plain.FLAG
            return (lambda frame: left(frame) or right(frame)), Plain.FLAG
        if symbol in ("==", "!="):
            # A bare name takes its meaning from the other side: `water` is an element beside an element.
            bare = isinstance(operands[0], syntax.Name) and operands[0].text not in self.locals
            known, other = reversed(operands) if bare and self._has_value(operands[1]) else operands
            left, shape = self.infer(known)
            right, same = self.typed(other, Plain.NUMBER if shape in _NUMERIC else shape), symbol == "=="
            return (lambda frame: (left(frame) == right(frame)) == same), Plain.FLAG
        codes, shape = self._numbers(operands if len(operands) == 2 else [syntax.Literal(node.place, 0), *operands])
        if symbol in operators.ORDERINGS:
            return calculate(operators.ORDERINGS[symbol], codes, node.place), Plain.FLAG
        return calculate(operators.ARITHMETIC[symbol], codes, node.place), Plain.NUMBER if symbol == "/" else shape

    def _has_value(self, node: Node) -> bool:
        if not isinstance(node, syntax.Name):
            return True
        return node.text in self.locals or fold(node.text) in self.earlier or fold(node.text) in _FLAGS

    def _numbers(self, nodes: list[Node]) -> tuple[list[Code], Shape]:
        found = [(*self.infer(node), node.place) for node in nodes]
        shape = Plain.WHOLE if all(shape is Plain.WHOLE for _, shape, _ in found) else Plain.NUMBER
        return [_convert(code, own, shape, place) for code, own, place in found], shape

    def _function(self, node: syntax.Member) -> Typed:
        if not (function := operators.FUNCTIONS.get(fold(node.name))):
            raise node.place.error(f"there is no function `{node.name}`", suggest(node.name, operators.FUNCTIONS))
        codes, shape = self._numbers(node.arguments)
        return calculate(lambda *values: function(values), codes, node.place), shape

    def _member(self, node: syntax.Member, owner_node: Node) -> Typed:
        owner, shape = self.infer(owner_node)
        if isinstance(shape, Many):
            return self._list_query(node, owner, shape)
        known = queries_of(shape.cls) if isinstance(shape, Thing) else {}
        if not (query := known.get(fold(node.name))):
            fix = suggest(node.name, [each.word for each in known.values()]) or "take it out"
            subject = "`$`" if isinstance(owner_node, syntax.Root) else shape
            raise node.place.error(f"{subject} has no `{node.name}`", fix)
        given = self.arguments(node, query.parameters)
        arguments = [self.typed(argument, slot.shape) for argument, slot in given]
        words = (self.literal(argument, Plain.WORD) for argument, slot in given if slot.shape is Plain.WORD)
        self.named += [Named(query.method, word, node.place) for word in words if word is not VARIES]
        method, nothing = query.method, _nothing(query.result)

        def ask(frame: Frame) -> Any:
            thing = owner(frame)
            values = [argument(frame) for argument in arguments]
            return nothing if thing is None or None in values else method(thing, *values)

        return ask, query.result

    def _list_query(self, node: syntax.Member, items: Code, shape: Many) -> Typed:
        word, nothing = fold(node.name), _nothing(shape.item)
        match word, node.arguments:
            case "count", []:
                return (lambda frame: len(items(frame))), Plain.WHOLE
            case "any", []:
                return (lambda frame: bool(items(frame))), Plain.FLAG
            case "first", []:
                return (lambda frame: item_at(items(frame), 1, nothing)), shape.item
            case "last", []:
                return (lambda frame: item_at(items(frame)[-1:], 1, nothing)), shape.item
            case "at", [argument]:
                position = self.typed(argument, Plain.WHOLE)
                return (lambda frame: item_at(items(frame), position(frame), nothing)), shape.item
            case "take", [argument]:
                count = self.typed(argument, Plain.WHOLE)
                return (lambda frame: items(frame)[: max(0, count(frame))]), shape
            case "has", [argument]:
                item = self.typed(argument, shape.item)
                return (lambda frame: item(frame) in items(frame)), Plain.FLAG
            case "where" | "order" | "sum", [argument]:
                self.locals = {**self.locals, "it": shape.item}
                body = self.typed(argument, Plain.FLAG if word == "where" else Plain.NUMBER)
                return over_items(word, items, body, node.place), Plain.NUMBER if word == "sum" else shape
        raise node.place.error(f"a list has no such `{node.name}`", suggest(node.name, operators.LIST_QUERIES))


def _nothing(shape: Shape) -> Any:
    """What a query gives when it is asked of nothing."""
    return () if isinstance(shape, Many) else _NOTHING.get(shape)


def _convert(code: Code, found: Shape, wanted: Shape, place: Place) -> Code:
    if found == wanted or (found, wanted) == (Plain.WHOLE, Plain.NUMBER) or (found in _WORDY and wanted in _WORDY):
        return code
    if isinstance(found, Link) and isinstance(wanted, Link) and all(issubclass(k, wanted.kinds) for k in found.kinds):
        return code
    if wanted is Plain.ANY and isinstance(found, Plain):
        return code
    if wanted is Plain.WHOLE and found in (Plain.NUMBER, Plain.ANY):
        return lambda frame: floor(number(code(frame), place))
    if wanted is Plain.NUMBER and found is Plain.ANY:
        return lambda frame: number(code(frame), place)
    if wanted in _WORDY and found is Plain.ANY:
        return lambda frame: str(code(frame))
    if wanted is Plain.FLAG and (found is Plain.ANY or isinstance(found, Thing | Choice)):
        return lambda frame: code(frame) not in (None, 0, "")
    if wanted == Many(found):
        return lambda frame: () if (item := code(frame)) is None else (item,)
    raise place.error(f"this gives {found}", f"it should give {wanted}")
