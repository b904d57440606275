"""How things on a floor change, and what follows from that. Handlers are only queued here; `handlers` runs them."""

from math import dist

from game.rules.dungeon.cues import Cue, Scripted
from game.rules.dungeon.events import PieceChanged, RoomReset, Shifted, Switched
from game.rules.dungeon.ground import BODY_RADIUS
from game.rules.dungeon.layout import TORCH_RANGE, Cell, centre
from game.rules.dungeon.plan import Piece, chunk_of
from game.rules.dungeon.state import Due
from game.rules.dungeon.things import Barrier, Mirror, Pearl, Plate, PushBlock, Seal, Trigger
from game.rules.dungeon.visit import Visit

DOORWAY = 0.5 + BODY_RADIUS - 0.01  # a walker nearer than this to the middle of a tile is partly on it


def cue(visit: Visit, piece: Piece | None, event: Cue | None) -> None:
    """Queue a piece's handlers for an event, or with no piece the floor's."""
    owner: Scripted = piece.thing if piece else visit.floor
    for index, handler in enumerate(owner.handlers):
        if handler.event is event:
            visit.mode.due.append(Due(piece.id if piece else "", index))


def switch(visit: Visit, piece: Piece, on: bool) -> None:
    mode, thing = visit.mode, piece.thing
    if piece.id in mode.closing:
        mode.closing.remove(piece.id)
    if visit.is_on(piece) == on:
        return
    if isinstance(thing, Barrier) and not on and _is_occupied(visit, piece.home):
        mode.closing.append(piece.id)
        return
    mode.on[piece.id], visit.unsettled = on, True
    visit.world.emit(Switched(piece.id, on))
    cue(visit, piece, thing.on_cue if on else thing.off_cue)
    if not isinstance(thing, Pearl | Plate | Trigger):
        visit.refresh(visit.cell(piece))
        visit.light.stale = True


def conceal(visit: Visit, piece: Piece, hidden: bool) -> None:
    visit.mode.hidden[piece.id] = hidden
    for cell in piece.covered(visit.cell(piece)):
        visit.refresh(cell)
    visit.light.stale = True
    visit.world.emit(PieceChanged(piece.id))
    weigh(visit, visit.cell(piece))


def push(visit: Visit, block: Piece, way: Cell) -> bool:
    before = visit.cell(block)
    after = (before[0] + way[0], before[1] + way[1])
    if not visit.ground.is_open(after) or after in visit.plan.doorways:
        return False
    visit.move(block, after)
    _shifted(visit, block)
    weigh(visit, before)
    weigh(visit, after)
    return True


def turn(visit: Visit, mirror: Piece) -> None:
    visit.mode.turns[mirror.id] = (visit.mode.turns.get(mirror.id, 0) + 1) % 4
    _shifted(visit, mirror)


def weigh(visit: Visit, cell: Cell) -> None:
    """Press or release a plate on this tile."""
    pieces = visit.at(cell)
    for piece in pieces:
        if isinstance(piece.thing, Plate):
            switch(visit, piece, cell == visit.here or any(isinstance(other.thing, PushBlock) for other in pieces))


def entrance_to_reset(visit: Visit) -> Cell | None:
    """Where the player first came into this room, if anything in it has been pushed or turned."""
    mode, plan = visit.mode, visit.plan
    room = plan.rooms.get(visit.here)
    changed = (*mode.moved, *(id for id, turns in mode.turns.items() if turns))
    if room and any(id in plan.pieces and plan.rooms.get(plan.pieces[id].home) == room for id in changed):
        return next((cell for cell in mode.entrances if plan.rooms.get(cell) == room), None)
    return None


def reset_room(visit: Visit, entrance: Cell) -> None:
    """Put a room's blocks and mirrors back, and the player where they first came in."""
    mode, rooms = visit.mode, visit.plan.rooms
    left = [visit.here]
    mode.hero.x, mode.hero.y = centre(entrance)
    mode.hero.route, mode.bound_for = [], ""
    if dog := mode.companion:
        dog.x, dog.y, dog.route, dog.errand = mode.hero.x, mode.hero.y, [], ""
    for piece in visit.plan.pieces.values():
        if isinstance(piece.thing, PushBlock | Mirror) and rooms.get(piece.home) == rooms[entrance]:
            left += [visit.cell(piece), piece.home]
            visit.move(piece, piece.home)
            mode.turns.pop(piece.id, None)
            visit.world.emit(PieceChanged(piece.id))
    for cell in (*left, entrance):
        weigh(visit, cell)
    visit.light.stale = True
    visit.world.emit(RoomReset())


def follow_light(visit: Visit) -> None:
    """After a change to what gives or stops light: move the beams, and let every seal and pearl answer."""
    visit.light.refresh()
    struck = [piece for cell in sorted(visit.light.beamed) for piece in visit.at(cell)]
    for piece in struck:
        if piece.id not in visit.mode.beamed:
            cue(visit, piece, Cue.BEAM)
    visit.mode.beamed = [piece.id for piece in struck]
    _sense(visit, visit.plan.sensors)


def follow_hero(visit: Visit) -> None:
    """The torch has moved: nearby seals and pearls answer, and doors that waited for the player close."""
    here = visit.here
    _sense(visit, [each for each in visit.plan.sensors_near(chunk_of(here)) if dist(each.home, here) <= TORCH_RANGE])
    for id in list(visit.mode.closing):
        if (piece := visit.plan.pieces.get(id)) and not isinstance(piece.thing, Seal):
            switch(visit, piece, False)


def _sense(visit: Visit, sensors: list[Piece]) -> None:
    for piece in sensors:
        dark = visit.light.in_shadow(piece.home)
        switch(visit, piece, dark if isinstance(piece.thing, Seal) else not (dark or piece.home in visit.shut))


def _shifted(visit: Visit, piece: Piece) -> None:
    visit.light.stale = visit.unsettled = True
    visit.world.emit(Shifted(piece.id))
    cue(visit, piece, Cue.MOVE)


def _is_occupied(visit: Visit, cell: Cell) -> bool:
    (x, y), hero = centre(cell), visit.mode.hero
    return max(abs(hero.x - x), abs(hero.y - y)) < DOORWAY
