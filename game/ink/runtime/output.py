"""Steps that print: text, line breaks, glue, tags and strings."""

from collections.abc import Iterable
from typing import TypeAlias

from game.ink.runtime.machine import Evaluate, Machine, Step
from game.ink.runtime.operators import checked
from game.ink.runtime.values import show
from game.ink.runtime.wording import Fragment, Printing, Tag, tidy

FURTHEST_SEARCH = 200

Printed: TypeAlias = tuple[str, list[Fragment], list[Tag]]


def is_blank(fragments: list[Fragment]) -> bool:
    return not any(text.strip(" \t") for text, _, _ in fragments)


def _last_break(machine: Machine) -> int | None:
    """Where the line break is that ends a string, spaces aside."""
    for index in range(len(machine.out) - 1, -1, -1):
        machine.fuel -= 2
        if text := machine.out[index][0].strip(" \t"):
            return index if text == "\n" else None
    return None


def trim_end(machine: Machine, down_to: int) -> None:
    """Drop the spaces and line break that end a function's text."""
    out = machine.out
    if machine.held and not machine.outer and not machine.quiet:
        machine.held = None
    while len(out) > down_to and not out[-1][0].strip(" \t\n"):
        out.pop()


class Say(Printing):
    __slots__ = ("text", "tidied")

    def __init__(self, text: str) -> None:
        self.text = text
        self.tidied = tidy(text)

    def run(self, machine: Machine) -> Step | None:
        if self.tidied:
            if machine.held and not machine.outer:
                return None
            machine.glued, machine.quiet = False, 0
        machine.out.append((self.text, self, machine.stack))
        return self.next

    def ahead(self) -> Iterable[Step]:
        return () if self.tidied else (self.next,)


class Show(Printing):
    __slots__ = ("value",)

    def __init__(self, value: Evaluate) -> None:
        self.value = value

    def run(self, machine: Machine) -> Step | None:
        value = self.value(machine)
        if value is None:
            return self.next
        text = show(value)
        machine.spend_on(value)
        machine.fuel -= 20 + len(text)
        if text.strip(" \t"):
            if machine.held and not machine.outer:
                return None
            machine.glued, machine.quiet = False, 0
        machine.out.append((text, self, machine.stack))
        return self.next


class Glue(Step):
    __slots__ = ()

    def run(self, machine: Machine) -> Step:
        machine.glued = True
        if machine.outer:
            if (last := _last_break(machine)) is not None:
                del machine.out[last:]
        elif machine.held:
            del machine.out[machine.held[1] :]
            machine.held = None
        return self.next

    def ahead(self) -> None:
        return None


class Pause(Printing):
    """The end of a source line that has tags and no break of its own."""

    __slots__ = ()
    resumes = "line"

    def run(self, machine: Machine) -> Step | None:
        if machine.pausing and not machine.outer:
            machine.at = self
            return None
        return self.next


class Break(Pause):
    """The end of a line, unless glue follows. Finding that out means running on and then going back."""

    __slots__ = ("_final",)

    def __init__(self, in_function: bool) -> None:
        # Returning from a function undoes its last break, just as glue would.
        self._final: bool | None = False if in_function else None

    def run(self, machine: Machine) -> Step | None:
        out = machine.out
        if machine.outer:
            if out and _last_break(machine) is None and not (machine.glued or machine.quiet):
                out.append(("\n", self, None))
            return self.next
        if machine.pausing:
            return super().run(machine)
        if machine.glued or machine.quiet or machine.held or not (out or machine.tags):
            return self.next
        machine.at = self
        if self._final is None:
            self._final = self._no_glue_ahead()
        certain = self._final and not machine.threads and not machine.offers
        if certain and ((out and out[0][0].strip(" \t")) or not machine.spoken):
            return None
        machine.held = machine.snapshot(), len(out)
        machine.fuel -= 80 + (len(machine.variables) >> 2)
        return self.next

    def _no_glue_ahead(self) -> bool:
        """True for most lines, which spares them the look-ahead."""
        seen, waiting = {self.next}, [self.next]
        while waiting:
            following = waiting.pop().ahead()
            if following is None or len(seen) > FURTHEST_SEARCH:
                return False
            fresh = [step for step in following if step not in seen]
            seen.update(fresh)
            waiting += fresh
        return True


def add_tag(machine: Machine, tag: Tag) -> None:
    machine.tags.append(tag)
    if not machine.outer:
        machine.quiet = 0
        if machine.pause_on and machine.pause_on(tag.text):
            machine.pausing = True


class FixedTag(Step):
    __slots__ = ("tag",)

    def __init__(self, tag: Tag) -> None:
        self.tag = tag

    def run(self, machine: Machine) -> Step | None:
        if machine.held and not machine.outer:
            return None
        add_tag(machine, self.tag)
        return self.next

    def ahead(self) -> Iterable[Step]:
        return ()


class Capture(Step):
    """Sets the output aside until `close`, so that what is printed meanwhile makes a string, tag or choice."""

    __slots__ = ("close",)
    close: Step

    def run(self, machine: Machine) -> Step | None:
        if machine.held and not machine.outer and isinstance(self.close, CloseTag):
            return None
        machine.outer.append((machine.out, machine.tags, machine.glued, machine.quiet))
        machine.out, machine.tags, machine.glued, machine.quiet = [], [], False, 0
        return self.next

    def ahead(self) -> Iterable[Step]:
        return (self.close,)


def release(machine: Machine) -> Printed:
    """What was printed since the last Capture."""
    fragments, tags = machine.out, machine.tags
    machine.out, machine.tags, machine.glued, machine.quiet = machine.outer.pop()
    text = "".join([fragment[0] for fragment in fragments])
    checked(text)
    return text, fragments, tags


class CloseString(Step):
    __slots__ = ("into",)

    def __init__(self, into: str) -> None:
        self.into = into

    def run(self, machine: Machine) -> Step:
        machine.declare(self.into, release(machine)[0])
        return self.next


class CloseTag(Step):
    __slots__ = ()

    def run(self, machine: Machine) -> Step:
        text, _, inner = release(machine)
        for tag in (Tag(tidy(text), self.place), *inner):
            if tag.text:
                add_tag(machine, tag)
        return self.next

    def ahead(self) -> Iterable[Step]:
        return ()
