"""A story in play: all that the game asks of Ink."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from game.ink.runtime import runner
from game.ink.runtime.choices import Choice
from game.ink.runtime.exporting import export
from game.ink.runtime.loading import load
from game.ink.runtime.machine import DEFAULT_FLOW, Ending, Flow, Machine, Snapshot
from game.ink.runtime.program import Program
from game.ink.runtime.values import Target, Value, from_python, keeping_origins
from game.ink.runtime.wording import Line
from game.problems import ContentError, Place, suggest


class Story:
    """Each of `externals` is given the place of its call, and then the arguments.
    `pause_on` picks the tags after whose source line the story must stop without looking ahead."""

    def __init__(
        self,
        program: Program,
        seed: int = 0,
        externals: Mapping[str, Callable[..., object]] | None = None,
        pause_on: Callable[[str], bool] | None = None,
    ) -> None:
        self.program = program
        self._machine = Machine(program.beginning(seed), externals or {}, pause_on)

    def next_line(self) -> Line | None:
        """None when choices are up or the flow has ended. After an error the flow has ended."""
        return runner.next_line(self._machine)

    @property
    def choices(self) -> Sequence[Choice]:
        """Empty until `next_line` has given None."""
        machine = self._machine
        return [] if machine.at else [choice for choice in machine.offers if not choice.offer.fallback]

    @property
    def ending(self) -> Ending | None:
        """Where a flow last ended."""
        return self._machine.ending

    def choose(self, index: int) -> None:
        choices = self.choices
        if not 0 <= index < len(choices):
            raise IndexError(f"there is no choice {index} among {len(choices)}")
        self._machine.turn += 1
        self._resume(choices[index].flow())

    def jump(self, knot: str) -> None:
        """Start afresh at a knot, stitch or label, leaving any tunnels and choices."""
        target = self._target(knot)
        if target.is_function or target.parameters:
            raise target.place.error(f"`{knot}` is a function or takes arguments", "start at a plain knot")
        self._machine.turn += 1
        self._resume(Flow(self._machine.enter(target, ())))

    @property
    def flow(self) -> str:
        return self._machine.flow_name

    def switch_flow(self, name: str) -> None:
        """A new flow is at the top of the story."""
        machine = self._machine
        flows = {**machine.other_flows, machine.flow_name: machine.flow()}
        self._resume(flows.pop(name, Flow(self.program.start)))
        machine.flow_name, machine.other_flows = name, flows

    def drop_flow(self, name: str) -> None:
        """Dropping the current flow switches to the default one, which is itself only ever ended."""
        machine = self._machine
        if name == machine.flow_name:
            self._resume(Flow())
            self.switch_flow(DEFAULT_FLOW)
        machine.other_flows = {other: flow for other, flow in machine.other_flows.items() if other != name}

    @property
    def variables(self) -> Mapping[str, Value]:
        """Good until the story is next played or restored."""
        return self._machine.variables

    def variable(self, name: str) -> Value:
        variables = self._machine.variables
        if name not in variables:
            raise self._unknown("variable", name, variables)
        return variables[name]

    def set_variable(self, name: str, value: Value) -> None:
        self._machine.variables[name] = keeping_origins(self.variable(name), from_python(value))

    def visits(self, knot: str) -> int:
        return self._machine.visits.count(self._target(knot))

    def snapshot(self) -> Snapshot:
        return self._machine.snapshot()

    def restore(self, snapshot: Snapshot) -> None:
        self._machine.restore(snapshot)
        self._machine.refuel()

    def export(self) -> dict[str, Any]:
        """The state as plain JSON data, which later versions of the story can load."""
        return export(self.program, self.snapshot())

    def load(self, data: Mapping[str, Any]) -> list[str]:
        """Gives notes on places that have moved or gone. Damaged data is a ContentError, and changes nothing."""
        snapshot, notes = load(self.program, data)
        self.restore(snapshot)
        return notes

    def _resume(self, flow: Flow) -> None:
        self._machine.set_flow(flow)
        self._machine.refuel()

    def _target(self, name: str) -> Target:
        if name not in self.program.targets:
            raise self._unknown("knot", name, self.program.targets)
        return self.program.targets[name]

    def _unknown(self, kind: str, name: str, known: Mapping[str, object]) -> ContentError:
        place = Place(self.program.start.place.file)
        return place.error(f"the story has no {kind} `{name}`", suggest(name, known, "declare it"))
