"""Smudge on a floor: he keeps to the player's footsteps, and runs ahead to what he smells.
He is small enough to go under a gate, so nothing that closes can leave him behind."""

from math import dist, hypot

from game.rules.dungeon.events import Barked, Sniffed
from game.rules.dungeon.layout import Point, cell_of, centre
from game.rules.dungeon.paths import NEARBY, route_to
from game.rules.dungeon.plan import Piece
from game.rules.dungeon.state import Companion
from game.rules.dungeon.visit import Visit

HEEL = 1.15  # metres behind the player at which he stops
FOOTSTEP = 0.4
EAGERNESS = 0.045  # of the distance to the player, run in a tick
TOP_SPEED = 0.095  # metres a tick
NOSE = 5.5  # metres
SNIFF_TICKS, BARK_TICKS, BARK_EVERY = 40, 150, 55
FARTHEST_ERRAND = 12  # metres from the player at which he stops and barks, so that he stays on the screen


def tick(visit: Visit, dog: Companion) -> None:
    if dog.errand:
        _run_errand(visit, dog)
        return
    hero, route = visit.mode.hero, dog.route
    gap = hypot(hero.x - dog.x, hero.y - dog.y)
    is_floor = visit.plan.layout.is_floor
    if gap < HEEL and is_floor((int(dog.x), int(hero.y))) and is_floor((int(hero.x), int(dog.y))):
        dog.route = [(hero.x, hero.y)]  # with no corner between them, he can forget the footsteps
        return
    if not route or hypot(hero.x - route[-1][0], hero.y - route[-1][1]) > FOOTSTEP:
        route.append((hero.x, hero.y))
    _advance(dog, TOP_SPEED if len(route) > 6 else min(TOP_SPEED, gap * EAGERNESS))


def catch_scent(visit: Visit, dog: Companion) -> None:
    here, rooms = visit.here, visit.plan.rooms
    for piece in () if dog.errand else visit.plan.scents.get(rooms.get(here, here), ()):
        fresh = not (piece.id in dog.sniffed or visit.is_on(piece) or visit.is_hidden(piece))
        if fresh and dist(here, piece.home) <= NOSE:
            dog.sniffed.append(piece.id)
            lead_to(visit, piece)
            return


def lead_to(visit: Visit, piece: Piece) -> list[Point]:
    """Send him ahead, as near to a piece as he can get. Gives the whole way there."""
    dog = visit.mode.companion
    if dog is None:
        return []
    start, cell = (dog.x, dog.y), visit.cell(piece)
    # At its side he neither hides it from the camera nor is hidden by it.
    flanks = [flank for across in (-1, 1) if visit.ground.is_open(flank := (cell[0] + across, cell[1]))]
    spot = min(map(centre, flanks), key=lambda flank: dist(flank, start), default=centre(cell))
    way, _ = route_to(visit.ground, start, spot, beside=not flanks, most=NEARBY * 4)
    hero = (visit.mode.hero.x, visit.mode.hero.y)
    beyond = next((n for n, point in enumerate(way) if dist(point, hero) > FARTHEST_ERRAND), len(way))
    dog.route, dog.errand, dog.patience = way[: max(1, beyond)], piece.id, BARK_TICKS + SNIFF_TICKS
    visit.world.emit(Sniffed())
    return [start, *way]


def _run_errand(visit: Visit, dog: Companion) -> None:
    piece = visit.plan.pieces.get(dog.errand)
    if piece is None or visit.is_on(piece):
        dog.patience = 0
    elif dog.route and dog.patience <= BARK_TICKS:
        _advance(dog, TOP_SPEED)
        return
    dog.patience -= 1
    if piece and 0 < dog.patience < BARK_TICKS and (BARK_TICKS - dog.patience) % BARK_EVERY == 1:
        _look_at(dog, centre(visit.cell(piece)))
        visit.world.emit(Barked())
    elif dog.patience <= 0:
        hero = (visit.mode.hero.x, visit.mode.hero.y)
        dog.errand = ""
        dog.route, _ = route_to(visit.ground, (dog.x, dog.y), hero, most=NEARBY, through=visit.plan.doorways)


def _advance(dog: Companion, stride: float) -> None:
    route = dog.route
    while route:
        x, y = route[0]
        left = hypot(x - dog.x, y - dog.y)
        if left > stride:
            dog.heading = dx, dy = (x - dog.x) / left, (y - dog.y) / left
            dog.x += dx * stride
            dog.y += dy * stride
            return
        dog.x, dog.y = route.pop(0)
        stride -= left


def _look_at(dog: Companion, point: Point) -> None:
    if cell_of(point) != cell_of((dog.x, dog.y)):
        dog.heading = point[0] - dog.x, point[1] - dog.y
