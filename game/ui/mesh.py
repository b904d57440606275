"""Textured triangles on the 2D layer. Cards, nine-slices, ribbons and particles are all one of these."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import Geom, GeomNode, NodePath, Texture

from game.meshes import CORNERS, quad_indices, swap_geom, triangles, vertices
from game.ui import fast_path

Lines = tuple[float, ...]


class Mesh:
    """Each `set` replaces its shape. Places on the picture run from 0,0 at its top left to 1,1."""

    def __init__(self, parent: NodePath, texture: Texture | None = None) -> None:
        self.node = parent.attach_new_node(GeomNode("mesh"))
        self.node.set_shader(fast_path.shader(fast_path.TINTED if texture else fast_path.PLAIN))
        if texture:
            self.node.set_texture(texture)

    def set(self, points: ArrayLike, uvs: ArrayLike, indices: ArrayLike, colours: ArrayLike | None = None) -> "Mesh":
        """`colours` is an RGBA for each point."""
        if colours is not None:
            self.node.clear_shader()  # Panda3D's own reads them
        swap_geom(self.node, _flat(points, uvs, indices, colours))
        return self

    def set_quad(self, corners: ArrayLike, uvs: ArrayLike = CORNERS, colours: ArrayLike | None = None) -> "Mesh":
        """Clockwise from the top left."""
        return self.set(corners, uvs, quad_indices(1), colours)

    def set_grid(self, xs: Lines, ys: Lines, us: Lines, vs: Lines) -> "Mesh":
        """Cells between those lines, showing the picture between the matching lines of `us` and `vs`."""
        swap_geom(self.node, _grid(xs, ys, us, vs))
        return self

    def set_sprites(
        self,
        centres: ArrayLike,
        sizes: ArrayLike,
        turns: ArrayLike = 0.0,
        *,
        opacity: ArrayLike | None = None,
        cells: ArrayLike = (0, 0),
        grid: tuple[int, int] = (1, 1),
    ) -> "Mesh":
        """Any number of cards in one draw. `turns` are radians clockwise; `cells` are columns and rows of `grid`."""
        centres = np.reshape(centres, (-1, 1, 2))
        count = len(centres)
        x, y = np.moveaxis((CORNERS - 0.5) * np.reshape(sizes, (-1, 1, 2)), 2, 0)
        cos, sin = np.cos(turns).reshape(-1, 1), np.sin(turns).reshape(-1, 1)
        points = centres + np.stack([x * cos - y * sin, x * sin + y * cos], axis=2)
        uvs = np.broadcast_to((CORNERS + np.reshape(cells, (-1, 1, 2))) / grid, (count, 4, 2))
        colours = None
        if opacity is not None:
            colours = np.ones((count, 4, 4))
            colours[..., 3] = np.reshape(opacity, (-1, 1))
        return self.set(points, uvs, quad_indices(count), colours)


def _flat(points: ArrayLike, uvs: ArrayLike, indices: ArrayLike, colours: ArrayLike | None = None) -> Geom:
    points = np.reshape(points, (-1, 2))
    tints = {} if colours is None else {"color": np.reshape(colours, (-1, 4))}
    data = vertices(
        vertex=np.column_stack([points, np.zeros(len(points))]),
        texcoord=np.reshape(uvs, (-1, 2)) * (1, -1) + (0, 1),
        **tints,
    )
    return triangles(data, np.asarray(indices))


@lru_cache(maxsize=512)  # a screen that is drawn again wants much the same shapes, which the driver then still holds
def _grid(xs: Lines, ys: Lines, us: Lines, vs: Lines) -> Geom:
    across = len(xs)
    firsts = [row * across + column for row in range(len(ys) - 1) for column in range(across - 1)]
    indices = [first + step for first in firsts for step in (0, 1, across + 1, 0, across + 1, across)]
    return _flat([(x, y) for y in ys for x in xs], [(u, v) for v in vs for u in us], indices)
