"""Reading and writing variables: the closures that steps evaluate."""

from game.ink.runtime.machine import Evaluate, Machine
from game.ink.runtime.operators import COMPARISONS, operate
from game.ink.runtime.values import InkList, Reference, Value, keeping_origins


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
    """Most conditions compare whole numbers, so that case skips the general rules."""
    if sign not in COMPARISONS:
        return lambda machine: operate(machine, sign, left(machine), right(machine))
    compare = COMPARISONS[sign]

    def compared(machine: Machine) -> Value:
        a, b = left(machine), right(machine)
        result: Value = compare(a, b) if type(a) is int and type(b) is int else operate(machine, sign, a, b)
        return result

    return compared
