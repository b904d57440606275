"""Brush marks: a loaded stroke, a dry one and a splatter."""

from collections.abc import Sequence

import numpy as np

from build.art.curves import Array, Curve, noise, rand, rng, spline
from build.art.palette import INK
from build.art.svg import dot, path_data, poly

Pressure = Sequence[float]

# Pressure along a stroke.
LEAF = (0.05, 0.7, 1, 0.7, 0.03)
NAIL = (0.55, 1, 0.8, 0.6, 0.35, 0.03)
BONE = (0.15, 1, 0.55, 0.45, 0.95, 0.7, 0.08)
BOUGH = (1, 0.8, 0.7, 0.5, 0.4)
FLAT = (0.85, 1, 1, 0.95, 0.8)


def _ribbon(curve: Curve, width: float, press: Pressure) -> tuple[Array, Array]:
    """Centre line, and the offset from it to one edge."""
    p = spline(curve)
    d = np.gradient(p, axis=0)
    normal = np.c_[-d[:, 1], d[:, 0]] / (np.hypot(*d.T)[:, None] + 1e-9)
    half = np.interp(np.linspace(0, 1, len(p)), np.linspace(0, 1, len(press)), press) * width / 2
    return p, normal * half[:, None]


def stroke(
    curve: Curve, width: float, fill: str = INK, opacity: float = 1, press: Pressure = LEAF, shake: float = 0.16
) -> str:
    """A loaded brush: a filled outline whose two edges wander independently."""
    p, side = _ribbon(curve, width, press)
    left, right = (side * (1 + shake * noise(len(p), len(p) / 6))[:, None] for _ in "lr")
    return poly(np.vstack([p + left, (p - right)[::-1]]), fill, opacity)


def dry(
    curve: Curve,
    width: float,
    fill: str = INK,
    opacity: float = 1,
    press: Pressure = BOUGH,
    dryness: float = 0.5,
    hair: float = 1.5,
) -> str:
    """Flying white: parallel hairs that run out of ink towards the tail and the edges."""
    p, side = _ribbon(curve, width, press)
    n, hairs = len(p), max(4, int(width / hair))
    t = np.linspace(0, 1, n)
    out = []
    for across, clump in zip(np.linspace(-1, 1, hairs), noise(hairs, hairs / 3), strict=True):
        ink = 1.25 - dryness * (2.1 * t**2 + 0.7 * across**2) + 0.35 * clump + 0.5 * noise(n, n / 14)
        ink = np.clip(ink, 0, 1) * np.clip((t - rand(0, 0.02) - 0.03 * across**2) * n / 3, 0, 1)
        ink *= np.clip((1 - t - rand(0, 0.08)) * 12, 0, 1)
        mid, half = p + side * across, side * (ink * 2.1 / hairs)[:, None]
        keep = slice(None, None, 1 + n // 90)
        out.append(path_data(np.vstack([(mid + half)[keep], (mid - half)[keep][::-1]])))
    return f'<path d="{"".join(out)}" fill="{fill}" fill-opacity="{opacity}"/>'


def splatter(
    x: float, y: float, spread: float, count: int, size: float = 3, fill: str = INK, opacity: float = 0.85
) -> str:
    return "".join(
        dot(rng.normal(x, spread), rng.normal(y, spread), 0.5 + size * rand() ** 3, None, fill, opacity)
        for _ in range(count)
    )
