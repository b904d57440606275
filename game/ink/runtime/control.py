"""Steps that steer: branches, alternatives, diverts, tunnels, threads and functions."""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from game.ink.runtime.machine import DEEPEST_STACK, Evaluate, Machine, Step, Thread
from game.ink.runtime.output import trim_end
from game.ink.runtime.values import Reference, RunError, Target, Value, describe, from_python, truth
from game.ink.runtime.visits import Counted
from game.ink.runtime.wording import Printing


class Do(Step):
    __slots__ = ("work",)

    def __init__(self, work: Callable[[Machine], object]) -> None:
        self.work = work

    def run(self, machine: Machine) -> Step:
        self.work(machine)
        return self.next


class Visit(Step):
    __slots__ = ("counted",)

    def __init__(self, counted: Counted) -> None:
        self.counted = counted

    def run(self, machine: Machine) -> Step:
        machine.visit(self.counted)
        return self.next


class If(Step):
    __slots__ = ("test", "then")

    def __init__(self, test: Evaluate, then: Step) -> None:
        self.test, self.then = test, then

    def run(self, machine: Machine) -> Step:
        return self.then.next if truth(self.test(machine)) else self.next

    def ahead(self) -> Iterable[Step]:
        return self.then, self.next


class Alternate(Step):
    """Takes its options in turn, and goes straight on when they are used up. A shuffle has a `salt`."""

    __slots__ = ("counted", "cycles", "options", "salt", "stops")

    def __init__(self, counted: Counted, options: list[Step], cycles: bool, stops: bool, salt: str | None) -> None:
        self.counted, self.options, self.cycles, self.stops, self.salt = counted, options, cycles, stops, salt

    def run(self, machine: Machine) -> Step:
        seen = machine.visits.count(self.counted)
        machine.visits.recent[self.counted] = (seen + 1,)
        dealt = len(self.options) - self.stops
        if seen >= dealt and not self.cycles:
            return self.options[-1] if self.stops else self.next
        lap, index = divmod(seen, dealt)
        if self.salt is not None:
            # Only `random()` is promised to give the same numbers in every release of Python.
            draw = Random(f"{self.salt} {machine.seed} {lap}").random
            index = sorted(range(dealt), key=lambda _: draw())[index]
            machine.fuel -= 150 + 3 * dealt
        return self.options[index]

    def ahead(self) -> Iterable[Step]:
        return *self.options, self.next


class Argument(NamedTuple):
    """`variable` is set when the argument is a bare variable, which a `ref` parameter needs."""

    value: Evaluate
    variable: Callable[[Machine], Reference] | None


class Go(Printing):
    """A divert. `scopes` are the knot and stitch that it is written in."""

    __slots__ = ("arguments", "scopes", "target")

    def __init__(self, target: Target | Evaluate, arguments: list[Argument], scopes: tuple[Target, ...]) -> None:
        self.target, self.arguments, self.scopes = target, arguments, scopes

    def run(self, machine: Machine) -> Step | None:
        target = self.target
        if self.arguments or not isinstance(target, Target):
            target, bound = self.prepare(machine)
            self.bind(machine, bound)
        return machine.enter(target, self.scopes)

    def ahead(self) -> Iterable[Step] | None:
        return (self.target.entry,) if isinstance(self.target, Target) else None

    def prepare(self, machine: Machine, calling: bool = False) -> tuple[Target, dict[str, Value | Reference]]:
        target = self.target
        if not isinstance(target, Target):
            target = self._checked(target(machine), calling)
        bound: dict[str, Value | Reference] = {}
        if not self.arguments:
            return target, bound
        for (name, by_reference), argument in zip(target.parameters, self.arguments, strict=True):
            if by_reference and argument.variable:
                bound[name] = machine.follow(argument.variable(machine))[0]
            else:
                bound[name] = argument.value(machine)
        return target, bound

    @staticmethod
    def bind(machine: Machine, bound: dict[str, Value | Reference]) -> None:
        """A divert stays in its frame, where a parameter may take the very name that a reference points to."""
        if not bound:
            return
        for name, value in bound.items():
            if isinstance(value, Reference) and value.depth == machine.depth and value.name in bound:
                bound[name] = machine.follow(value)[1]
        machine.fuel -= len(machine.temporaries) >> 2
        machine.temporaries = {**machine.temporaries, **bound}

    def _checked(self, target: Value, calling: bool) -> Target:
        if not isinstance(target, Target):
            raise RunError(f"the variable holds {describe(target)}, not a divert target", "set it like `~ x = -> knot`")
        if target.is_function != calling:
            kind, fix = ("not a", "divert to it") if calling else ("a", "call it")
            raise RunError(f"`{target.name}` is {kind} function", f"{fix} instead")
        if len(target.parameters) != len(self.arguments):
            raise RunError(*miscounted(target.name, len(target.parameters), len(self.arguments)))
        return target


