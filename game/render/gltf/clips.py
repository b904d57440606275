"""Keyframes, and the values between them."""

from bisect import bisect_right
from dataclasses import dataclass
from math import acos, sin

import numpy as np

from game.meshes import Array
from game.render.gltf.document import Document, Json

Target = tuple[int, str]  # a node, and its `translation`, `rotation`, `scale` or `weights`
WIDTHS = {"translation": 3, "rotation": 4, "scale": 3}


@dataclass(frozen=True)
class Track:
    times: list[float]
    keys: Array  # for each time, a value; or for a spline its tangent in, value and tangent out
    blend: str
    turns: bool

    def at(self, time: float) -> Array:
        values: Array = self.keys[:, self.keys.shape[1] // 2]
        after = bisect_right(self.times, time)
        if after in (0, len(self.times)) or self.blend == "STEP":
            return np.asarray(values[max(after - 1, 0)])
        span = self.times[after] - self.times[after - 1]
        t = (time - self.times[after - 1]) / span
        start, end = values[after - 1], values[after]
        if self.blend == "CUBICSPLINE":
            slopes = self.keys[after - 1, 2] * (1 - t) - self.keys[after, 0] * t
            return np.asarray(start + (end - start) * t * t * (3 - 2 * t) + slopes * span * t * (1 - t))
        return _slerp(start, end, t) if self.turns else np.asarray(start + (end - start) * t)


def _slerp(start: Array, end: Array, t: float) -> Array:
    """The short way round, at an even pace. The result is not of unit length."""
    closeness = float(start @ end)
    angle = max(acos(min(abs(closeness), 1.0)), 1e-4)
    return start * (sin((1 - t) * angle) / angle) + end * (sin(t * angle) / (angle if closeness >= 0 else -angle))


@dataclass(frozen=True)
class Clip:
    tracks: dict[Target, Track]
    duration: float


def read_clip(document: Document, animation: Json) -> Clip:
    tracks = {}
    for channel in animation["channels"]:
        node, path = channel["target"].get("node"), channel["target"]["path"]
        if node is not None and (path in WIDTHS or path == "weights"):
            if not 0 <= node < len(document.json["nodes"]):
                raise IndexError(f"a clip moves node {node}, which is not there")
            sampler = animation["samplers"][channel["sampler"]]
            times, blend = document.array(sampler["input"])[:, 0].tolist(), sampler.get("interpolation", "LINEAR")
            shape = len(times), 3 if blend == "CUBICSPLINE" else 1, WIDTHS.get(path, -1)
            tracks[node, path] = Track(
                times, document.array(sampler["output"]).reshape(shape), blend, path == "rotation"
            )
    return Clip(tracks, max((track.times[-1] for track in tracks.values()), default=0.0))
