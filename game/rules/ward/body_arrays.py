"""Every body of a space as a row of two arrays, read and written in one call each.

A Python loop over the bodies would cost eight times as much as the physics itself.
"""

import threading

import numpy as np
from pymunk import Space, batch

from game.rules.ward.point_arrays import Floats

ANGLE, POSITION, VELOCITY = 0, slice(1, 3), slice(3, 5)  # the last column is the angular velocity
FORCE, TORQUE = slice(0, 2), 2

_Field = batch.BodyFields
_MOTION = _Field.ANGLE | _Field.POSITION | _Field.VELOCITY | _Field.ANGULAR_VELOCITY
_LOAD = _Field.FORCE | _Field.TORQUE


class _Buffers(threading.local):
    """pymunk never frees a buffer, so each thread keeps one pair for good."""

    def __init__(self) -> None:
        self.motion, self.load = batch.Buffer(), batch.Buffer()
        self.loads: Floats | None = None  # the array whose memory `load` shares


_buffers = _Buffers()


def read_motion(space: Space) -> Floats:
    """A row for each moving body in the order of adding, then one for the ground."""
    buffer = _buffers.motion
    buffer.clear()
    batch.get_space_bodies(space, _MOTION, buffer)
    return np.frombuffer(buffer.float_buf()).reshape(-1, 6).copy()


def write_loads(space: Space, loads: Floats) -> None:
    """Set every body's force and torque for the next step; `loads` has the rows of `read_motion`."""
    if _buffers.loads is not loads:
        _buffers.loads = loads
        _buffers.load.set_float_buf(loads)
    batch.set_space_bodies(space, _LOAD, _buffers.load)
