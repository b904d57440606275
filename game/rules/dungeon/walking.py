"""The player's steps: steered by hand, or along a route."""

from math import hypot

from game.rules.dungeon import companion, mechanisms, using
from game.rules.dungeon.cues import Cue
from game.rules.dungeon.layout import Cell
from game.rules.dungeon.things import PushBlock, Trigger
from game.rules.dungeon.visit import Visit

SPEED = 3.6 / 60  # metres a tick
LEAN_TICKS = 12  # of walking into a block before it moves, so that brushing past never pushes it
BLOCKED = 0.35  # a step that makes less than this share of its way has met something head on


def steer(visit: Visit, across: float, down: float) -> None:
    mode, hero = visit.mode, visit.mode.hero
    x, y, dx, dy = hero.x, hero.y, across * SPEED, down * SPEED
    hero.heading = across, down
    hero.x, hero.y = visit.ground.step(x, y, dx, dy)
    if (hero.x - x) * dx + (hero.y - y) * dy >= BLOCKED * (dx * dx + dy * dy):
        mode.leaning = 0
        return
    length = hypot(across, down)
    ahead = visit.at((int(x + across / length * 0.8), int(y + down / length * 0.8)))
    piece = next((piece for piece in ahead if piece.thing.width and using.prompt(visit, piece)), None)
    if piece is None:
        hero.x, hero.y = visit.ground.sidestep(x, y, dx, dy) or (hero.x, hero.y)
    elif isinstance(piece.thing, PushBlock):
        mode.leaning += 1
        if mode.leaning == LEAN_TICKS:
            using.use(visit, piece)


def follow_route(visit: Visit) -> None:
    mode, hero = visit.mode, visit.mode.hero
    x, y = hero.x, hero.y
    dx, dy = hero.route[0][0] - x, hero.route[0][1] - y
    left = hypot(dx, dy)
    if left > SPEED:
        hero.heading = dx, dy = dx / left, dy / left
        hero.x, hero.y = visit.ground.step(x, y, dx * SPEED, dy * SPEED)
        if (hero.x - x) * dx + (hero.y - y) * dy < 0.1 * SPEED:  # something has shut since the route was found
            halt(visit)
    else:
        hero.x, hero.y = visit.ground.step(x, y, dx, dy)
        hero.route.pop(0)
    if not hero.route and (piece := visit.plan.pieces.get(mode.bound_for)):
        mode.bound_for = ""
        if using.prompt(visit, piece) and using.in_reach(visit, piece):
            using.use(visit, piece)


def halt(visit: Visit) -> None:
    visit.mode.move, visit.mode.hero.route, visit.mode.bound_for = (0.0, 0.0), [], ""


def enter(visit: Visit, cell: Cell, left: Cell | None) -> None:
    """The player has come onto another tile."""
    mode, plan = visit.mode, visit.plan
    mode.trodden.add(cell)
    room = plan.rooms.get(cell)
    if room and room != (left and plan.rooms.get(left)):
        if all(plan.rooms.get(entrance) != room for entrance in mode.entrances):
            mode.entrances.append(cell)
        if named := plan.room_names.get(room):
            mechanisms.switch(visit, named, True)
    if left:
        mechanisms.weigh(visit, left)
    mechanisms.weigh(visit, cell)
    for trigger in plan.triggers.get(cell, ()):
        if visit.is_hidden(trigger) or (left and trigger in plan.triggers.get(left, ())):
            continue
        if not visit.is_on(trigger):
            mechanisms.switch(visit, trigger, True)
        elif isinstance(trigger.thing, Trigger) and trigger.thing.repeats:
            mechanisms.cue(visit, trigger, Cue.ENTER)
    if mode.companion:
        companion.catch_scent(visit, mode.companion)
