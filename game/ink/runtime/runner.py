"""The loop that runs steps until a line is complete."""

from game.ink.runtime.machine import Flow, Machine, Step, runaway
from game.ink.runtime.output import Say, is_blank
from game.ink.runtime.values import RunError
from game.ink.runtime.wording import Line, tidy
from game.problems import ContentError, Problem

LINE_COST = 150


def run(machine: Machine, step: Step, until: Step | None = None) -> None:
    following: Step | None = step
    try:
        while following is not None and following is not until:
            step = following
            machine.fuel -= step.cost
            if machine.fuel < 0:
                raise runaway()
            following = step.run(machine)
    except RunError as error:
        if machine.fuel < 0:
            machine.ran_dry_at = machine.ran_dry_at or step.place
        # Met while looking ahead, the mistake belongs to a later line, and comes up again when that is asked for.
        if not machine.held:
            raise ContentError(Problem(machine.ran_dry_at or step.place, error.what, error.fix)) from None


def next_line(machine: Machine) -> Line | None:
    while machine.at is not None:
        machine.begin_line()
        machine.fuel -= LINE_COST
        try:
            run(machine, machine.at.next)
        except BaseException:
            machine.set_flow(Flow())
            raise
        out, tags = machine.out, machine.tags
        if machine.held:
            snapshot, length = machine.held
            machine.restore(snapshot)
            if machine.outer:
                out, tags, _, _ = machine.outer[0]
            del out[length:]
            # Ink shows a line of nothing but spaces, except between the last text and the choices.
            if machine.ran_out and machine.spoken and not tags and is_blank(out):
                continue
        if machine.at is None:
            break
        if machine.pausing:
            machine.refuel()
        machine.spoken = True
        only = out[0][1] if len(out) == 1 else None
        text = only.tidied if type(only) is Say else tidy("".join([fragment[0] for fragment in out]))
        line = Line(text, tuple(tags), machine.at, out)
        line.unfinished = machine.unfinished
        return line
    return None
