"""What the player can do on a floor."""

from math import hypot, inf, isfinite
from typing import TYPE_CHECKING

from game.rules.base import Command, Refused
from game.rules.dungeon import goals, handlers, mechanisms, using, walking
from game.rules.dungeon.events import Hooded
from game.rules.dungeon.layout import Point, centre
from game.rules.dungeon.paths import NEARBY, route_to
from game.rules.dungeon.plan import Piece
from game.rules.dungeon.visit import Visit
from game.rules.phrase import say

if TYPE_CHECKING:
    from game.rules.world import World


class Move(Command, frozen=True):
    """Keep walking this way: x east and y south, at full speed from a length of 1. It holds until the next."""

    x: float
    y: float

    def run(self, world: "World") -> None:
        visit = world.dungeon.playing()
        x, y = _finite(self.x, self.y)
        length = max(1.0, hypot(x, y))
        walking.halt(visit)
        if hypot(x, y) > 0.01:
            visit.mode.move = x / length, y / length


class WalkTo(Command, frozen=True):
    """Find a way to a point, or as near to it as there is one."""

    x: float
    y: float

    def run(self, world: "World") -> None:
        visit = world.dungeon.playing()
        hero, point = visit.mode.hero, _finite(self.x, self.y)
        walking.halt(visit)
        most = NEARBY * max(1.0, hypot(point[0] - hero.x, point[1] - hero.y) / 20) ** 2
        hero.route, _ = route_to(visit.ground, (hero.x, hero.y), point, most=most)


class Approach(Command, frozen=True):
    """Walk up to a piece, or onto it if it lies flat, and with `use` then use it, which only one nearby allows."""

    piece: str
    use: bool = False

    def run(self, world: "World") -> None:
        visit = world.dungeon.playing()
        hero, piece = visit.mode.hero, _piece(visit, self.piece)
        if self.use and using.prompt(visit, piece) and using.in_reach(visit, piece):
            return Interact(piece.id).run(world)
        cell = visit.cell(piece)
        beside, most = not visit.ground.is_open(cell), NEARBY * 4 if self.use else inf
        route, arrives = route_to(visit.ground, (hero.x, hero.y), centre(cell), beside=beside, most=most)
        if not arrives:
            raise Refused(say("There is no way there yet."))
        walking.halt(visit)
        hero.route, visit.mode.bound_for = route, piece.id if self.use else ""


class Interact(Command, frozen=True):
    """Use a piece within reach: the one named, or else the one that the prompt is on."""

    piece: str = ""

    def run(self, world: "World") -> None:
        visit = world.dungeon.playing()
        piece = _piece(visit, self.piece) if self.piece else using.focus(visit)
        if piece is None or not using.in_reach(visit, piece):
            raise Refused(say("There is nothing within reach."))
        if not using.prompt(visit, piece):
            raise Refused(say("There is nothing to do with that now."))
        visit.mode.hero.route, visit.mode.bound_for = [], ""
        using.use(visit, piece)
        handlers.settle(visit)


class Hood(Command, frozen=True):
    """Hood the torch, or unhood it."""

    def run(self, world: "World") -> None:
        visit = world.dungeon.playing()
        visit.mode.hooded = not visit.mode.hooded
        world.emit(Hooded())
        mechanisms.follow_hero(visit)
        handlers.settle(visit)


class AskSmudge(Command, frozen=True):
    def run(self, world: "World") -> None:
        visit = world.dungeon.playing()
        if visit.mode.companion is None:
            raise Refused(say("There is nobody to ask yet."))
        goals.give_hint(visit)


class ResetRoom(Command, frozen=True):
    def run(self, world: "World") -> None:
        visit = world.dungeon.playing()
        if not (entrance := mechanisms.entrance_to_reset(visit)):
            raise Refused(say("Nothing in this room has been moved."))
        mechanisms.reset_room(visit, entrance)
        handlers.settle(visit)


def _finite(x: float, y: float) -> Point:
    if not (isfinite(x) and isfinite(y) and hypot(x, y) < 1e6):
        raise Refused(say("That is no place on a floor."))
    return x, y


def _piece(visit: Visit, id: str) -> Piece:
    piece = visit.plan.pieces.get(id)
    if piece is None or visit.is_hidden(piece):
        raise Refused(say("There is no such thing here."))
    return piece
