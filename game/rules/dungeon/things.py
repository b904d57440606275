"""What can stand on a floor, as Scroll declares it. Each thing is either on or off: open, lit, taken, beaten."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from game.rules.duel.kinds import Duel
from game.rules.dungeon.cues import Cue, Scripted
from game.rules.dungeon.layout import Facing
from game.rules.phrase import Phrase, say
from game.rules.ward.level import Ward
from game.scroll import Attr, Handle, Text


@dataclass(frozen=True, kw_only=True)
class Thing(Scripted):
    mark: Annotated[str, Attr("Its character in the map. One stands on each tile so marked.", positional=True)]
    offset: Annotated[
        tuple[int, int], Attr("It stands this many tiles east and south of its mark, which may then be `@`.")
    ] = (0, 0)
    facing: Annotated[Facing | None, Attr("By default it stands with its back to a wall, or faces south.")] = None
    moonlit: Annotated[bool, Attr("Its tile is in a pool of moonlight.")] = False
    hidden: Annotated[bool, Attr("It is not there until `:show`.")] = False
    scent: Annotated[bool, Attr("Smudge leads the way to it from nearby.")] = False
    prompt: Annotated[Text, Attr("Replaces the words of its prompt.")] = ""

    # What it sets off on going on, and off again.
    on_cue: ClassVar[Cue] = Cue.USE
    off_cue: ClassVar[Cue | None] = None
    width: ClassVar[float] = 0.0  # of the square that nobody can walk through
    verb: ClassVar[Phrase | None] = None  # None for what cannot be used


@dataclass(frozen=True, kw_only=True)
class Fixture(Thing):
    """A thing that is drawn as a model."""

    model: Annotated[str, Attr("A file in models/props. By default the one named after its kind.")] = ""
    height: Annotated[float, Attr("Metres above the floor.", least=0, most=2)] = 0.0
    scale: Annotated[float, Attr("At 1, a metre of the model is a tile.", least=0.001, most=100)] = 1.0
    turn: Annotated[float, Attr("Degrees anticlockwise from above, added to `facing`.", least=-360, most=360)] = 0.0


@dataclass(frozen=True, kw_only=True)
class Barrier(Fixture):
    """Shuts a passage one tile wide until it is on. Barriers divide a floor into rooms."""

    cues: ClassVar[tuple[Cue, ...]] = (Cue.USE, Cue.OPEN, Cue.CLOSE, Cue.BEAM)
    off_cue: ClassVar[Cue | None] = Cue.CLOSE
    on_cue, width = Cue.OPEN, 1.0


@dataclass(frozen=True, kw_only=True)
class Figure(Thing):
    """A thing that is drawn as a sprite."""

    sprite: Annotated[str, Attr("A sheet in models/sprites.")]

    width = 0.5


@dataclass(frozen=True, kw_only=True)
class Prop(Fixture):
    """Furniture. With an `on use` handler it can be examined."""

    model: Annotated[str, Attr("A file in models/props.")] = field()  # or it would inherit a default
    flat: Annotated[bool, Attr("It can be walked over or past.")] = False
    footprint: Annotated[
        tuple[int, int], Attr("The tiles that it covers, east and south from its own.", least=1, most=8)
    ] = (1, 1)

    cues = (Cue.USE, Cue.BEAM)
    width, verb = 0.76, say("Examine")


@dataclass(frozen=True, kw_only=True)
class Item(Fixture):
    """Something to pick up, such as evidence."""

    model: Annotated[str, Attr("A file in models/props.")] = "scroll"

    cues = (Cue.TAKE,)
    on_cue, verb = Cue.TAKE, say("Take")


@dataclass(frozen=True, kw_only=True)
class Key(Item):
    """An item that is carried until the doors that name it are open."""

    model: Annotated[str, Attr("A file in models/props.")] = "key"
    title: Annotated[Text, Attr("Shown while it is carried.")]


@dataclass(frozen=True, kw_only=True)
class Door(Barrier):
    """Opens by hand."""

    key: Annotated[Handle[Key] | None, Attr("It is locked until this is taken.")] = None

    verb = say("Open")


@dataclass(frozen=True, kw_only=True)
class Gate(Barrier):
    """Opens only by `:open`."""

    verb = say("Examine")


@dataclass(frozen=True, kw_only=True)
class Seal(Barrier):
    """Stands open while no light falls on it."""

    verb = say("Examine")


@dataclass(frozen=True, kw_only=True)
class Nest(Barrier):
    """Wasps that bar the way until their ward is won or skipped."""

    ward: Annotated[Handle[Ward], Attr("Starts after the `on use` handlers.")]

    cues = (Cue.USE, Cue.WIN, Cue.BEAM)
    on_cue, off_cue, verb = Cue.WIN, None, say("Draw a ward")


@dataclass(frozen=True, kw_only=True)
class Person(Figure):
    """Someone to talk to, or with `:follow` a companion."""

    cues = (Cue.USE, Cue.BEAM)
    verb = say("Talk")


@dataclass(frozen=True, kw_only=True)
class Guardian(Figure):
    """Stands in the way until its duel is won."""

    duel: Annotated[Handle[Duel], Attr("Starts after the `on use` handlers.")]

    cues = (Cue.USE, Cue.WIN, Cue.BEAM)
    on_cue, width, verb = Cue.WIN, 0.9, say("Challenge")


@dataclass(frozen=True, kw_only=True)
class Lever(Fixture):
    """Pulled one way, and released by the next use."""

    cues = (Cue.PULL, Cue.RELEASE, Cue.BEAM)
    on_cue, off_cue, width, verb = Cue.PULL, Cue.RELEASE, 0.5, say("Pull")


@dataclass(frozen=True, kw_only=True)
class Plate(Fixture):
    """Pressed while the player or a block is on it."""

    cues = (Cue.PRESS, Cue.RELEASE)
    on_cue, off_cue = Cue.PRESS, Cue.RELEASE


@dataclass(frozen=True, kw_only=True)
class PushBlock(Fixture, name="block"):
    """Pushed a tile at a time, within its room. It stops light."""

    cues = (Cue.MOVE, Cue.BEAM)
    width, verb = 0.94, say("Push")


@dataclass(frozen=True, kw_only=True)
class Chest(Fixture):
    """Opens once."""

    cues = (Cue.OPEN, Cue.BEAM)
    on_cue, width, verb = Cue.OPEN, 0.76, say("Open")


@dataclass(frozen=True, kw_only=True)
class Sconce(Fixture):
    """A flame on a wall, lit from the torch and snuffed by hand."""

    lit: Annotated[bool, Attr("It burns from the start.")] = False
    fixed: Annotated[bool, Attr("Only actions light or snuff it. The player can just examine it.")] = False

    cues = (Cue.USE, Cue.LIGHT, Cue.SNUFF, Cue.BEAM)
    on_cue, off_cue, verb = Cue.LIGHT, Cue.SNUFF, say("Light")
    flame: ClassVar[tuple[float, float]] = (0.3, 1.28)  # metres behind the middle of the tile, and above the floor


@dataclass(frozen=True, kw_only=True)
class Brazier(Sconce):
    """A sconce that stands on the floor."""

    width, flame = 0.6, (0.0, 0.68)


@dataclass(frozen=True, kw_only=True)
class Pearl(Fixture):
    """Lies in the floor, and shines while any light falls on it. A beam passes over it, and a block covers it."""

    cues = (Cue.LIGHT, Cue.SNUFF, Cue.BEAM)
    on_cue, off_cue = Cue.LIGHT, Cue.SNUFF


@dataclass(frozen=True, kw_only=True)
class Mirror(Fixture):
    """Turns a quarter at each use. Facing north, east, south or west in moonlight, it throws a beam that way.
    Facing between those, it turns a beam that meets its face."""

    cues = (Cue.MOVE, Cue.BEAM)
    width, verb = 0.6, say("Turn")


@dataclass(frozen=True, kw_only=True)
class Glyph(Thing):
    """Writing on the floor. It shows in moonlight that no flame washes out, and always in a mirror's beam."""

    picture: Annotated[str, Attr("A file in models/textures/glyphs.")] = "moon"

    cues = (Cue.READ, Cue.BEAM)
    on_cue, verb = Cue.READ, say("Read")


