"""The dungeon's part of the world: it ticks the floor, and answers what other parts ask about it."""

from typing import TYPE_CHECKING

from game.problems import Place
from game.rules.base import Refused
from game.rules.dungeon import companion, handlers, mechanisms, walking
from game.rules.dungeon.cues import Cue
from game.rules.dungeon.floor import Floor
from game.rules.dungeon.layout import centre
from game.rules.dungeon.state import FloorMode, Walker
from game.rules.dungeon.things import Plate
from game.rules.dungeon.visit import Visit
from game.rules.phrase import say

if TYPE_CHECKING:
    from game.rules.world import World

SENSE_EVERY = 6  # ticks between looks at the torch's light; nobody notices a tenth of a second in a stone door


class DungeonRules:
    def __init__(self, world: "World") -> None:
        self._world = world
        self._visit: Visit | None = None

    @property
    def visit(self) -> Visit | None:
        """The topmost floor, whether or not another mode stands on it."""
        mode = next((mode for mode in reversed(self._world.state.modes) if isinstance(mode, FloorMode)), None)
        return self._visit_of(mode) if mode else None

    def playing(self) -> Visit:
        """The floor that the player has the controls of."""
        if not isinstance(mode := self._world.mode, FloorMode):
            raise Refused(say("You are not walking a floor."))
        return self._visit_of(mode)

    def is_on(self, name: str) -> bool:
        """Whether the floor has a thing of this name that is lit, pressed, open or the like."""
        visit = self.visit
        return bool(visit and (piece := visit.plan.named(name)) and visit.is_on(piece))

    def start(self, floor: Floor) -> Visit:
        shelved = self._world.state.shelved
        if left := next((mode for mode in shelved if mode.floor == floor.ref), None):
            self._world.push(left)
            shelved.remove(left)
            self.resume(left, "left")
            return self._visit_of(left)
        mode = FloorMode(floor=floor.ref, hero=Walker(*centre(floor.plan.start)))
        self._world.push(mode)
        visit = self._visit_of(mode)
        mechanisms.cue(visit, None, Cue.ENTER)
        walking.enter(visit, visit.here, None)
        for plate in floor.plan.of_kind(Plate):
            mechanisms.weigh(visit, plate.home)
        visit.light.stale = True
        handlers.settle(visit)
        return visit

    def tick(self, mode: FloorMode) -> None:
        visit = self._visit if self._visit and self._visit.mode is mode else self._visit_of(mode)
        hero = mode.hero
        mode.ticks += 1
        if hero.route or mode.move != (0.0, 0.0):
            before = int(hero.x), int(hero.y)
            if hero.route:
                walking.follow_route(visit)
            else:
                walking.steer(visit, *mode.move)
            if (cell := (int(hero.x), int(hero.y))) != before:
                walking.enter(visit, cell, before)
        if mode.companion:
            companion.tick(visit, mode.companion)
        if mode.ticks % SENSE_EVERY == 0:
            mechanisms.follow_hero(visit)
        if visit.unsettled or mode.due:
            handlers.settle(visit)

    def resume(self, mode: FloorMode, result: str) -> None:
        visit = self._visit_of(mode)
        walking.halt(visit)
        handlers.hear_result(visit, result)

    def _visit_of(self, mode: FloorMode) -> Visit:
        if self._visit is None or self._visit.mode is not mode:
            floor = self._world.content.library.get(Floor, mode.floor)
            if floor is None:
                raise Place(mode.floor).error("no pack has this floor", "turn on the mod that had it")
            self._visit = Visit(self._world, floor, mode)
            if not floor.plan.layout.is_floor(self._visit.here) and not self._visit.ground.fits(
                (mode.hero.x, mode.hero.y)
            ):  # the map has changed since the save
                mode.hero = Walker(*centre(floor.plan.start))
        return self._visit
