"""The four things that every part of the rules is made of: commands, effects, events and modes."""

from typing import TYPE_CHECKING

from msgspec import Struct

from game.problems import Place, Problem
from game.rules.phrase import Phrase
from game.scroll import Action

if TYPE_CHECKING:
    from game.rules.content import Content
    from game.rules.world import World

TICKS_A_SECOND = 60


class Command(Struct, frozen=True, tag=True):
    """Something that the player does, by any device or script. It is plain data, so it can be recorded."""

    def run(self, world: "World") -> None:
        """Change the state, or raise `Refused` without having changed it."""
        raise NotImplementedError


class Refused(Exception):
    def __init__(self, why: Phrase) -> None:
        super().__init__(why.template)
        self.why = why


class Effect(Action):
    """Something that content does. One frozen dataclass is both the Ink tag `name:a:b` and Scroll's `:name(a, b)`."""

    def written_at(self, content: "Content", place: Place) -> "Effect":
        """With any knot or variable that it names taken as that of the mod it was written in, if that has one."""
        return self

    def apply(self, world: "World") -> None:
        """Hand the work to the part that owns it. Raise `EffectError` if content asked for what cannot be done."""
        raise NotImplementedError


class Start(Effect):
    """An effect that pushes a mode. A story or handler that asks for one waits for its result."""


class EffectError(Exception):
    """An effect named something that is not there. The router reports it at the effect's place, and play goes on."""

    def __init__(self, what: str, fix: str = "") -> None:
        super().__init__(what)
        self.what, self.fix = what, fix


class Mode(Struct, tag_field="mode"):
    """A layer of play on the stack in State. Give each a `tag`, which names it in saves."""

    def tick(self, world: "World") -> None:
        """One fixed step, while this mode is on top."""

    def resume(self, world: "World", result: str) -> None:
        """The mode above has finished."""


class Event(Struct, frozen=True):
    """Something that has happened, for views to show. Nothing in the rules listens."""


class Refusal(Event, frozen=True):
    why: Phrase


class Mistake(Event, frozen=True):
    """Something is wrong in content, and play went on without it."""

    problem: Problem


class Fault(Event, frozen=True):
    """Something is wrong in content, and a story or handler had to stop."""

    problem: Problem
