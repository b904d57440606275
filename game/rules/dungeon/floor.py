"""`define floor`: a map, the things on it, and what the player is meant to do there."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from game.problems import ContentError, Place, Problem
from game.rules.dungeon.atmosphere import Atmosphere
from game.rules.dungeon.cues import Cue, Scripted
from game.rules.dungeon.map_reader import read_map
from game.rules.dungeon.plan import Plan
from game.rules.dungeon.things import AnyThing, Barrier, Door, Thing
from game.scroll import Attr, Block, Definition, Handle, Library, Lines, Text


@dataclass(frozen=True, kw_only=True)
class Goal(Block):
    """One step through the floor. The first that is not met is the objective, and the one that Smudge hints at."""

    text: Annotated[Text, Attr("The objective.", positional=True)]
    until: Annotated[tuple[Handle[Thing], ...], Attr("It is met while any of these is on.")]
    toward: Annotated[
        tuple[Handle[Thing], ...], Attr("Smudge leads to the first of these that is not on; by default to `until`.")
    ] = ()
    through: Annotated[
        tuple[Handle[Barrier], ...],
        Attr("It comes back while one of these is shut with the player on the start's side."),
    ] = ()
    hints: Annotated[tuple[Text, ...], Attr("From the gentlest to the plainest.", name="hint")] = ()


@dataclass(frozen=True, kw_only=True)
class Floor(Definition, Scripted):
    """One level of the dungeon."""

    title: Annotated[Text, Attr("Shown on arriving and on the map.")]
    map: Annotated[Lines, Attr("One character a tile.")]
    stone: Annotated[str, Attr("A folder in models/textures.")] = "slate"
    atmosphere: Annotated[Atmosphere | None, Attr("By default blue moonlight on dry ground.")] = None
    hero: Annotated[str, Attr("The player's sprite. With the torch hooded, `_hooded` is added.")] = "archivist"
    lobby: Annotated[bool, Attr("The last floor so marked stands behind the title screen.")] = False
    things: Annotated[tuple[AnyThing, ...], Attr("What stands on the marks.")] = ()
    goals: Annotated[tuple[Goal, ...], Attr("In the order that they are met.", name="goal")] = ()

    cues = (Cue.ENTER,)

    @cached_property
    def plan(self) -> Plan:
        return read_map(self.ref, self.map, self.stone, self.things)

    def check(self, library: Library) -> Iterator[Problem]:
        yield from super().check(library)
        try:
            self.plan  # noqa: B018
        except ContentError as error:
            yield from error.problems
        own = {thing.ref for thing in self.things}
        for handle, place in self._mentions():
            if handle.ref not in own and issubclass(handle.kind, Thing):
                yield Problem(place, f"`{handle.ref}` is on another floor", "name a thing on this one")

    def _mentions(self) -> Iterator[tuple[Handle[Block], Place]]:
        for goal in self.goals:
            yield from ((handle, goal.place) for handle in (*goal.until, *goal.toward, *goal.through))
        for block in (self, *self.things):
            if isinstance(block, Door) and block.key:
                yield block.key, block.place
            for handler in block.handlers:
                arguments = (argument for _, given in handler.actions for argument in given)
                yield from ((argument, handler.place) for argument in arguments if isinstance(argument, Handle))
