"""Splines, and the seeded randomness that roughens them.

A curve is a few points that the line passes through: "0,0 40,-10 60,20! 90,0".
A trailing ! makes a corner. Lists and arrays of (x, y) work too.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating[Any]]
Points = Sequence[Sequence[float]] | Array
Curve = str | Points

rng = np.random.default_rng(1)
rand = rng.uniform


def seed(n: int) -> None:
    """Restart the randomness, so that editing one element leaves the others alone."""
    rng.bit_generator.state = np.random.default_rng(n).bit_generator.state


def pick(*colours: str) -> str:
    return colours[rng.integers(len(colours))]


def noise(n: int, bumps: float) -> Array:
    """n smooth values in -1..1."""
    knots = rand(-1, 1, int(bumps) + 3)
    t = np.linspace(0, int(bumps) + 1, n)
    i, f = t.astype(int), t % 1
    values: Array = knots[i] + (knots[i + 1] - knots[i]) * f * f * (3 - 2 * f)
    return values


def circle(turns: Array) -> Array:
    """The points of the unit circle at these angles."""
    return np.column_stack([np.cos(turns), np.sin(turns)])


def spline(curve: Curve, closed: bool = False, step: float = 2.5) -> Array:
    """Evenly spaced samples of a cardinal spline through the curve's points."""
    if isinstance(curve, str):
        corners = [word.endswith("!") for word in curve.split()]
        p = np.array([word.rstrip("!").split(",") for word in curve.split()], float)
    else:
        corners = [False] * len(curve)
        p = np.array(curve, float)
    before, after = np.roll(p, 1, 0), np.roll(p, -1, 0)
    if not closed:
        before[0], after[-1] = p[0], p[-1]
    heading = after - before
    heading /= np.hypot(*heading.T)[:, None] + 1e-9
    heading[corners] = 0
    t = np.linspace(0, 1, 13)[:, None]
    spans = []
    for i in range(len(p) - (not closed)):
        j = (i + 1) % len(p)
        reach = np.hypot(*(p[j] - p[i])) * 0.34
        b, c = p[i] + heading[i] * reach, p[j] - heading[j] * reach
        spans.append((1 - t) ** 3 * p[i] + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * p[j])
    q = np.vstack(spans)
    length = np.r_[0, np.cumsum(np.hypot(*np.diff(q, axis=0).T))]
    at = np.linspace(0, length[-1], max(12, int(length[-1] / step)))
    return np.column_stack([np.interp(at, length, q[:, 0]), np.interp(at, length, q[:, 1])])
