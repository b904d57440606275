"""Where everything was after one tick, so that a frame can be drawn between two."""

from dataclasses import dataclass, replace

import numpy as np

from game.meshes import Array
from game.rules.ward.puzzle import Puzzle


@dataclass(frozen=True)
class Moment:
    """A pose is x, y and radians. `poses` and `ropes` are keyed by a piece's index in the ward."""

    stroke: Array
    poses: dict[int, Array]
    ropes: dict[int, Array]
    wasps: Array
    velocities: Array

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Moment":
        return cls(
            np.array(puzzle.stroke_pose()),
            {index: np.array(puzzle.pose(index)) for index in puzzle.physics.bodies},
            {index: np.array(puzzle.rope(index)) for index in puzzle.physics.ropes},
            puzzle.swarm.positions,
            puzzle.swarm.velocities,
        )

    def since(self, before: "Moment", alpha: float) -> "Moment":
        def mix(old: Array, new: Array) -> Array:
            return np.asarray(old + (new - old) * alpha)

        known = len(before.wasps)  # the rest have only just left the nest
        return replace(
            self,
            stroke=mix(before.stroke, self.stroke),
            poses={index: mix(before.poses[index], pose) for index, pose in self.poses.items()},
            ropes={index: mix(before.ropes[index], rope) for index, rope in self.ropes.items()},
            wasps=np.concatenate([mix(before.wasps, self.wasps[:known]), self.wasps[known:]]),
        )
