"""Reading and writing variables: the closures that steps evaluate."""

from game.ink.runtime.machine import Evaluate, Machine
from game.ink.runtime.operators import INTEGERS, operate
from game.ink.runtime.values import InkList, Reference, Value, keeping_origins, whole


def constant(value: Value) -> Evaluate:
    return lambda _: value


def read_global(name: str) -> Evaluate:
    return lambda machine: machine.variables[name]


def read_temporary(name: str) -> Evaluate:
    def read(machine: Machine) -> Value:
        # As in Ink, one whose declaration was jumped over is 0.
        value = machine.temporaries.get(name, 0)
        return machine.follow(value)[1] if isinstance(value, Reference) else value

    return read


def write_global(name: str, value: Evaluate) -> Evaluate:
    def write(machine: Machine) -> None:
        new = value(machine)
        machine.variables[name] = keeping_origins(machine.variables[name], new) if type(new) is InkList else new

    return write


def write_temporary(name: str, value: Evaluate, declares: bool) -> Evaluate:
    def write(machine: Machine) -> None:
        new = value(machine)
        if declares:
            machine.declare(name, keeping_origins(machine.temporaries.get(name), new))
        else:
            machine.assign(Reference(machine.depth, name), new)

    return write


def binary(sign: str, left: Evaluate, right: Evaluate) -> Evaluate:
    """Most arithmetic is on small whole numbers, so that case skips the general rules."""
    on_integers = INTEGERS.get(sign)

    def evaluate(machine: Machine) -> Value:
        a, b = left(machine), right(machine)
        if on_integers and type(a) is int and type(b) is int:
            result: int = on_integers(a, b)
            return result if -0x8000_0000 <= result < 0x8000_0000 else whole(result)
        return operate(machine, sign, a, b)

    return evaluate
