"""The fighters in the room. The camera is set so that they stand at the same design units in any window."""

import math
from dataclasses import dataclass

from game.render.diorama.camera import DISTANCE, HALF_HEIGHT, NARROWEST, SHARP_LINE, ease
from game.render.diorama.sprites import Sprite
from game.rules.duel.state import PLAYER
from game.rules.duel.table import Table
from game.scenes.floor.view import DungeonView
from game.scope import Scope
from game.ui.geometry import SAFE
from game.ui.kit import Kit

METRE = 100  # design units
CHEST_LINE, FOOT_LINE = 318, 366
FRONT, BEHIND = 160, 372  # from the middle of the screen
FACING_LEFT, FACING_RIGHT = 1, 2
STEP_RATE = 9.0
SWING_SECONDS = 0.36
FALL_SECONDS = 0.7


def column(table: Table, seat: int) -> float:
    """Where a fighter stands, across the screen."""
    side = table.fighters[seat].side
    return SAFE.centre[0] + (FRONT if table.front(side) == seat else BEHIND) * (-1 if side == PLAYER else 1)


@dataclass
class Actor:
    sprite: Sprite | None
    facing: int  # 1 to the right, -1 to the left
    x: float
    goal: float
    reach: float = 0.0  # metres forward at the height of the present swing
    swing: float = 0.0  # runs down from 1
    fallen: bool = False
    sunk: float = 0.0


class Arena:
    def __init__(self, scope: Scope, kit: Kit, view: DungeonView, table: Table) -> None:
        self._kit, self._diorama, self._middle = kit, view.diorama, view.arena
        view.clear_stage(scope)
        scope.defer(view.diorama.camera.reframe)
        self.actors = []
        for seat, (fighter, cast) in enumerate(zip(table.fighters, table.cast, strict=True)):
            sprite = view.diorama.sprite(cast.sprite, bearer=seat == 0) if cast.sprite else None
            if sprite:
                scope.defer(sprite.release)
            x = column(table, seat)
            self.actors.append(Actor(sprite, 1 if fighter.side == PLAYER else -1, x, x, sunk=float(not fighter.health)))
        self.follow(table)
        self.frame()
        self.update(0)

    def frame(self) -> None:
        screen = self._kit.screen
        drawn_back = max(1, NARROWEST * screen.height / screen.width)
        zoom = METRE * 2 * HALF_HEIGHT * DISTANCE * drawn_back / screen.height
        down = (CHEST_LINE - screen.y) / screen.height - (1 - SHARP_LINE)
        self._diorama.camera.reframe(zoom, (0, down), self._middle)

    def follow(self, table: Table) -> None:
        for seat, actor in enumerate(self.actors):
            actor.goal, actor.fallen = column(table, seat), not table.fighters[seat].health

    def step_forward(self, seat: int) -> None:
        for actor in self.actors:
            if actor.facing == self.actors[seat].facing:
                actor.goal = SAFE.centre[0] - actor.facing * (FRONT if actor is self.actors[seat] else BEHIND)

    def lunge(self, seat: int) -> None:
        self.actors[seat].reach, self.actors[seat].swing = 0.9, 1

    def recoil(self, seat: int) -> None:
        actor = self.actors[seat]
        actor.reach, actor.swing = -0.3, 1
        if actor.sprite:
            actor.sprite.flash()

    def update(self, dt: float) -> None:
        east, south = self._middle
        for actor in self.actors:
            actor.x = ease(actor.x, actor.goal, STEP_RATE, dt)
            actor.swing = max(0, actor.swing - dt / SWING_SECONDS)
            actor.sunk = min(1, actor.sunk + dt / FALL_SECONDS) if actor.fallen else 0
            if sprite := actor.sprite:
                thrust = math.sin(math.pi * actor.swing**2) * actor.reach * actor.facing
                sprite.place(east + (actor.x - SAFE.centre[0]) / METRE + thrust, south, -(actor.sunk**2))
                sprite.pose(FACING_RIGHT if actor.facing > 0 else FACING_LEFT, abs(actor.goal - actor.x) > 8)
                sprite.tint(*[1 - actor.sunk] * 3)
                sprite.show(actor.sunk < 1)
        # Between the sides and toward the camera, so that every face is lit.
        self._diorama.torch.place(east, south + 1.2)
