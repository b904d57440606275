"""Solids. Every face carries its own picture, cut to size, so that all props share one texel density."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from build.pixels.surface import Field, Pixels
from build.props.paints import Paint

TEXELS = 32  # to the metre
Vector = tuple[float, float, float]


@dataclass(frozen=True)
class Face:
    points: Field
    normals: Field
    uvs: Field  # 0 to 1 across `picture`, from its top left
    triangles: NDArray[np.int64]
    picture: Pixels
    glows: bool


@dataclass(frozen=True)
class Shape:
    faces: tuple[Face, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.faces + other.faces)

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        return Shape(tuple(replace(face, points=face.points + np.array((x, y, z))) for face in self.faces))

    def turned(self, axis: str, degrees: float) -> "Shape":
        first, second = (("xyz".index(axis) + step) % 3 for step in (1, 2))
        cosine, sine = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        turn = np.eye(3)
        turn[np.ix_((first, second), (first, second))] = ((cosine, sine), (-sine, cosine))
        return Shape(tuple(replace(f, points=f.points @ turn, normals=f.normals @ turn) for f in self.faces))

    def paired(self, x: float) -> "Shape":
        return self.at(-x) + self.at(x)

    def around(self, count: int) -> "Shape":
        return sum((self.turned("y", 360 * index / count) for index in range(count)), Shape())


def _picture(paint: Paint, height: float, width: float, wraps: bool = False) -> Pixels:
    return paint.pixels(max(1, round(height * TEXELS)), max(1, round(width * TEXELS)), wraps)


def _lattice(rows: int, columns: int) -> NDArray[np.int64]:
    """Triangles over a grid of points that runs left to right, then top to bottom."""
    corners = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
    return np.asarray(corners + np.array((0, columns, columns + 1, 0, columns + 1, 1))).reshape(-1, 3)


def flat(corners: ArrayLike, paint: Paint) -> Shape:
    """A convex face. Corners run anticlockwise, and the first edge is the bottom of its picture."""
    points = np.array(corners, float)
    across = (points[1] - points[0]) / np.linalg.norm(points[1] - points[0])
    normal = np.cross(across, points[2] - points[1])
    normal /= np.linalg.norm(normal)
    plane = points @ np.array([across, np.cross(across, normal)]).T
    width, height = size = np.ptp(plane, axis=0)
    fan = np.array([(0, index, index + 1) for index in range(1, len(points) - 1)])
    normals, uvs = np.tile(normal, (len(points), 1)), (plane - plane.min(0)) / size
    return Shape((Face(points, normals, uvs, fan, _picture(paint, height, width), paint.glows),))


def box(size: Vector, paint: Paint, front: Paint | None = None, top: Paint | None = None, taper: float = 1) -> Shape:
    """Stands on the origin. `front` paints the back too; there is no underside, as the camera is always above."""
    low = np.array([(-1, 0, 1), (1, 0, 1), (1, 0, -1), (-1, 0, -1)]) * size / 2
    high = low * taper + (0, size[1], 0)
    shape = flat(high, top or paint)
    for side, finish in enumerate((front or paint, paint) * 2):
        shape += flat((low[side], low[(side + 1) % 4], high[(side + 1) % 4], high[side]), finish)
    return shape


def disc(radius: float, paint: Paint, sides: int = 12) -> Shape:
    """Faces up; its corners meet those of a `lathe` with as many sides, given a multiple of four."""
    angles = (np.arange(sides) - 0.5) * 2 * np.pi / sides
    return flat(np.stack([np.sin(angles), 0 * angles, np.cos(angles)], 1) * radius, paint)


def lathe(profile: list[tuple[float, float]], paint: Paint, sides: int = 8) -> Shape:
    """Spin (radius, height) pairs, listed from the top down, about Y."""
    radius, height = np.array(profile, float).T
    along = np.append(0, np.hypot(np.diff(radius), np.diff(height)).cumsum())
    turns = np.linspace(0, 1, sides + 1)
    angles = (turns + 0.5 + 0.5 / sides) * 2 * np.pi

    def spun(out: Field, up: Field) -> Field:
        rings = (np.outer(out, np.sin(angles)), np.outer(up, angles**0), np.outer(out, np.cos(angles)))
        return np.stack(rings, -1).reshape(-1, 3)

    normals = spun(-np.gradient(height), np.gradient(radius))
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    uvs = np.stack(np.meshgrid(turns, along / along[-1]), -1).reshape(-1, 2)
    picture = _picture(paint, along[-1], 2 * np.pi * radius.max(), wraps=True)
    return Shape((Face(spun(radius, height), normals, uvs, _lattice(len(profile), sides + 1), picture, paint.glows),))


def drum(radius: float, height: float, paint: Paint, top: Paint | None = None, sides: int = 8) -> Shape:
    return lathe([(radius, height), (radius, 0)], paint, sides) + disc(radius, top or paint, sides).at(y=height)


def medal(radius: float, depth: float, rim: Paint, front: Paint, back: Paint) -> Shape:
    """A thick disc about the origin, facing front."""
    half = drum(radius, depth, rim, front, 16).at(y=-depth / 2).turned("x", 90)
    return half + disc(radius, back, 16).at(y=depth / 2).turned("x", 90).turned("y", 180)


def rod(radius: float, length: float, paint: Paint, ends: Paint) -> Shape:
    """Lies along X, about the origin."""
    upright = drum(radius, length, paint, ends) + disc(radius, ends, 8).turned("x", 180)
    return upright.at(y=-length / 2).turned("z", 90)


def ball(radius: float, paint: Paint, tall: float = 1, sides: int = 6) -> Shape:
    angles = np.linspace(0, np.pi, sides // 2 + 2)
    return lathe([(radius * np.sin(angle), radius * tall * np.cos(angle)) for angle in angles], paint, sides)


def cloth(width: float, drop: float, paint: Paint, rows: int = 2) -> Shape:
    """Hangs from the origin, facing front, in `rows` rows of points so that it can bend."""
    uvs = np.stack(np.meshgrid((0.0, 1.0), np.linspace(0, 1, rows)), -1).reshape(-1, 2)
    points = np.column_stack([(uvs[:, 0] - 0.5) * width, -uvs[:, 1] * drop, np.zeros(len(uvs))])
    normals = np.tile((0.0, 0.0, 1.0), (len(uvs), 1))
    return Shape((Face(points, normals, uvs, _lattice(rows, 2), _picture(paint, drop, width), paint.glows),))