@dataclass(frozen=True, kw_only=True)
class Stairs(Fixture):
    """Ends the floor, after the `on use` handlers."""

    cues = (Cue.USE, Cue.BEAM)
    width, verb = 1.0, say("Take the stairs")


@dataclass(frozen=True, kw_only=True)
class Trigger(Thing):
    """An unseen spot that the player sets off by walking there."""

    reach: Annotated[int, Attr("It also covers the tiles of its room within this distance.", least=0, most=16)] = 0
    repeats: Annotated[bool, Attr("It is set off at every entry, not only the first.")] = False

    cues = (Cue.ENTER,)
    on_cue = Cue.ENTER


@dataclass(frozen=True, kw_only=True)
class Room(Thing):
    """Names the room that its mark is in, and is set off when the player first comes into it."""

    title: Annotated[Text, Attr("Shown on entering and on the map.")]

    cues = (Cue.ENTER,)
    on_cue = Cue.ENTER


AnyThing = (
    Prop
    | Item
    | Key
    | Door
    | Gate
    | Seal
    | Nest
    | Person
    | Guardian
    | Lever
    | Plate
    | PushBlock
    | Chest
    | Sconce
    | Brazier
    | Pearl
    | Mirror
    | Glyph
    | Stairs
    | Trigger
    | Room
)
