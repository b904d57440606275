"""Textured triangles on the 2D layer. Cards, nine-slices, ribbons and particles are all one of these."""

from array import array
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    Texture,
)

from game.ui import fast_path

QUAD = np.array([0, 1, 2, 0, 2, 3])
CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)  # clockwise from the top left


@cache
def _format() -> GeomVertexFormat:
    columns = GeomVertexArrayFormat()
    columns.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    columns.add_column("texcoord", 2, Geom.NT_float32, Geom.C_texcoord)
    columns.add_column("color", 4, Geom.NT_float32, Geom.C_color)
    return GeomVertexFormat.register_format(columns)


def quads(count: int) -> NDArray[np.int64]:
    """The triangles of `count` quads whose corners come four at a time."""
    return np.asarray(np.arange(count)[:, None] * 4 + QUAD).ravel()


class Mesh:
    def __init__(self, parent: NodePath, texture: Texture | None = None) -> None:
        self.node = parent.attach_new_node(GeomNode("mesh"))
        geom = Geom(GeomVertexData("mesh", _format(), Geom.UH_static))
        triangles = GeomTriangles(Geom.UH_static)
        triangles.set_index_type(Geom.NT_uint32)
        geom.add_primitive(triangles)
        self.node.node().add_geom(geom)
        self.node.set_shader(fast_path.shader(fast_path.TINTED if texture else fast_path.PLAIN))
        if texture:
            self.node.set_texture(texture)

    def set(self, points: ArrayLike, uvs: ArrayLike, triangles: ArrayLike, colours: ArrayLike | None = None) -> "Mesh":
        """Replace the shape. `uvs` run from 0,0 at the picture's top left; `colours` is one RGBA or one a point."""
        points = np.reshape(points, (-1, 2))
        rows = np.zeros((len(points), 9), np.float32)
        rows[:, :2] = points
        rows[:, 3:5] = np.reshape(uvs, (-1, 2)) * (1, -1) + (0, 1)
        if colours is not None:
            rows[:, 5:] = colours
            self.node.clear_shader()  # Panda3D's own reads them
        return self._fill(rows.tobytes(), np.asarray(triangles, np.uint32).tobytes())

    def set_grid(self, xs: Sequence[float], ys: Sequence[float], us: Sequence[float], vs: Sequence[float]) -> "Mesh":
        """Cells between those lines, showing the picture between the matching lines of `us` and `vs`."""
        across = len(xs)
        firsts = [row * across + column for row in range(len(ys) - 1) for column in range(across - 1)]
        triangles = [first + step for first in firsts for step in (0, 1, across + 1, 0, across + 1, across)]
        rows = array("f")  # for so few points, numpy costs several times more
        for y, v in zip(ys, vs, strict=True):
            for x, u in zip(xs, us, strict=True):
                rows.extend((x, y, 0, u, 1 - v, 1, 1, 1, 1))
        return self._fill(rows.tobytes(), array("I", triangles).tobytes())

    def _fill(self, rows: bytes, indices: bytes) -> "Mesh":
        geom = self.node.node().modify_geom(0)
        geom.modify_vertex_data().modify_array_handle(0).set_data(rows)
        geom.modify_primitive(0).modify_vertices().modify_handle().set_data(indices)
        return self
