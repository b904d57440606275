"""The layout of a sprite sheet: two idle and four walking columns, by rows facing down, left, right and up."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from build.pixels.grid import Grid, flipped


@dataclass(frozen=True)
class Pose:
    frame: int
    sink: int  # texels that the head and shoulders drop
    stride: int  # which foot leads: -1, 1, or 0 with both under the body
    passing: int  # which foot is in the air between strides

    @property
    def wag(self) -> int:
        return (-1, 1)[self.frame % 2]


IDLE = (Pose(0, 0, 0, 0), Pose(1, 1, 0, 0))
WALK = (Pose(2, 1, 1, 0), Pose(3, 0, 0, 1), Pose(4, 1, -1, 0), Pose(5, 0, 0, -1))

View = Callable[[Pose], Grid]


def walker(front: View, right: View, back: View) -> Grid:
    views: tuple[View, ...] = (front, lambda pose: flipped(right(pose)), right, back)
    return np.block([[view(pose) for pose in IDLE + WALK] for view in views])


def stander(view: View) -> Grid:
    """For those who never leave their place: the two idle frames fill the sheet."""
    return np.tile(np.hstack([view(pose) for pose in IDLE]), (4, 3))
