"""Turns numpy arrays into Panda3D geometry, for the dungeon and the 2D layer alike."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import (
    BoundingSphere,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
)

Array = NDArray[Any]

CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
_CONTENTS: dict[str, Any] = {
    "vertex": Geom.C_point,
    "normal": Geom.C_normal,
    "color": Geom.C_color,
    "texcoord": Geom.C_texcoord,
}


@cache
def _format(columns: tuple[tuple[str, int], ...]) -> GeomVertexFormat:
    layout = GeomVertexArrayFormat()
    for name, size in columns:
        layout.add_column(name, size, Geom.NT_float32, _CONTENTS.get(name, Geom.C_other))
    return GeomVertexFormat.register_format(GeomVertexFormat(layout))


def vertices(**columns: ArrayLike) -> GeomVertexData:
    """One keyword for each attribute, starting with `vertex`. The last axis of each array holds its components."""
    arrays = {name: np.asarray(column, np.float32) for name, column in columns.items()}
    shape = tuple((name, array.shape[-1]) for name, array in arrays.items())
    data = GeomVertexData("mesh", _format(shape), Geom.UH_static)
    data.modify_array_handle(0).set_data(np.concatenate(list(arrays.values()), axis=-1).tobytes())
    return data


def triangles(data: GeomVertexData, indices: Array) -> Geom:
    primitive = GeomTriangles(Geom.UH_static)
    primitive.set_index_type(Geom.NT_uint32)
    primitive.modify_vertices().modify_handle().set_data(indices.astype(np.uint32).tobytes())
    geom = Geom(data)
    geom.add_primitive(primitive)
    return geom


def quad_indices(count: int) -> Array:
    """A row of two triangles for each quad, where every four vertices make one."""
    return np.asarray(np.arange(count)[:, None] * 4 + (0, 1, 2, 0, 2, 3))


def quads(data: GeomVertexData, which: Array | None = None) -> Geom:
    """Every four vertices make a quad, anticlockwise. `which` picks some of the quads."""
    indices = quad_indices(data.get_num_rows() // 4)
    return triangles(data, indices if which is None else indices[which])


def unculled(name: str, geom: Geom | None = None) -> NodePath[GeomNode]:
    """A node that is always drawn: one that is cut to the view already, or that its shader moves."""
    node = GeomNode(name)
    if geom is not None:
        node.add_geom(geom)
    node.set_bounds(OmniBoundingVolume())
    node.set_final(True)
    return NodePath(node)


def swap_geom(path: NodePath[GeomNode], geom: Geom) -> None:
    node = path.node()
    node.remove_all_geoms()
    node.add_geom(geom)


def cards(seeds: ArrayLike) -> Geom:
    """A quad for each row of three seeds, for a shader to place. The vertex is the seed; `corner` runs from 0 to 1."""
    seeds = np.asarray(seeds, np.float32)
    return quads(vertices(vertex=np.repeat(seeds, 4, axis=0), corner=np.tile(CORNERS, (len(seeds), 1))))


def enclose(path: NodePath[GeomNode], centre: tuple[float, float, float], radius: float) -> None:
    """Say where a shader will put a node's vertices, so that it is skipped when that is out of sight."""
    path.node().set_bounds(BoundingSphere(centre, radius))
