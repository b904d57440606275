"""Commands as replays and scripts write them, and the one command that only a script can send."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import msgspec

from game.problems import Place, suggest
from game.qa.step import Failed
from game.rules.base import Command, EffectError, Refused
from game.rules.duel import commands as duel  # noqa: F401  (each of these defines commands)
from game.rules.dungeon import commands as dungeon  # noqa: F401
from game.rules.phrase import Phrase
from game.rules.story import commands as story  # noqa: F401
from game.rules.ward import commands as ward  # noqa: F401

if TYPE_CHECKING:
    from game.rules.world import World


class Arrange(Command, frozen=True):
    """Does what a tag would. It is a command so that a script's set-up is recorded with the rest."""

    tag: str

    def run(self, world: "World") -> None:
        try:
            world.content.parse(self.tag, Place(self.tag)).apply(world)
        except EffectError as error:
            raise Refused(Phrase(f"{error.what}; {error.fix}")) from error


def command_kinds(base: type[Command] = Command) -> Iterator[type[Command]]:
    """Those with subclasses only gather others."""
    for kind in base.__subclasses__():
        yield from command_kinds(kind) if kind.__subclasses__() else (kind,)


KINDS = {kind.__name__: kind for kind in command_kinds()}


def read_command(fields: Mapping[str, object]) -> Command:
    if (name := str(fields.get("type"))) not in KINDS:
        raise Failed(f"there is no command `{name}`; {suggest(name, KINDS)}")
    try:
        return msgspec.convert(fields, KINDS[name])
    except msgspec.ValidationError as error:
        raise Failed(f"`{name}` cannot be read ({error})") from error
