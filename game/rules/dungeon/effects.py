"""What Scroll handlers and Ink tags can do to a floor."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from game.rules.base import Effect, EffectError, Start
from game.rules.dungeon import handlers, mechanisms
from game.rules.dungeon.events import ClipPlayed, Remarked
from game.rules.dungeon.floor import Floor
from game.rules.dungeon.layout import centre
from game.rules.dungeon.plan import Piece
from game.rules.dungeon.state import Companion
from game.rules.dungeon.things import Chest, Door, Fixture, Gate, Item, Mirror, Person, Sconce, Thing
from game.rules.dungeon.visit import Visit
from game.rules.phrase import say
from game.scroll import Handle, Text

if TYPE_CHECKING:
    from game.rules.world import World


@dataclass(frozen=True)
class StartFloor(Start, name="floor"):
    """Starts a floor, and goes on when its stairs are taken."""

    floor: Handle[Floor]

    def apply(self, world: "World") -> None:
        world.dungeon.start(world.content.library[self.floor])


@dataclass(frozen=True)
class Remark(Effect):
    """Shows a line at the foot of the screen, while the player walks on."""

    text: Text

    def apply(self, world: "World") -> None:
        world.emit(Remarked(say(self.text)))


@dataclass(frozen=True)
class _OnThing(Effect):
    thing: Handle[Thing]

    def apply(self, world: "World") -> None:
        visit = world.dungeon.visit
        if visit is None or self.thing not in visit.plan:
            raise EffectError(f"the player is not on the floor of `{self.thing.ref}`", "do this in a knot that it runs")
        self.work(visit, visit.plan[self.thing])
        handlers.settle(visit)

    def work(self, visit: Visit, piece: Piece) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class _Switch(_OnThing):
    on: ClassVar[bool] = True

    def work(self, visit: Visit, piece: Piece) -> None:
        mechanisms.switch(visit, piece, self.on)


@dataclass(frozen=True)
class Open(_Switch):
    """Opens a door, gate or chest."""

    thing: Handle[Door | Gate | Chest]


@dataclass(frozen=True)
class Close(_Switch):
    """Closes a door or gate, as soon as the player is out of it."""

    thing: Handle[Door | Gate]
    on = False


@dataclass(frozen=True)
class Ignite(_Switch, name="light"):
    """Lights a sconce or brazier."""

    thing: Handle[Sconce]


@dataclass(frozen=True)
class Snuff(_Switch):
    """Puts out a sconce or brazier."""

    thing: Handle[Sconce]
    on = False


@dataclass(frozen=True)
class Give(_Switch):
    """Hands the player an item or key, even a hidden one."""

    thing: Handle[Item]


@dataclass(frozen=True)
class Turn(_OnThing):
    """Turns a mirror a quarter clockwise, which sets off its `move`."""

    thing: Handle[Mirror]

    def work(self, visit: Visit, piece: Piece) -> None:
        mechanisms.turn(visit, piece)


@dataclass(frozen=True)
class Show(_OnThing):
    """Brings out a hidden thing."""

    def work(self, visit: Visit, piece: Piece) -> None:
        mechanisms.conceal(visit, piece, False)


@dataclass(frozen=True)
class Hide(_OnThing):
    """Takes a thing away."""

    def work(self, visit: Visit, piece: Piece) -> None:
        mechanisms.conceal(visit, piece, True)


@dataclass(frozen=True)
class PlayClip(_OnThing, name="clip"):
    """Plays one of a model's animations."""

    thing: Handle[Fixture]
    clip: str

    def work(self, visit: Visit, piece: Piece) -> None:
        visit.world.emit(ClipPlayed(piece.id, self.clip))


@dataclass(frozen=True)
class Follow(_OnThing):
    """Makes a person the companion, who follows, sniffs out scents and gives hints."""

    thing: Handle[Person]

    def work(self, visit: Visit, piece: Piece) -> None:
        if (before := visit.mode.companion) and before.piece in visit.plan.pieces:
            mechanisms.conceal(visit, visit.plan.pieces[before.piece], False)
        visit.mode.companion = Companion(*centre(piece.home), piece=piece.id)
        mechanisms.conceal(visit, piece, True)