def miscounted(name: str, wanted: int, given: int) -> tuple[str, str]:
    return f"`{name}` takes {wanted} argument{'' if wanted == 1 else 's'}, not {given}", f"give it {wanted or 'none'}"


class Tunnel(Go):
    __slots__ = ()
    resumes = "tunnel"

    def run(self, machine: Machine) -> Step:
        target, bound = self.prepare(machine)
        machine.push(self, is_function=False)
        machine.temporaries = bound
        return machine.enter(target, self.scopes)


class Fork(Go):
    __slots__ = ()
    resumes = "thread"

    def run(self, machine: Machine) -> Step | None:
        depth = machine.threads.depth + 1 if machine.threads else 1
        if depth > DEEPEST_STACK:
            raise RunError(f"threads are nested more than {DEEPEST_STACK:,} deep", "give the recursion a way to end")
        machine.threads = Thread(self, machine.temporaries, machine.stack, machine.threads, depth)
        return super().run(machine)

    def ahead(self) -> None:
        return None


class Onwards(Step):
    """`->->`, which may name somewhere else to go on to."""

    __slots__ = ("instead",)

    def __init__(self, instead: Go | None) -> None:
        self.instead = instead

    def run(self, machine: Machine) -> Step:
        frame = machine.stack
        if frame is None:
            raise RunError("`->->` has no tunnel to return from", "come here by `-> knot ->`, or use a plain divert")
        prepared = self.instead.prepare(machine) if self.instead else None
        machine.temporaries, machine.stack = frame.temporaries, frame.below
        if prepared is None:
            return frame.call.next
        Go.bind(machine, prepared[1])
        return machine.enter(prepared[0], frame.call.scopes if isinstance(frame.call, Go) else ())

    def ahead(self) -> None:
        return None


class Invoke(Go):
    """Calls a function, whose result is left in the caller's temporary `into`."""

    __slots__ = ("into",)
    resumes = "call"
    into: str | None

    def run(self, machine: Machine) -> Step | None:
        target, bound = self.prepare(machine, calling=True)
        machine.push(self, is_function=True)
        machine.temporaries = bound
        machine.quiet += 1
        return machine.enter(target, self.scopes)

    def ahead(self) -> Iterable[Step] | None:
        return (self.target.entry, self.next) if isinstance(self.target, Target) else None


class InvokeExternal(Invoke):
    """Calls the game, or else the story's function of the same name."""

    __slots__ = ("name",)
    name: str

    def run(self, machine: Machine) -> Step | None:
        function = machine.externals.get(self.name)
        if function is None:
            return super().run(machine)
        if machine.held:
            # What the game does cannot be taken back, so the look-ahead ends here and the line stands.
            return None
        machine.fuel -= 100
        result = from_python(function(self.place, *[argument.value(machine) for argument in self.arguments]))
        if self.into:
            machine.declare(self.into, result)
        return self.next


class Leave(Step):
    __slots__ = ("value",)

    def __init__(self, value: Evaluate | None) -> None:
        self.value = value

    def run(self, machine: Machine) -> Step:
        result = self.value(machine) if self.value else None
        frame = machine.stack
        if frame is None or not isinstance(frame.call, Invoke):
            raise RunError("there is no function call to return from", "call the function; do not divert into it")
        trim_end(machine, frame.printed if machine.quiet else 0)
        machine.quiet = max(machine.quiet - 1, 0)
        machine.temporaries, machine.stack = frame.temporaries, frame.below
        if frame.call.into:
            machine.declare(frame.call.into, result)
        return frame.call.next

    def ahead(self) -> Iterable[Step]:
        """The call has already named what follows it."""
        return ()
