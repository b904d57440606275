"""A glTF file's JSON and the arrays that it points to."""

import base64
import json
import posixpath
import struct
from functools import cache
from typing import Any
from urllib.parse import unquote

import numpy as np

from game.meshes import Array
from game.packs import File, Packs
from game.packs.file import folded

Json = dict[str, Any]

COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
UNDERSTOOD = {"KHR_materials_emissive_strength", "KHR_texture_transform", "KHR_lights_punctual"}
MOST_NUMBERS = 30_000_000  # in all the arrays read from one file
MOST_VERTICES = 500_000


class Document:
    def __init__(self, file: File, packs: Packs) -> None:
        self.file = file
        self._packs = packs
        self._numbers = 0
        data = file.read()
        binary = b""
        if data[:4] == b"glTF":
            (length,) = struct.unpack_from("<I", data, 12)
            data, binary = data[20 : 20 + length], data[28 + length :]
        self.json: Json = json.loads(data)
        if needed := sorted(set(self.json.get("extensionsRequired", ())) - UNDERSTOOD):
            raise file.error(f"needs the glTF extension `{needed[0]}`", "export it without compression or extensions")
        places = (each["attributes"].get("POSITION") for mesh in self.all("meshes") for each in mesh["primitives"])
        if sum(self.json["accessors"][index]["count"] for index in places if index is not None) > MOST_VERTICES:
            raise file.error(f"has more than {MOST_VERTICES:,} vertices", "simplify it")
        fetch = cache(self.fetch)  # or a file that is named many times would be held many times
        self._buffers = [fetch(each["uri"]) if "uri" in each else binary for each in self.all("buffers")]

    def all(self, kind: str) -> list[Json]:
        return list(self.json.get(kind, ()))

    def fetch(self, uri: str) -> bytes:
        """What an address names: data in the address itself, or another file of the model's pack."""
        if uri.startswith("data:"):
            return base64.b64decode(uri.partition(",")[2])
        path = posixpath.normpath(posixpath.join(posixpath.dirname(self.file.path), unquote(uri).replace("\\", "/")))
        for pack in self._packs.order:
            if pack.name == self.file.pack:
                for file in pack.files:
                    if folded(file.path) == folded(path):
                        return file.read()
        raise self.file.error(f"needs `{uri}`, which is not in its pack", "export it as one .glb file")

    def view(self, index: int) -> memoryview:
        view = self.json["bufferViews"][index]
        start = view.get("byteOffset", 0)
        return memoryview(self._buffers[view["buffer"]])[start : start + view["byteLength"]]

    def array(self, index: int) -> Array:
        """An accessor, with a row for each element."""
        accessor = self.json["accessors"][index]
        kind, shape = np.dtype(COMPONENTS[accessor["componentType"]]), (accessor["count"], WIDTHS[accessor["type"]])
        self._numbers += shape[0] * shape[1]
        if self._numbers > MOST_NUMBERS:
            raise self.file.error(f"holds more than {MOST_NUMBERS:,} numbers", "use fewer vertices or keyframes")
        values = self._read(accessor, kind, shape) if "bufferView" in accessor else np.zeros(shape, kind)
        if sparse := accessor.get("sparse"):
            where = sparse["indices"]
            rows = self._read(where, np.dtype(COMPONENTS[where["componentType"]]), (sparse["count"], 1))
            values[rows[:, 0]] = self._read(sparse["values"], kind, (sparse["count"], shape[1]))
        if accessor.get("normalized"):
            return np.asarray(np.maximum(values / np.iinfo(kind).max, -1), np.float32)
        return values

    def _read(self, place: Json, kind: np.dtype[Any], shape: tuple[int, int]) -> Array:
        stride = self.json["bufferViews"][place["bufferView"]].get("byteStride", shape[1] * kind.itemsize)
        view = self.view(place["bufferView"])
        return np.ndarray(shape, kind, view, place.get("byteOffset", 0), (stride, kind.itemsize)).copy()
