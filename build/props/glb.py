"""Writes a model as binary glTF 2.0, laid out as Blender's exporter lays it out."""

import io
import json
import struct
from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from build.pixels.surface import Field
from build.props.atlas import Atlas
from build.props.model import Model, Part
from build.props.shapes import Face

Json = dict[str, Any]

GLOW = 1.9  # emissive strength: enough to bloom, not enough to lose its colour
EMISSIVE_STRENGTH = "KHR_materials_emissive_strength"
NEAREST, CLAMP_TO_EDGE = 9728, 33071
VERTICES, INDICES = 34962, 34963
COMPONENTS = {"<f4": 5126, "<u2": 5123}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


class _Document:
    def __init__(self, model: Model) -> None:
        self.lists: dict[str, list[Json]] = defaultdict(list)
        self.binary = bytearray()
        self.clip = model.clip
        self.animations: dict[str, Json] = defaultdict(lambda: {"channels": [], "samplers": []})
        faces = [face for part in model.parts for face in part.shape.faces]
        self.atlas = Atlas(faces)
        self._add_materials(any(face.glows for face in faces))
        self._add("scenes", name="Scene", nodes=[self._object(part) for part in model.parts])
        for name, animation in self.animations.items():
            self._add("animations", name=name, **animation)

    def _add(self, kind: str, /, **item: Any) -> int:
        self.lists[kind].append(item)
        return len(self.lists[kind]) - 1

    def _view(self, data: bytes, **fields: int) -> int:
        offset = len(self.binary)
        self.binary += data + bytes(-len(data) % 4)
        return self._add("bufferViews", buffer=0, byteOffset=offset, byteLength=len(data), **fields)

    def _accessor(self, values: ArrayLike, component: str = "<f4", **view: int) -> int:
        rows = np.array(values, component)
        rows = rows.reshape(len(rows), -1)
        return self._add(
            "accessors",
            bufferView=self._view(rows.tobytes(), **view),
            componentType=COMPONENTS[component],
            count=len(rows),
            type=TYPES[rows.shape[1]],
            min=rows.min(0).tolist(),
            max=rows.max(0).tolist(),
        )

    def _add_materials(self, glows: bool) -> None:
        png = io.BytesIO()
        Image.fromarray(self.atlas.pixels).save(png, "PNG", optimize=True)
        image = self._add("images", name="Atlas", mimeType="image/png", bufferView=self._view(png.getvalue()))
        sampler = self._add("samplers", magFilter=NEAREST, minFilter=NEAREST, wrapS=CLAMP_TO_EDGE, wrapT=CLAMP_TO_EDGE)
        texture = {"index": self._add("textures", sampler=sampler, source=image)}
        surface = {"baseColorTexture": texture, "metallicFactor": 0, "roughnessFactor": 0.7}
        self._add("materials", name="Body", pbrMetallicRoughness=surface)
        if glows:
            self._add(
                "materials",
                name="Glow",
                pbrMetallicRoughness=surface | {"baseColorFactor": [0.2, 0.2, 0.2, 1]},
                emissiveTexture=texture,
                emissiveFactor=[1, 1, 1],
                extensions={EMISSIVE_STRENGTH: {"emissiveStrength": GLOW}},
            )

    def _node(self, part: Part, **fields: Any) -> int:
        if (growth := part.keys.get("scale")) and max(growth[0][1]) < 1:  # it must not show before its clip plays
            fields["scale"] = growth[0][1]
        node = self._add("nodes", name=part.name, translation=part.origin, **fields)
        for clip, tracks in ((self.clip, part.keys), ("idle", part.idle)):
            for path, keys in tracks.items():
                times, values = zip(*keys, strict=True)
                channels, samplers = self.animations[clip]["channels"], self.animations[clip]["samplers"]
                channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
                samplers.append(
                    {"input": self._accessor(times), "interpolation": "LINEAR", "output": self._accessor(values)}
                )
        return node

    def _object(self, part: Part) -> int:
        groups = [[face for face in part.shape.faces if face.glows == glows] for glows in (False, True)]
        primitives = [self._primitive(part, faces) for faces in groups if faces]
        keyed = {"weights": [0], "extras": {"targetNames": ["Swell"]}} if part.shape_key else {}
        mesh = self._add("meshes", name=part.name, primitives=primitives, **keyed)
        if not part.bones:
            return self._node(part, mesh=mesh)
        joints: list[int] = []
        for bone in reversed(part.bones):
            joints.insert(0, self._node(bone, **({"children": joints[:1]} if joints else {})))
        binds = np.tile(np.eye(4), (len(joints), 1, 1))
        binds[:, 3, :3] = -_bone_heads(part)
        skin = self._add("skins", name="Armature", joints=joints, inverseBindMatrices=self._accessor(binds))
        return self._add("nodes", name="Armature", children=[self._node(part, mesh=mesh, skin=skin), joints[0]])

    def _primitive(self, part: Part, faces: list[Face]) -> Json:
        points = np.vstack([face.points for face in faces])
        starts = np.cumsum([0] + [len(face.points) for face in faces[:-1]])
        indices = np.vstack([face.triangles + start for face, start in zip(faces, starts, strict=True)])
        attributes = {
            "POSITION": self._accessor(points, target=VERTICES),
            "NORMAL": self._accessor(np.vstack([face.normals for face in faces]), target=VERTICES),
            "TEXCOORD_0": self._accessor(np.vstack([self.atlas.uvs(face) for face in faces]), target=VERTICES),
        }
        if part.bones:
            depths = -_bone_heads(part)[:, 1]
            weights = np.stack([np.interp(-points[:, 1], depths, row) for row in np.eye(4)[:, : len(depths)]], 1)
            attributes["JOINTS_0"] = self._accessor((weights > 0) * np.arange(4), "<u2", target=VERTICES)
            attributes["WEIGHTS_0"] = self._accessor(weights, target=VERTICES)
        primitive: Json = {
            "attributes": attributes,
            "indices": self._accessor(indices.ravel(), "<u2", target=INDICES),
            "material": int(faces[0].glows),
        }
        if part.shape_key:
            primitive["targets"] = [{"POSITION": self._accessor(part.shape_key(points), target=VERTICES)}]
        return primitive


def _bone_heads(part: Part) -> Field:
    return np.cumsum([bone.origin for bone in part.bones], 0, float)


def encode(model: Model) -> bytes:
    document = _Document(model)
    root: Json = {"asset": {"generator": "Inkhound build.props", "version": "2.0"}, "scene": 0, **document.lists}
    root["buffers"] = [{"byteLength": len(document.binary)}]
    if len(root["materials"]) > 1:
        root["extensionsUsed"] = [EMISSIVE_STRENGTH]
    text = json.dumps(root, separators=(",", ":")).encode()
    chunks = ((b"JSON", text + b" " * (-len(text) % 4)), (b"BIN\0", bytes(document.binary)))
    body = b"".join(struct.pack("<I4s", len(data), kind) + data for kind, data in chunks)
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body
