"""Ink's variables, as definitions, tags and views read and set them."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from game import ink
from game.problems import Place, suggest
from game.rules.base import EffectError
from game.rules.story.watch import Watch, amount_of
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
        return _plain(self._values[declared]) if declared else False

    def all(self) -> dict[str, Value]:
        return {name: _plain(value) for name, value in self._values.items()}

    def number(self, name: str, place: Place | None = None) -> int:
        return int(amount_of(self.get(name, place)))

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
        self._world.events.extend(self._watch.changes(self._values))

    def forget_changes(self) -> None:
        self._watch.changes(self._values)

    @property
    def _values(self) -> Mapping[str, ink.Value]:
        return self._world.story.teller.ink.variables

    @cached_property
    def _watch(self) -> Watch:
        return Watch(self._content.library, self.declared, self._values)


def _plain(value: ink.Value) -> Value:
    return value if isinstance(value, (int, float, str)) else ink.show(value)
