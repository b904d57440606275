"""Numbers that look random but are the same every time, so that brushwork never flickers."""

import numpy as np
from numpy.typing import ArrayLike

from game.meshes import Array


def spread(keys: ArrayLike) -> Array:
    """A point of the unit square for each key. Steps of two irrational shares keep neighbours far apart."""
    return np.asarray((np.reshape(keys, (-1, 1)) * np.array((0.7549, 0.5698)) + 0.3) % 1)


def scatter(keys: ArrayLike) -> Array:
    """A number from 0 to 1 for each key."""
    return np.asarray(np.sin(np.asarray(keys, float) * 12.9898 + 4.1) * 43758.5453 % 1)
