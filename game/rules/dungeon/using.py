"""What is within the player's reach, and what using it does."""

from math import dist, hypot

from game.rules.dungeon import mechanisms
from game.rules.dungeon.cues import Cue
from game.rules.dungeon.events import UseFailed
from game.rules.dungeon.layout import Cell, centre
from game.rules.dungeon.plan import Piece
from game.rules.dungeon.state import Due
from game.rules.dungeon.things import (
    Barrier,
    Chest,
    Door,
    Gate,
    Glyph,
    Item,
    Key,
    Lever,
    Mirror,
    Prop,
    PushBlock,
    Sconce,
    Seal,
)
from game.rules.dungeon.visit import Visit
from game.rules.phrase import Phrase, say

REACH = 1.45  # metres to the middle of a tile, which takes in the eight round the player's
SQUARE_ON = 0.62  # how far off a block's middle the player may stand and still push it
FACING_BONUS = 0.45  # a thing straight ahead wins over one that is this much nearer at the side


def prompt(visit: Visit, piece: Piece) -> Phrase | None:
    """What using a piece would do, or None if it cannot be used now."""
    thing, on = piece.thing, visit.is_on(piece)
    if (
        visit.is_hidden(piece)
        or (on and isinstance(thing, Barrier | Chest))
        or (isinstance(thing, Prop) and not any(handler.event is Cue.USE for handler in thing.handlers))
        or (isinstance(thing, Glyph) and (on or not visit.light.shows_glyph(piece.home)))
    ):
        return None
    if isinstance(thing, Sconce) and thing.fixed:
        return say(thing.prompt) if thing.prompt else Prop.verb
    if on and isinstance(thing, Sconce):
        return say("Snuff")
    if thing.prompt and thing.verb:
        return say(thing.prompt)
    if isinstance(thing, Door) and thing.key and visit.is_on(visit.plan[thing.key]):
        return say("Unlock")
    return thing.verb


def in_reach(visit: Visit, piece: Piece) -> bool:
    hero, point = (visit.mode.hero.x, visit.mode.hero.y), centre(visit.cell(piece))
    if isinstance(piece.thing, PushBlock) and push_way(visit, piece) is None:
        return False
    return dist(hero, point) <= REACH and visit.plan.layout.sees(hero, point, visit.shut)


def focus(visit: Visit) -> Piece | None:
    """The piece that `Interact` would use."""
    hero, (column, row) = visit.mode.hero, visit.here

    def remoteness(piece: Piece) -> float:
        x, y = centre(visit.cell(piece))
        gap = hypot(x - hero.x, y - hero.y)
        ahead = ((x - hero.x) * hero.heading[0] + (y - hero.y) * hero.heading[1]) / gap if gap > 0.5 else 1
        return gap - FACING_BONUS * ahead

    near = (piece for dy in (-1, 0, 1) for dx in (-1, 0, 1) for piece in visit.at((column + dx, row + dy)))
    return min(
        (piece for piece in near if prompt(visit, piece) and in_reach(visit, piece)), key=remoteness, default=None
    )


def keys_held(visit: Visit) -> list[Key]:
    needed = (
        door.thing.key for door in visit.plan.of_kind(Door) if isinstance(door.thing, Door) and not visit.is_on(door)
    )
    keys = dict.fromkeys(visit.plan[key] for key in needed if key)
    return [key.thing for key in keys if isinstance(key.thing, Key) and visit.is_on(key)]


def push_way(visit: Visit, block: Piece) -> Cell | None:
    """The way that a block would go, if the player stands square to it."""
    (x, y), hero = centre(visit.cell(block)), visit.mode.hero
    dx, dy = x - hero.x, y - hero.y
    if min(abs(dx), abs(dy)) > SQUARE_ON:
        return None
    return (1 if dx > 0 else -1, 0) if abs(dx) > abs(dy) else (0, 1 if dy > 0 else -1)


def use(visit: Visit, piece: Piece) -> None:
    (x, y), hero = centre(visit.cell(piece)), visit.mode.hero
    if (gap := hypot(x - hero.x, y - hero.y)) > 0.5:
        hero.heading = (x - hero.x) / gap, (y - hero.y) / gap
    mechanisms.cue(visit, piece, Cue.USE)
    if trouble := _work(visit, piece):
        visit.world.emit(UseFailed(trouble))


def _work(visit: Visit, piece: Piece) -> Phrase | None:
    """Gives the reason, if it will not work."""
    on = visit.is_on(piece)
    match piece.thing:
        case Door(key=key) if key and not visit.is_on(visit.plan[key]):
            return say("Locked. Its key must be somewhere near.")
        case Gate():
            return say("It will not move by hand.")
        case Seal():
            return say("The seal holds fast wherever light falls on it.")
        case Sconce(fixed=True):
            pass
        case Sconce() if visit.mode.hooded and not on:
            return say("Unhood the torch to light it.")
        case Sconce() | Lever():
            mechanisms.switch(visit, piece, not on)
        case Door() | Chest() | Item() | Glyph():
            mechanisms.switch(visit, piece, True)
        case Mirror():
            mechanisms.turn(visit, piece)
        case PushBlock():
            if not ((way := push_way(visit, piece)) and mechanisms.push(visit, piece, way)):
                return say("It will go no farther that way.")
        case _:
            visit.mode.due.append(Due(piece.id))
    return None
