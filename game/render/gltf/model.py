"""A glTF file, read once and shared by every figure made from it."""

import struct
from dataclasses import dataclass

import numpy as np
from panda3d.core import LMatrix4f

from game.meshes import Array
from game.packs import File, Packs
from game.render.gltf.clips import Clip, read_clip
from game.render.gltf.document import Document, Json
from game.render.gltf.figure import Figure
from game.render.gltf.materials import Materials, Programs
from game.render.gltf.surface import Surface

TRIANGLES = 4
MOST_PARTS, DEEPEST = 2000, 100


@dataclass(frozen=True)
class Skin:
    joints: list[int]
    unbind: Array  # for each joint, from the mesh's space to the joint's at rest


@dataclass(frozen=True)
class Part:
    """A glTF node."""

    parent: int | None
    rest: dict[str, Array]  # its `translation`, `rotation`, `scale` and `weights`
    matrix: LMatrix4f | None
    surfaces: list[Surface]
    skin: Skin | None


class Model:
    def __init__(self, file: File, packs: Packs, programs: Programs) -> None:
        self.parts: dict[int, Part] = {}  # parents come first
        self.clips: dict[str, Clip] = {}
        try:
            self._read(Document(file, packs), programs)
            # Whatever would fail when it is placed or played fails here, where the file can be named.
            figure = Figure(self)
            self.reach = figure.reach()
            for clip in self.clips.values():
                figure.pose(clip, clip.duration)
                self.reach = max(self.reach, figure.reach())
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, struct.error) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else error
            raise file.error(f"is not a whole glTF 2 model ({cause})", "export it again") from error

    def _read(self, document: Document, programs: Programs) -> None:
        materials = Materials(document, programs)
        meshes = [
            [
                Surface(document, each, materials)
                for each in mesh["primitives"]
                if each.get("mode", TRIANGLES) == TRIANGLES
            ]
            for mesh in document.all("meshes")
        ]
        scene = document.json["scenes"][document.json.get("scene", 0)]
        waiting: list[tuple[int, int | None, int]] = [(index, None, 0) for index in scene.get("nodes", ())]
        for index, parent, depth in waiting:
            if index in self.parts:
                raise ValueError(f"node {index} has two parents")
            if len(self.parts) >= MOST_PARTS or depth > DEEPEST:
                what = f"has more than {MOST_PARTS} objects and bones, or nests them more than {DEEPEST} deep"
                raise document.file.error(what, "join some of them")
            node = document.json["nodes"][index]
            self.parts[index] = _part(document, node, parent, meshes[node["mesh"]] if "mesh" in node else [])
            waiting += [(child, index, depth + 1) for child in node.get("children", ())]
        for number, animation in enumerate(document.all("animations")):
            self.clips[animation.get("name", str(number)).casefold()] = read_clip(document, animation)


def _part(document: Document, node: Json, parent: int | None, surfaces: list[Surface]) -> Part:
    weights = document.json["meshes"][node["mesh"]].get("weights", ()) if "mesh" in node else ()
    defaults = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1), "weights": weights}
    rest = {path: np.array(node.get(path, default), np.float32) for path, default in defaults.items()}
    skin = None
    if "skin" in node:
        source = document.json["skins"][node["skin"]]
        unbind = document.array(source["inverseBindMatrices"]) if "inverseBindMatrices" in source else np.eye(4)
        skin = Skin(source["joints"], unbind.reshape(-1, 4, 4))
    return Part(parent, rest, LMatrix4f(*node["matrix"]) if "matrix" in node else None, surfaces, skin)
