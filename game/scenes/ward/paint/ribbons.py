"""Bends a strip of brushwork along a line."""

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import SamplerState

from game.meshes import Array
from game.scenes.ward.paint import ART
from game.ui.canvas import Canvas
from game.ui.mesh import Mesh

RUN = 480  # the length that one repeat of a strip was painted for
MOST_SAMPLES = 4000


def repeating(canvas: Canvas, name: str, *, down: bool = False) -> Mesh:
    """A mesh whose picture repeats across, and perhaps down."""
    texture = canvas.kit.texture(ART + name)
    sampler = SamplerState(texture.default_sampler)
    sampler.wrap_u = SamplerState.WM_repeat
    sampler.wrap_v = SamplerState.WM_repeat if down else SamplerState.WM_clamp
    mesh = canvas.mesh(texture)
    mesh.node.set_texture(texture, sampler)
    return mesh


class Line:
    """Evenly spaced samples of a polyline. `normals` point to its right, which is down where it runs left to right."""

    def __init__(self, corners: ArrayLike, step: float = 3) -> None:
        given = np.asarray(corners, float).reshape(-1, 2)
        lengths = np.r_[0, np.cumsum(np.hypot(*np.diff(given, axis=0).T))]
        self.length = float(lengths[-1])
        # Counting from the start keeps the samples still while the line grows.
        self.along = np.r_[np.arange(0, max(self.length, 1e-6), max(step, self.length / MOST_SAMPLES)), self.length]
        self.points = np.column_stack([np.interp(self.along, lengths, axis) for axis in given.T])

    def normals(self, reach: int = 1) -> Array:
        """Judged from `reach` samples either side: a wide ribbon needs more, or it folds at corners."""
        index = np.arange(len(self.points))
        x, y = (self.points[np.minimum(index + reach, index[-1])] - self.points[np.maximum(index - reach, 0)]).T
        return np.asarray(np.column_stack([-y, x]) / np.maximum(np.hypot(x, y), 1e-9)[:, None])


def ribbon(
    mesh: Mesh, line: Line, left: ArrayLike, right: ArrayLike, *, run: float = RUN, reach: int = 1, shift: float = 0
) -> Mesh:
    """Bend a strip along a line. Its top and bottom edges lie `left` and `right` along the normals."""
    normals = line.normals(reach)
    edges = [line.points + normals * np.reshape(offset, (-1, 1)) for offset in (left, right)]
    u = np.repeat(line.along / run + shift, 2)
    triangles = np.arange(len(line.points) - 1)[:, None] * 2 + (0, 1, 2, 1, 3, 2)
    return mesh.set(np.stack(edges, axis=1), np.column_stack([u, np.arange(len(u)) % 2]), triangles)
