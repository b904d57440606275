"""Watches the physics for harm to a creature or to the stroke."""

from functools import partial
from typing import Any

from pymunk import Arbiter, Space

from game.rules.ward.level import HEIGHT, Creature, Point, Ward, Water
from game.rules.ward.loss import Cause, Loss
from game.rules.ward.physics import Layer, Physics

CRUSHING_SPEED = 150.0  # a boulder that comes slower only nudges


_TOUCHES = {Layer.WASP: Cause.STING, Layer.SPIKES: Cause.SPIKES, Layer.FIRE: Cause.FIRE, Layer.BOULDER: Cause.CRUSH}


class Harm:
    """Watches the creatures and the stroke. `first` is the first harm done; `scorch` is where the stroke met fire."""

    def __init__(self, ward: Ward, physics: Physics) -> None:
        self.first: Loss | None = None
        self.scorch: Point | None = None
        self._waters = ward.all(Water)
        self._creatures = {physics.bodies[i]: i for i, piece in enumerate(ward.pieces) if isinstance(piece, Creature)}
        for layer, cause in _TOUCHES.items():
            physics.space.on_collision(Layer.CREATURE, layer, begin=partial(self._touch, cause))
        physics.space.on_collision(Layer.STROKE, Layer.FIRE, begin=self._burn)

    def look(self) -> None:
        """Notice the harms that no touch announces."""
        for body, index in self._creatures.items():
            x, y = body.position
            if any(pool.start[0] < x < pool.end[0] and pool.start[1] < y < pool.end[1] for pool in self._waters):
                self.first = self.first or Loss(Cause.WATER, index, (x, y))
            elif y > HEIGHT:
                self.first = self.first or Loss(Cause.FALL, index, (x, y))

    def _touch(self, cause: Cause, arbiter: Arbiter, _space: Space, _data: Any) -> None:
        creature, other = arbiter.bodies
        if self.first is None and (cause is not Cause.CRUSH or -other.velocity.dot(arbiter.normal) > CRUSHING_SPEED):
            self.first = Loss(cause, self._creatures[creature], _spot(arbiter))

    def _burn(self, arbiter: Arbiter, _space: Space, _data: Any) -> None:
        self.scorch = _spot(arbiter)


def _spot(arbiter: Arbiter) -> Point:
    x, y = arbiter.contact_point_set.points[0].point_a
    return x, y
