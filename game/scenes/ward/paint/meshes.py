"""The two shapes that the ward's pictures are drawn on: a ribbon along a line, and a batch of sprites."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import SamplerState

from game.ui.canvas import Canvas
from game.ui.mesh import CORNERS, Mesh, quads

Array = NDArray[np.float64]

ART = "models/ward/"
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


def sprites(
    mesh: Mesh,
    centres: ArrayLike,
    sizes: ArrayLike,
    turns: ArrayLike = 0.0,
    *,
    opacity: ArrayLike | None = None,
    cells: ArrayLike = (0, 0),
    grid: tuple[int, int] = (1, 1),
) -> Mesh:
    """Any number of cards in one draw. `turns` are radians clockwise; `cells` are columns and rows of the `grid`."""
    centres = np.reshape(centres, (-1, 1, 2))
    count = len(centres)
    x, y = np.moveaxis((CORNERS - 0.5) * np.reshape(sizes, (-1, 1, 2)), 2, 0)
    cos, sin = np.cos(turns).reshape(-1, 1), np.sin(turns).reshape(-1, 1)
    points = centres + np.stack([x * cos - y * sin, x * sin + y * cos], axis=2)
    uvs = np.broadcast_to((CORNERS + np.reshape(cells, (-1, 1, 2))) / grid, (count, 4, 2))
    if opacity is None:
        return mesh.set(points, uvs, quads(count))
    colours = np.ones((count, 4, 4))
    colours[..., 3] = np.reshape(opacity, (-1, 1))
    return mesh.set(points, uvs, quads(count), colours.reshape(-1, 4))


def spread(keys: ArrayLike) -> Array:
    """A point of the unit square for each key. Steps of two irrational shares keep neighbours far apart."""
    return np.asarray((np.reshape(keys, (-1, 1)) * np.array((0.7549, 0.5698)) + 0.3) % 1)


def scatter(keys: ArrayLike) -> Array:
    """A number from 0 to 1 for each key, the same every time, so that brushwork never flickers."""
    return np.asarray(np.sin(np.asarray(keys, float) * 12.9898 + 4.1) * 43758.5453 % 1)
