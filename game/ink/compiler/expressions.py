"""Expressions become closures. A call becomes a step ahead of them, since a function may stop to show a line."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence

from game.ink.compiler.builder import Builder
from game.ink.compiler.variables import binary, constant, read_global, read_temporary, write_temporary
from game.ink.parser.syntax import Call, Expression, ListOf, Literal, Name, Operation, Piece, Quoted, TargetOf
from game.ink.runtime.builtins import BUILTINS, UNARY
from game.ink.runtime.control import Argument, Do, Invoke, InvokeExternal, miscounted
from game.ink.runtime.machine import Evaluate, Machine
from game.ink.runtime.operators import LOGIC, checked
from game.ink.runtime.program import StaticCall, Watch
from game.ink.runtime.values import InkList, Item, ListType, Reference, RunError, Target, Value, describe
from game.problems import Problem


def _item_numbered(origin: ListType, number: Value) -> Value:
    if not isinstance(number, int):
        raise RunError(f"`{origin.name}(…)` was given {describe(number)}", "give it a whole number")
    return InkList([origin.by_value[number]] if number in origin.by_value else [])


def _unbound(name: str) -> Evaluate:
    def fail(_: Machine) -> Value:
        raise RunError(f"nothing provides EXTERNAL `{name}`", f"write `=== function {name}` as a fallback")

    return fail


class ExpressionCompiler(Builder, ABC):
    @abstractmethod
    def string(self, content: list[Piece]) -> Evaluate: ...

    @abstractmethod
    def initial_value(self, name: str) -> Value: ...

    def expression(self, expression: Expression, tested: bool = False) -> Evaluate:
        """It is `tested` if all that matters is whether it is true."""
        self.weight += 2
        match expression:
            case Name():
                return self._name(expression, tested)
            case Literal(value):
                return constant(checked(value))
            case Operation(sign, [operand]):
                unary, evaluate = UNARY[sign], self.expression(operand, tested=sign == "not")
                self.weight += 3
                return lambda machine: unary(machine, evaluate(machine))
            case Operation(sign, operands):
                return binary(sign, *self._in_order(operands, tested=sign in LOGIC))
            case Call():
                return self.call(expression, wanted=True)
            case Quoted(content):
                return self.string(content)
            case TargetOf(name):
                if target := self.target(name):
                    self.watch(target, Watch())
                return constant(target)
            case ListOf([name]) if name.text not in self.names.items or self.is_variable(name.text):
                return self._name(name)
            case ListOf(names):
                return constant(InkList(filter(None, map(self._item, names))))

    def fixed(self, evaluate: Evaluate) -> Evaluate:
        """Evaluate it now, for use after other steps have run."""
        name = self.scratch()
        self.emit(Do(write_temporary(name, evaluate, declares=True)))
        return read_temporary(name)

    def is_temporary(self, name: str) -> bool:
        return name in self.scope.temporaries or (name in self.scope.inherited and not self.is_global(name))

    def global_name(self, name: str) -> str:
        return self.names.variable(name, self.scope)

    def is_global(self, name: str) -> bool:
        declared = self.names.globals.get(self.global_name(name))
        return not declared[0].constant if declared else name in self.names.lists

    def is_variable(self, name: str) -> bool:
        return self.is_temporary(name) or self.is_global(name)

    def unknown_variable(self, name: Name, *also: Iterable[str]) -> None:
        fix = f"declare it with `VAR {name.text} = 0` or `~ temp {name.text} = 0`"
        self.unknown(name, "variable", fix, self.scope.temporaries, self.names.globals, self.names.lists, *also)

    def target(self, name: Name) -> Target | None:
        target = self.names.target(name.text, self.scope)
        if target is None:
            fix = "drop the `->` before a variable" if self.is_variable(name.text) else f"add `=== {name.text} ===`"
            self.unknown(name, "knot, stitch or label", fix, self.names.visible_targets(self.scope), ("END", "DONE"))
        return target

    def destination(self, name: Name, arguments: Sequence[Expression], calling: bool) -> Target | Evaluate:
        """What a divert or call leads to: a place that is checked now, or a variable that is checked in play."""
        target = None if self.is_temporary(name.text) else self.names.target(name.text, self.scope)
        if target is None and (self.is_temporary(name.text) or self.global_name(name.text) in self.names.globals):
            return self._name(name)
        if target is None and calling:
            functions = (each.knot.name.text for each in self.names.scopes if each.knot.is_function)
            fix = f"add `=== function {name.text}` or declare it EXTERNAL"
            self.unknown(name, "function", fix, functions, BUILTINS, self.names.externals)
        elif target is None:
            self.target(name)
        elif problem := self._misuse(name.text, target, arguments, calling):
            self.problems.append(Problem(name.place, *problem))
        return target or constant(None)

    def arguments(self, arguments: Sequence[Expression]) -> list[Argument]:
        self.weight += 10
        values = self._in_order(arguments)
        return [Argument(value, self._reference(each)) for each, value in zip(arguments, values, strict=True)]

    def call(self, call: Call, wanted: bool) -> Evaluate:
        name = call.name.text
        if not self.needs_step(call):
            return self._builtin(call)
        step: Invoke
        if name in self.names.externals:
            self._count(call, self.names.externals[name])
            has_fallback = self.names.target(name, self.scope)
            fallback = self.destination(call.name, call.arguments, calling=True) if has_fallback else _unbound(name)
            step = InvokeExternal(fallback, self.arguments(call.arguments), self.scope.within)
            step.name = name
            literals = tuple(each.value for each in call.arguments if isinstance(each, Literal))
            if len(literals) == len(call.arguments):
                self.static_calls.append(StaticCall(name, literals, call.name.place))
        else:
            target = self.destination(call.name, call.arguments, calling=True)
            step = Invoke(target, self.arguments(call.arguments), self.scope.within)
        step.into = self.scratch() if wanted else None
        self.weight += 20
        self.emit(step)
        return read_temporary(step.into) if step.into else constant(None)

    def needs_step(self, call: Call) -> bool:
        return call.name.text not in BUILTINS and call.name.text not in self.names.lists

    def _misuse(self, name: str, to: Target, arguments: Sequence[Expression], calling: bool) -> tuple[str, str] | None:
        if calling and not (to.is_function and to is to.scopes[-1]):
            return f"`{name}` is called but is not a function", f"declare it as `=== function {name}`, or divert to it"
        if to.is_function and not calling:
            return f"`{name}` is a function, so it cannot be diverted to", f"call it with `~ {name}()`"
        if len(arguments) != len(to.parameters):
            return miscounted(name, len(to.parameters), len(arguments))
        for (parameter, by_reference), argument in zip(to.parameters, arguments, strict=True):
            if by_reference and not self._reference(argument):
                return f"`{name}` takes `{parameter}` by `ref`", "give it a variable"
        return None

    def _count(self, call: Call, wanted: int) -> None:
        if len(call.arguments) != wanted:
            self.problems.append(Problem(call.name.place, *miscounted(call.name.text, wanted, len(call.arguments))))

    def _builtin(self, call: Call) -> Evaluate:
        arguments = self._in_order(call.arguments)
        self.weight += 10
        if origin := self.names.lists.get(call.name.text):
            if not arguments:
                return constant(InkList((), (origin,)))
            self._count(call, 1)
            return lambda machine: _item_numbered(origin, arguments[0](machine))
        wanted, run = BUILTINS[call.name.text]
        self._count(call, wanted)
        self.reads_turns |= "TURNS" in call.name.text
        self.is_random |= "RANDOM" in call.name.text
        return lambda machine: run(machine, *[argument(machine) for argument in arguments])

    def _has_steps(self, expression: Expression) -> bool:
        match expression:
            case Operation(_, operands):
                return any(map(self._has_steps, operands))
            case Call(_, arguments):
                return self.needs_step(expression) or any(map(self._has_steps, arguments))
        return isinstance(expression, Quoted)

    def _in_order(self, operands: Sequence[Expression], tested: bool = False) -> list[Evaluate]:
        """A call may change what the operands to its left read, so those are evaluated before it."""
        last_call = next((at for at in range(len(operands) - 1, 0, -1) if self._has_steps(operands[at])), 0)
        return [
            self.fixed(self.expression(operand)) if at < last_call else self.expression(operand, tested)
            for at, operand in enumerate(operands)
        ]

    def _reference(self, argument: Expression) -> Callable[[Machine], Reference] | None:
        if not isinstance(argument, Name) or not self.is_variable(name := argument.text):
            return None
        if self.is_temporary(name):
            return lambda machine: Reference(machine.depth, name)
        reference = Reference(None, self.global_name(name))
        return lambda _: reference

    def _item(self, name: Name) -> Item | None:
        items = self.names.items.get(name.text, [])
        if not items:
            self.unknown(name, "list item", "add it to a LIST", self.names.items)
        elif len(items) > 1:
            fix = "write " + " or ".join(f"`{item.full_name}`" for item in items[:3])
            self.problems.append(Problem(name.place, f"more than one list has `{name.text}`", fix))
        return items[0] if items else None

    def _name(self, name: Name, tested: bool = False) -> Evaluate:
        text = name.text
        if self.is_temporary(text):
            return read_temporary(text)
        if self.is_global(text):
            return read_global(self.global_name(text))
        if (constant_name := self.global_name(text)) in self.names.globals:
            return constant(self.initial_value(constant_name))
        if text in self.names.items:
            return constant(InkList(filter(None, [self._item(name)])))
        if target := self.names.target(text, self.scope):
            self.watch(target, Watch(1) if tested else Watch())
            return lambda machine: machine.visits.count(target)
        self.unknown_variable(name, self.names.items, self.names.visible_targets(self.scope))
        return constant(0)
