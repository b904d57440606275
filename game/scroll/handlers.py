"""Checks the statements of a handler and turns them into closures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum
from typing import Any

from game.problems import ContentError, Place, Problem, suggest
from game.scroll import syntax
from game.scroll.declare import Action, Block
from game.scroll.evaluator import MOST_PROBLEMS, Code, Frame, Handler
from game.scroll.expressions import VARIES, Expressions
from game.scroll.operators import constant, each
from game.scroll.schema import Slot, schema_of
from game.scroll.shapes import Formula, Handlers, Many, Plain
from game.scroll.spelling import an, fold, spell


def compile_handler(on: syntax.On, shape: Handlers, outer: Expressions, problems: list[Problem]) -> list[Handler[Any]]:
    outer = replace(outer, named=[])
    statements = _Statements(replace(outer, in_play=True), problems)
    body = statements.body(on.body, on.place)
    condition = outer.literal(on.condition, Formula(Plain.FLAG)) if on.condition else None
    events = [outer.literal(event, shape.events) for event in on.events]
    if VARIES in events:
        raise on.place.error("`on` is followed by the name of an event", f"write {shape.events}")
    return [Handler(event, condition, body, on.place, tuple(statements.calls), tuple(outer.named)) for event in events]


def unheard_events(block: Block, handlers: Sequence[Handler[Any]], heard: Sequence[Enum]) -> Iterator[Problem]:
    """For a block's `check`, where several kinds share one enum of events and each has only some of them."""
    for handler in handlers:
        if handler.event not in heard:
            allowed = ", ".join(f"`{spell(event.name)}`" for event in heard)
            what = f"{an(block.keyword)} never hears `{spell(handler.event.name)}`"
            yield Problem(handler.place, what, f"allowed here: {allowed}")


def action_named(name: str, actions: Sequence[type[Action]], place: Place, noun: str) -> type[Action]:
    wanted = fold(name)
    for action in actions:
        if fold(action.keyword) == wanted:
            return action
    raise place.error(f"there is no {noun} `{name}` here", suggest(name, [action.keyword for action in actions]))


class _Statements:
    def __init__(self, expressions: Expressions, problems: list[Problem]) -> None:
        self._expressions = expressions
        self._problems = problems
        self.calls: list[tuple[type, tuple[Any, ...]]] = []

    def body(self, statements: list[syntax.Statement], place: Place) -> Code:
        steps: list[tuple[Place, Code]] = []
        with self._expressions.deeper(place):
            self._expressions.locals = dict(self._expressions.locals)
            for statement in statements:
                try:
                    steps.append((statement.place, self._statement(statement)))
                except ContentError as error:
                    self._problems.extend(error.problems)
                    if len(self._problems) > MOST_PROBLEMS:
                        break

        def run(frame: Frame) -> None:
            for place, step in steps:
                frame.step(place)
                step(frame)

        return run

    def _statement(self, statement: syntax.Statement) -> Code:
        match statement:
            case syntax.Call():
                return self._call(statement)
            case syntax.Assign():
                return self._assign(statement)
            case syntax.For():
                return self._loop(statement)
            case syntax.If(place, condition, then, otherwise):
                yes, no = self.body(then, place), self.body(otherwise, place)
                holds = self._expressions.typed(condition, Plain.FLAG)
                return lambda frame: yes(frame) if holds(frame) else no(frame)

    def _call(self, call: syntax.Call) -> Code:
        action = action_named(call.name, self._expressions.dialect.actions, call.place, "action")
        pairs = self._expressions.arguments(call, schema_of(action).slots)
        known = [self._expressions.literal(node, slot.shape) for node, slot in pairs]
        arguments = [self._argument(node, slot, value) for (node, slot), value in zip(pairs, known, strict=True)]
        self.calls.append((action, tuple(None if value is VARIES else value for value in known)))

        def run(frame: Frame) -> None:
            values = [argument(frame) for argument in arguments]
            if frame.perform and None not in values:
                frame.perform(action(*values))

        return run

    def _argument(self, node: syntax.Node, slot: Slot, known: Any) -> Code:
        if known is not VARIES:
            return constant(slot.in_range(known, node.place))
        code = self._expressions.typed(node, slot.shape)
        return lambda frame: slot.in_range(code(frame), node.place)

    def _assign(self, assign: syntax.Assign) -> Code:
        name, shapes = assign.name, self._expressions.locals
        if assign.declares:
            self._refuse_shadowing(name, assign.place)
            code, shapes[name] = self._expressions.infer(assign.value)
        elif name in shapes:
            code = self._expressions.typed(assign.value, shapes[name])
        else:
            raise assign.place.error(f"there is no local `{name}`", suggest(name, shapes, "declare it with `let`"))
        return lambda frame: frame.locals.__setitem__(name, code(frame))

    def _loop(self, loop: syntax.For) -> Code:
        self._refuse_shadowing(loop.name, loop.place)
        items, shape = self._expressions.infer(loop.items)
        if not isinstance(shape, Many):
            raise loop.items.place.error(f"this gives {shape}", "`for` needs a list")
        with self._expressions.deeper(loop.place):
            self._expressions.locals = {**self._expressions.locals, loop.name: shape.item}
            body = self.body(loop.body, loop.place)
        return lambda frame: each(frame, loop.name, items(frame), body, loop.place)

    def _refuse_shadowing(self, name: str, place: Place) -> None:
        if name in self._expressions.locals:
            raise place.error(f"there is already a local `{name}`", f"rename it, or write `{name} = …;`")
