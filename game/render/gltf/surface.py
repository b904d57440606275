"""One glTF primitive: triangles of one material, which joints and shape keys may bend."""

import numpy as np
from panda3d.core import Geom, TransparencyAttrib

from game.meshes import Array, triangles, vertices
from game.render.gltf.document import Document, Json
from game.render.gltf.materials import Materials

TO_CAMERA = (0, 1, 1)


class Surface:
    def __init__(self, document: Document, source: Json, materials: Materials) -> None:
        attributes = source["attributes"]
        material = materials.get(source.get("material"))
        points = document.array(attributes["POSITION"]).astype(np.float32)
        indices = document.array(source["indices"])[:, 0] if "indices" in source else np.arange(len(points))
        faces = indices.reshape(-1, 3)
        corners = points[faces]  # also refuses an index that points nowhere, before the driver meets it
        if not material.state.has_attrib(TransparencyAttrib):
            # Nearest first for a model that faces the camera, so that hidden pixels are not shaded.
            order = np.argsort(-corners.sum(axis=1) @ TO_CAMERA, kind="stable")
            corners, indices = corners[order], faces[order].ravel()
        if "NORMAL" in attributes:
            keep: Array | slice = slice(None)
            normals = document.array(attributes["NORMAL"])
        else:  # glTF asks for flat shading then, so no two faces can share a vertex
            keep, indices = indices, np.arange(len(indices))
            normals = np.repeat(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), 3, axis=0)

        def column(owner: Json, name: str, default: tuple[float, ...]) -> Array:
            values = np.tile(np.array(default, np.float32), (len(points), 1))
            if name in owner:
                given = document.array(owner[name])
                values[:, : given.shape[1]] = given
            return values[keep]

        places = material.texture_places(document, attributes)
        self.state = material.state
        self._indices = indices
        self._shape = np.stack([points[keep], normals])
        self._colours = column(attributes, "COLOR_0", (1, 1, 1, 1))
        self._places = np.zeros((len(normals), 2)) if places is None else places[keep]
        self._joints = column(attributes, "JOINTS_0", (0, 0, 0, 0)).astype(int)
        self._pulls = column(attributes, "WEIGHTS_0", (1, 0, 0, 0))
        self._keys = [
            np.stack([column(target, name, (0, 0, 0)) for name in ("POSITION", "NORMAL")])
            for target in source.get("targets", ())
        ]
        self.rigid = self.bent(None, None)

    @property
    def has_keys(self) -> bool:
        return bool(self._keys)

    def bent(self, weights: Array | None, joints: Array | None) -> Geom:
        """With the shape keys at these weights, and then moved by these joints' matrices."""
        shape = self._shape
        if weights is not None:
            shape = sum((key * weight for key, weight in zip(self._keys, weights, strict=False) if weight), shape)
        points, normals = shape
        if joints is not None:
            moves = np.einsum("vj,vjab->vab", self._pulls, joints[self._joints])
            points, normals = np.einsum("sva,vab->svb", shape, moves[:, :3, :3])
            points += moves[:, 3, :3]
        data = vertices(vertex=points, normal=normals, color=self._colours, texcoord=self._places)
        return triangles(data, self._indices)
