"""Everything that a story declares, and how a name is looked up from where it is written."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from game.ink.parser.syntax import File, Global, Knot, Name
from game.ink.runtime.builtins import BUILTINS
from game.ink.runtime.choices import Landing
from game.ink.runtime.program import ModVariables, variable_named
from game.ink.runtime.values import InkList, Item, ListType, Target, Value
from game.problems import Place, Problem

RESERVED = {"true", "false", "not", "return", "else", "temp", "function", "VAR", "CONST", "LIST", "END", "DONE"}


@dataclass(slots=True)
class Scope:
    """A knot, stitch or top of a file. `prefix` starts the full names of its labels."""

    knot: Knot
    prefix: str
    namespace: str
    within: tuple[Target, ...]
    temporaries: set[str]
    inherited: set[str]
    # The parameters, and then each temporary as the compiler comes to it.
    declared: list[str]

    @property
    def name(self) -> str:
        return self.within[-1].name if self.within else ""


class Names:
    def __init__(self, files: Collection[File], problems: list[Problem]) -> None:
        self.problems = problems
        self.targets: dict[str, Target] = {}
        self.scopes: list[Scope] = []
        self.tops: list[Scope] = []
        self.globals: dict[str, tuple[Global, Scope]] = {}
        self.mod_variables = _mod_variables(files)
        self.lists: dict[str, ListType] = {}
        self.list_values: dict[str, Value] = {}
        self.items: dict[str, list[Item]] = {}
        self.externals: dict[str, int] = {}
        self.repeated_constants: list[tuple[Global, Scope]] = []
        self._shortcuts: dict[str, Target] = {}
        self._declared: dict[str, Place] = {}
        for file in files:
            self._file(file)

    def target(self, name: str, scope: Scope) -> Target | None:
        prefixes = self._prefixes(scope)
        for table in (self.targets, self._shortcuts):
            for prefix in prefixes:
                if target := table.get(prefix + name):
                    return target
        return None

    def variable(self, name: str, scope: Scope) -> str:
        """Its name in `globals`, if it is there."""
        return variable_named(self.mod_variables, name, scope.namespace.removesuffix(":"))

    def visible_targets(self, scope: Scope) -> Iterator[str]:
        for prefix in self._prefixes(scope):
            yield from (name.removeprefix(prefix) for name in self.targets if name.startswith(prefix))

    def _prefixes(self, scope: Scope) -> list[str]:
        return [*(f"{outer.name}." for outer in reversed(scope.within)), scope.namespace, ""]

    def _file(self, file: File) -> None:
        namespace = f"{file.namespace}:" if file.namespace else ""
        top = Scope(file.top, namespace, namespace, (), {name.text for name in file.top.temporaries}, set(), [])
        self.tops.append(top)
        self._labels(top)
        for knot in (*file.top.stitches, *file.knots):
            self._knot(knot, top)
        for written in file.globals:
            declared = replace(written, name=Name(self.variable(written.name.text, top), written.name.place))
            earlier = self.globals.get(declared.name.text)
            if declared.constant and earlier and earlier[0].constant:
                self.repeated_constants.append((declared, top))
            elif self._claim(declared.name):
                self.globals[declared.name.text] = declared, top
        for declaration in file.lists:
            if self._claim(declaration.name):
                origin = self.lists[declaration.name.text] = ListType(declaration.name.text)
                for entry in declaration.entries:
                    self._item(entry.name, entry.value, origin)
                included = (origin.items[entry.name.text] for entry in declaration.entries if entry.included)
                self.list_values[origin.name] = InkList(included, (origin,))
        for external in file.externals:
            if self.externals.setdefault(external.name.text, len(external.parameters)) != len(external.parameters):
                what = f"EXTERNAL `{external.name.text}` was declared before with other parameters"
                self.problems.append(Problem(external.name.place, what, "make the two agree"))

    def _item(self, name: Name, value: int, origin: ListType) -> None:
        if name.text in origin.items:
            self.problems.append(Problem(name.place, f"`{origin.name}` has `{name.text}` twice", "rename one"))
            return
        item = origin.items[name.text] = Item(name.text, value, origin)
        origin.by_value.setdefault(value, item)
        self.items.setdefault(item.name, []).append(item)
        self.items[item.full_name] = [item]

    def _allowed(self, name: Name, earlier: Place | None) -> bool:
        if name.text in RESERVED or name.text in BUILTINS:
            self.problems.append(Problem(name.place, f"`{name.text}` is one of Ink's own words", "pick another name"))
        elif earlier:
            self.problems.append(Problem(name.place, f"`{name.text}` is already declared at {earlier}", "rename one"))
        return not earlier

    def _claim(self, name: Name) -> bool:
        allowed = self._allowed(name, self._declared.get(name.text))
        self._declared.setdefault(name.text, name.place)
        return allowed

    def _declare_target(self, name: Name, outer: Scope) -> Target:
        target = Target(outer.prefix + name.text, name.place, Landing(), outer.within)
        earlier = self.targets.setdefault(target.name, target)
        self._allowed(name, None if earlier is target else earlier.place)
        return target

    def _labels(self, scope: Scope) -> None:
        for label in scope.knot.labels:
            target = self._declare_target(label, scope)
            target.is_function = scope.knot.is_function
            # `knot.label` reaches a label in any of the knot's stitches.
            if len(scope.within) > 1:
                self._shortcuts.setdefault(f"{scope.within[0].name}.{label.text}", target)

    def _knot(self, knot: Knot, outer: Scope) -> None:
        target = self._declare_target(knot.name, outer)
        target.scopes += (target,)
        target.parameters = tuple((each.name.text, each.by_reference) for each in knot.parameters)
        target.is_function = knot.is_function
        temporaries: set[str] = set()
        for parameter in knot.parameters:
            self._allowed(parameter.name, knot.name.place if parameter.name.text in temporaries else None)
            temporaries.add(parameter.name.text)
        temporaries.update(name.text for name in knot.temporaries)
        inherited = outer.temporaries if outer.within else set()
        declared = [name for name, _ in target.parameters]
        scope = Scope(knot, f"{target.name}.", outer.namespace, target.scopes, temporaries, inherited, declared)
        self.scopes.append(scope)
        self._labels(scope)
        for stitch in knot.stitches:
            if knot.is_function:
                self.problems.append(Problem(stitch.name.place, "a function cannot have stitches", "make it a knot"))
            self._knot(stitch, scope)


def _mod_variables(files: Collection[File]) -> ModVariables:
    """A name that the base story or a list has is not split up, so declaring it again is reported."""
    taken = {
        declared.name.text for file in files for declared in (*file.lists, *(() if file.namespace else file.globals))
    }
    namespaces: dict[str, dict[str, None]] = {}
    for file in files:
        for name in {declared.name.text for declared in file.globals} - taken:
            namespaces.setdefault(name, {})[file.namespace] = None
    return {
        name: {each: f"{each}/{name}" if len(declaring) > 1 else name for each in declaring}
        for name, declaring in namespaces.items()
    }
