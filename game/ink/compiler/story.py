"""Builds a whole story: its starting values, its top and its knots."""

from collections.abc import Sequence

from game.ink.compiler.names import Names, Scope
from game.ink.compiler.weave import WeaveCompiler
from game.ink.parser.syntax import Call, Expression, Gather, Global, Item, ListOf, Name, Operation, Quoted
from game.ink.runtime.choices import Done, FallOut, Landing
from game.ink.runtime.control import Go, Leave
from game.ink.runtime.machine import Flow, Machine, Snapshot
from game.ink.runtime.program import Program
from game.ink.runtime.values import RunError, Value
from game.ink.runtime.visits import Visits
from game.problems import Problem


class StoryCompiler(WeaveCompiler):
    def __init__(self, names: Names) -> None:
        super().__init__(names)
        self._values: dict[str, Value] = {}
        self._evaluating: set[str] = set()
        self._tops = {scope.knot.name.place.file: scope for scope in names.tops}
        self._calculator = Machine(Snapshot({}, Visits({}, {}), 0, 0, 0, Flow(), "", {}, {}), {}, None)

    def program(self, top: Sequence[Item], warnings: Sequence[Problem]) -> Program:
        names = self.names
        values = {name: self.initial_value(name) for name in names.globals}
        for declared, scope in names.repeated_constants:
            if self._evaluate(declared, scope) != values[declared.name.text]:
                what = f"`{declared.name.text}` is already a constant with another value"
                self.problems.append(Problem(declared.name.place, what, "rename one"))
        start = self.emit(Landing())
        # Unlike a knot, the top of a story may simply stop.
        self.weave([*top, Gather(0, None, top[-1].place if top else self.place)], depth=1)
        self.run_out(self.tails, FallOut)
        self.tails, self.loose = self.loose, []
        self.stop(Done())
        for scope in names.scopes:
            self._knot(scope)
        knots = [scope.within[-1] for scope in names.scopes]
        return Program(
            start=start,
            targets=names.targets,
            knots=[knot.name for knot in knots if not knot.is_function and not knot.parameters],
            variables={name: value for name, value in values.items() if self.is_global(name)} | names.list_values,
            mod_variables=names.mod_variables,
            lists=names.lists,
            lines=self.passages.lines,
            static_tags=list(self.static_tags),
            static_calls=self.static_calls,
            warnings=warnings,
            anchors=self.anchors,
            watched=self.watched,
            reads_turns=self.reads_turns,
            is_random=self.is_random,
        )

    def enter_scope(self, item: Item) -> None:
        if not self.scope.within:
            self.scope = self._tops[item.place.file]

    def initial_value(self, name: str) -> Value:
        if name not in self._values:
            declared, scope = self.names.globals[name]
            if name in self._evaluating:
                self.problems.append(
                    Problem(declared.name.place, f"`{name}` depends on itself", "give it a plain value")
                )
                return 0
            self._evaluating.add(name)
            self._values[name] = self._evaluate(declared, scope)
        return self._values[name]

    def _evaluate(self, declared: Global, scope: Scope) -> Value:
        kept, self.scope = self.scope, scope
        try:
            if not self._is_fixed(declared.value):
                what = f"the starting value of `{declared.name.text}` depends on the story being played"
                raise RunError(what, "use a plain value or a CONST here, and assign the rest with `~`")
            value = self.expression(declared.value)(self._calculator)
            if self._calculator.fuel < 0:
                raise RunError("the starting values are too large", "build them in play instead")
            return value
        except RunError as error:
            self.problems.append(Problem(declared.name.place, error.what, error.fix))
            return 0
        finally:
            self.scope, self.weight = kept, 0

    def _is_fixed(self, value: Expression) -> bool:
        match value:
            case Operation(_, operands):
                return all(map(self._is_fixed, operands))
            case Call(name, arguments):
                return name.text in self.names.lists and all(map(self._is_fixed, arguments))
            case Name(text) | ListOf([Name(text)]):
                return not self.is_variable(text)
        return not isinstance(value, Quoted)

    def _knot(self, scope: Scope) -> None:
        knot, target = scope.knot, scope.within[-1]
        self.scope, self.place, self.previous = scope, knot.name.place, None
        self.begin(self.open_anchor("=", "", None))
        self.emit(target.entry)
        if not knot.items and knot.stitches and not knot.stitches[0].parameters:
            self.stop(Go(self.names.targets[scope.prefix + knot.stitches[0].name.text], [], scope.within))
        self.weave(knot.items, depth=1)
        self.tails += self.loose
        if knot.is_function:
            self.stop(Leave(None))
        self.run_out(self.tails)
        self.tails, self.loose = [], []
