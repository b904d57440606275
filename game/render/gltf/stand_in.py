"""What stands where a model is missing or cannot be read: a pale diamond."""

import base64
import json

import numpy as np

from game.packs import File

RING = [(0.3, 0.45, 0), (0, 0.45, -0.3), (-0.3, 0.45, 0), (0, 0.45, 0.3)]
TOP, FOOT = (0, 0.9, 0), (0, 0, 0)
FLOATS = 5126


def stand_in() -> File:
    corners = [corner for n in range(4) for corner in (RING[n - 1], RING[n], TOP, RING[n], RING[n - 1], FOOT)]
    data = np.array(corners, "<f4").tobytes()
    document = {
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": FLOATS, "count": len(corners), "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": len(data)}],
        "buffers": [{"uri": "data:;base64," + base64.b64encode(data).decode()}],
    }
    return File("", "stand-in.gltf", "stand-in.gltf", lambda most: json.dumps(document).encode())
