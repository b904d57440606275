"""Steps that offer choices, and those at which the flow stops to wait for one."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from functools import cached_property

from game.ink.runtime.anchors import digest
from game.ink.runtime.machine import Ending, Evaluate, Flow, Frame, Machine, Step, Temporaries
from game.ink.runtime.output import Printed, is_blank, release
from game.ink.runtime.values import RunError, truth
from game.ink.runtime.visits import Counted
from game.ink.runtime.wording import Wording

MOST_CHOICES = 10_000
DEAD_END = "dead end: the story runs out of content", "add a divert, a fallback choice (`* ->`), `-> DONE` or `-> END`"


class Choice(Wording):
    """A choice on offer, with the call stack that it carries on in."""

    __slots__ = ("offer", "stack", "temporaries")
    offer: Offer
    temporaries: Temporaries
    stack: Frame | None

    def flow(self, spoken: bool = False) -> Flow:
        return Flow(self.offer.taken, self.temporaries, self.stack, spoken=spoken)


class Landing(Step):
    """The start of a knot, a stitch, a label or a taken choice."""

    __slots__ = ()
    resumes = "start"


class CloseChoice(Step):
    """Keeps the text of a choice until its conditions, which Ink evaluates later, are known."""

    __slots__ = ("offer",)
    offer: Offer

    def run(self, machine: Machine) -> Step:
        machine.worded = self.offer.choice(release(machine), machine.temporaries, machine.stack)
        return self.next


class Siblings(list["Offer"]):
    """Choices that are written side by side."""

    @cached_property
    def digest(self) -> str:
        return digest("\n".join(offer.anchor.source for offer in self))


class Offer(Step):
    """`first` is where evaluating this choice begins."""

    __slots__ = ("condition", "counted", "fallback", "first", "fixed", "group", "once", "taken")
    resumes = "choice"
    first: Step
    taken: Step
    counted: Counted
    group: Siblings

    def __init__(
        self,
        condition: Evaluate | None,
        once: bool,
        fallback: bool,
        fixed: Printed | None,
    ) -> None:
        self.condition, self.once, self.fallback, self.fixed = condition, once, fallback, fixed

    def run(self, machine: Machine) -> Step:
        if worded := machine.worded:
            machine.worded = None
        if (self.condition and not truth(self.condition(machine))) or (
            self.once and machine.visits.count(self.counted)
        ):
            return self.next
        if len(machine.offers) >= MOST_CHOICES:
            raise RunError(f"more than {MOST_CHOICES:,} choices are on offer", "give the loop that adds them a way out")
        machine.fuel -= len(machine.offers) >> 4
        if worded:
            choice = copy(worded)
            choice.temporaries, choice.stack = machine.temporaries, machine.stack
        else:
            choice = self.choice(self.fixed or ("", [], []), machine.temporaries, machine.stack)
        machine.offers += (choice,)
        return self.next

    def choice(self, printed: Printed, temporaries: Temporaries, stack: Frame | None) -> Choice:
        text, fragments, tags = printed
        choice = Choice(text.strip(" \t"), tuple(tags), self, fragments)
        choice.offer, choice.temporaries, choice.stack = self, temporaries, stack
        return choice

    def ahead(self) -> Iterable[Step]:
        return (self.next, self.taken) if self.fallback else (self.next,)


class Done(Step):
    """Ends the thread. After the last thread the story waits for a choice, takes a fallback or ends."""

    __slots__ = ()
    resumes = "stop"

    def run(self, machine: Machine) -> Step | None:
        if thread := machine.threads:
            _, machine.temporaries, machine.stack, machine.threads, _ = thread
            return thread.fork.next
        offers = machine.offers
        if offers and offers[0].offer.fallback and all(choice.offer.fallback for choice in offers):
            machine.set_flow(offers[0].flow(machine.spoken))
            return offers[0].offer.taken
        if machine.held:
            machine.ran_out = True
        elif machine.tags or (machine.out and not is_blank(machine.out)):
            # The line goes out first; this step, being its own `next`, then runs again.
            machine.at, machine.unfinished = self, True
        else:
            if not offers:
                self.end(machine)
            machine.at, machine.temporaries, machine.stack = None, {}, None
        return None

    def end(self, machine: Machine) -> None:
        machine.ending = Ending(self.place, intended=True)

    def ahead(self) -> Iterable[Step]:
        return ()


class End(Done):
    __slots__ = ()

    def run(self, machine: Machine) -> Step | None:
        machine.threads, machine.offers = None, ()
        return super().run(machine)


class FallOut(Done):
    """Ink lets the top of a story end without complaint when its first choices are used up."""

    __slots__ = ()

    def end(self, machine: Machine) -> None:
        machine.ending = Ending(self.place, intended=False)


class RunOut(Done):
    """Where the source says nothing of what comes next, which is fine so long as choices are waiting."""

    __slots__ = ()

    def end(self, machine: Machine) -> None:
        if machine.stack:
            raise RunError("dead end: the tunnel runs out of content", "end it with `->->`, or add a fallback choice")
        raise RunError(*DEAD_END)
