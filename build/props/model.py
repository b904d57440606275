"""A prop as Blender holds it: named objects, their keyframes, and the clip that plays them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from build.pixels.surface import Field
from build.props.shapes import Shape, Vector

Keys = Sequence[tuple[float, Sequence[float]]]  # seconds, and the value then


@dataclass(frozen=True)
class Part:
    name: str
    shape: Shape = field(default_factory=Shape)
    origin: Vector = (0, 0, 0)
    keys: Mapping[str, Keys] = field(default_factory=dict)  # by glTF path: translation, rotation, scale or weights
    idle: Mapping[str, Keys] = field(default_factory=dict)  # keys that loop, beside those of the model's clip
    bones: Sequence["Part"] = ()  # a chain, each the child of the one before; the shape is weighted by height
    shape_key: Callable[[Field], Field] | None = None  # how far each point moves at full weight


@dataclass(frozen=True)
class Model:
    parts: Sequence[Part]
    clip: str = ""


def still(shape: Shape) -> Model:
    return Model([Part("Body", shape)])


def turning(axis: str, *keys: tuple[float, float]) -> Keys:
    """Rotation keys from (seconds, degrees)."""
    direction = np.eye(3)["xyz".index(axis)]
    halves = [(time, np.radians(degrees) / 2) for time, degrees in keys]
    return [(time, (*direction * np.sin(half), np.cos(half))) for time, half in halves]


def rising(origin: Vector, *keys: tuple[float, float]) -> Keys:
    """Translation keys from (seconds, metres above `origin`)."""
    return [(time, (origin[0], origin[1] + lift, origin[2])) for time, lift in keys]


def wave(seconds: float, size: float, lag: float = 0) -> list[tuple[float, float]]:
    """One period of a sine, for a clip that loops."""
    return [(seconds * step / 12, size * np.sin(2 * np.pi * (step / 12 - lag))) for step in range(13)]
