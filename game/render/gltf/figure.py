"""One copy of a model in the scene graph, with a pose of its own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, cast

import numpy as np
from panda3d.core import CullFaceAttrib, GeomNode, LQuaternionf, LVector3f, NodePath, Shader, ShaderAttrib

from game.render.gltf.clips import Clip

if TYPE_CHECKING:
    from game.render.gltf.model import Model

SMALLEST_SCALE = 1e-4  # a clip may shrink a part to nothing, but its matrix must keep an inverse


class Figure:
    def __init__(self, model: Model) -> None:
        self.root = NodePath("figure")
        self.root.set_p(90)  # glTF has Y up
        self._parts = model.parts
        self._nodes: dict[int, NodePath[GeomNode]] = {}
        self._bending = [i for i, part in model.parts.items() if part.skin or any(s.has_keys for s in part.surfaces)]
        for index, part in model.parts.items():
            node = GeomNode("part")
            for surface in part.surfaces:
                node.add_geom(surface.rigid, surface.state)
            parent = self.root if part.parent is None else self._nodes[part.parent]
            self._nodes[index] = parent.attach_new_node(node)
        self._values = {index: dict(part.rest) for index, part in self._parts.items()}
        self._move(set(self._parts))
        for path in self._nodes.values():
            if path.get_mat(self.root).get_upper_3().determinant() < 0:  # a mirrored part is inside out
                for slot, state in enumerate(path.node().get_geom_states()):
                    if not state.has_attrib(CullFaceAttrib):
                        path.node().set_geom_state(slot, state.add_attrib(CullFaceAttrib.make_reverse()))

    def reach(self) -> float:
        """How far it extends from its origin, as it is posed now."""
        corners = self.root.get_tight_bounds()
        return max(corner.length() for corner in corners) if corners else 0.0

    def shade_with(self, twins: Mapping[Shader, Shader]) -> None:
        """Use these programs in place of the model's own."""
        for index, path in self._nodes.items():
            node = path.node()
            for slot, surface in enumerate(self._parts[index].surfaces):
                own = cast(ShaderAttrib, surface.state.get_attrib(ShaderAttrib))
                shading = own.set_shader(twins.get(own.shader, own.shader))
                node.set_geom_state(slot, node.get_geom_state(slot).set_attrib(shading))

    def pose(self, clip: Clip, time: float, besides: Sequence[Clip] = ()) -> None:
        """Set what a clip moves, except what those other clips move."""
        moved = set()
        for target, track in clip.tracks.items():
            index, path = target
            if index in self._parts and not any(target in other.tracks for other in besides):
                self._values[index][path] = track.at(time)
                moved.add(index)
        self._move(moved)

    def _move(self, indices: set[int]) -> None:
        for index in indices:
            if (matrix := self._parts[index].matrix) is not None:
                self._nodes[index].set_mat(matrix)
                continue
            values = self._values[index]
            x, y, z, w = values["rotation"].tolist()
            turn = LQuaternionf(w, x, y, z)
            turn.normalize()
            scale = [side if abs(side) > SMALLEST_SCALE else SMALLEST_SCALE for side in values["scale"].tolist()]
            self._nodes[index].set_pos_quat_scale(tuple(values["translation"].tolist()), turn, LVector3f(*scale))
        if indices:
            for index in self._bending:
                self._bend(index)

    def _bend(self, index: int) -> None:
        part, node = self._parts[index], self._nodes[index]
        joints = None
        if part.skin:
            joints = part.skin.unbind @ np.array([self._nodes[joint].get_mat(node) for joint in part.skin.joints])
        for slot, surface in enumerate(part.surfaces):
            node.node().set_geom(slot, surface.bent(self._values[index]["weights"], joints))
