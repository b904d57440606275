"""Ink's variables, as definitions, tags and views read and set them."""

from functools import cached_property
from math import isfinite
from typing import TYPE_CHECKING

from game.problems import Place, suggest
from game.rules.base import EffectError
from game.rules.story.watch import Watch
from game.scroll import Value

if TYPE_CHECKING:
    from game.rules.world import World


class Variables:
    """`place` is where a name was written, which tells whose variable it means if several mods declare one."""

    def __init__(self, world: "World") -> None:
        self._world, self._content = world, world.content

    def declared(self, name: str, place: Place | None = None) -> str | None:
        """What the story calls it, if it has such a variable."""
        name = self._content.own_variable(name, place) if place else name
        return name if name in self._content.program.variables else None

    def get(self, name: str, place: Place | None = None) -> Value:
        """False for a variable that the story does not declare; a list or a divert is given as text."""
        declared = self.declared(name, place)
        value = self._world.story.teller.ink.variable(declared) if declared else False
        return value if isinstance(value, bool | int | float | str) else str(value)

    def amount(self, name: str, place: Place | None = None) -> float:
        """Text counts as 0, and so does what Ink makes of a decimal divided by zero."""
        value = self.get(name, place)
        return 0 if isinstance(value, str) or not isfinite(value) else value

    def number(self, name: str, place: Place | None = None) -> int:
        return int(self.amount(name, place))

    def set(self, name: str, value: Value) -> None:
        if not self.declared(name):
            raise EffectError(f"the story has no variable `{name}`", suggest(name, self._content.program.variables))
        self.announce_changes()
        self._world.story.teller.ink.set_variable(name, value)
        self.announce_changes()

    def set_if_declared(self, name: str, value: Value, place: Place | None = None) -> None:
        if declared := self.declared(name, place):
            self.set(declared, value)

    def announce_changes(self) -> None:
        self._world.events.extend(self._watch.changes())

    def forget_changes(self) -> None:
        self._watch.changes()

    @cached_property
    def _watch(self) -> Watch:
        return Watch(self._content.library, self.declared, self.amount)
