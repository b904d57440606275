"""Mountains, trees and mist, each grown from a few numbers."""

from itertools import pairwise

import numpy as np

from build.art.brush import BOUGH, NAIL, dry, stroke
from build.art.curves import noise, pick, rand, rng, spline
from build.art.palette import CINNABAR, INK, JADE, PAPER
from build.art.svg import dot, fade, glow, group, inside, poly


def peak(
    x: float,
    foot: float,
    width: float,
    height: float,
    colour: str,
    strength: float,
    veins: int = 0,
    backing: str = PAPER,
) -> str:
    """Dark at the crest, dissolving into bare paper at the foot."""
    t = np.linspace(-1, 1, 110)
    profile = np.exp(-(np.abs(t * 1.9 + 0.25 * noise(110, 4)) ** 2.3))
    rise = profile * (1 + 0.1 * noise(110, 11) + 0.035 * noise(110, 34))
    crest = np.c_[x + t * width / 2, foot - height * rise]
    body = poly(crest, fade((0, colour, strength), (0.45, colour, strength * 0.5), (0.95, colour, 0)))
    marks = []
    for i in rng.integers(30, 80, veins):
        (px, py), lean, run = crest[i], (i - 55) * 0.7, rand(0.25, 0.55) * (foot - crest[i][1])
        marks.append(
            stroke(
                [(px, py), (px + lean * 0.1 + rand(-7, 7), py + run / 2), (px + lean * 0.7, py + run)],
                rand(2, 13),
                colour,
                strength * 0.4,
                NAIL,
                0.6,
            )
        )
    marks.append(
        dry(crest[52:92:4], 14, colour, 0.6, dryness=0.7) + dry(crest[56:20:-4], 7, colour, 0.7, dryness=0.7)
        if veins
        else ""
    )
    moss = [
        dot(crest[i][0] + rand(-2, 3), crest[i][1] + rand(-2, 3), rand(1.5, 3.6), rand(1, 2), colour, strength)
        for i in rng.integers(36, 74, veins)
    ]
    return (
        poly(crest, fade((0, backing, 0.85), (0.6, backing, 0.5), (1, backing, 0)))
        + body
        + inside(body, *marks)
        + "".join(moss)
    )


def pine(x: float, y: float, size: float, colour: str = INK) -> str:
    out = [stroke("0,20 -5,-20 5,-50 -2,-84", 7, fade((0.7, colour, 0.9), (1, colour, 0)), 1, BOUGH, 0.4)]
    for cx, cy, w in ((-2, -86, 20), (20, -66, 24), (-22, -54, 26), (22, -36, 26), (-26, -24, 20)):
        out += [stroke([(0, cy + 12), (cx, cy + 3)], 2.5, colour, 0.8, NAIL), glow(cx, cy, w * 1.3, 11, colour, 0.6)]
        for _ in range(9):
            px, py = cx + rand(-w, w) * 0.8, cy + rand(-2, 5)
            out += [
                stroke([(px, py), (px + 9 * np.sin(a), py - 7 * np.cos(a))], 1.1, colour, 0.8, NAIL)
                for a in np.linspace(-1.4, 1.4, 6)
            ]
    return group(*out, at=(x, y), scale=size)


def blossom(x: float, y: float, r: float) -> str:
    colour, start = pick(CINNABAR, CINNABAR, "#dc6a55"), rand(0, 6)
    petals = [
        dot(x + r * np.cos(a), y + r * np.sin(a) * 0.9, r * rand(0.62, 0.8), None, colour, rand(0.65, 0.95))
        for a in start + np.arange(5) * 1.257
    ]
    return (
        "".join(petals)
        + dot(x, y, r * 0.42, None, "#f8d9a0")
        + "".join(dot(rng.normal(x, r * 0.35), rng.normal(y, r * 0.35), 0.6) for _ in range(4))
    )


def plum(boughs: list[tuple[str, float]]) -> str:
    """boughs: (curve, width) pairs. Give the curves corners: plum wood never arcs."""
    wood, flowers = [], []
    for curve, width in boughs:
        if width > 9:
            wood += [
                group(stroke(curve, width, INK, 0.9, (1, 0.85, 0.6, 0.5, 0.25), 0.5), fx="chalk"),
                dry(curve, width * 1.1, dryness=0.9, hair=2.2),
            ]
            continue
        wood.append(stroke(curve, width, INK, 0.95, (1, 0.7, 0.8, 0.45, 0.5, 0.1), 0.45))
        points = spline(curve)
        for p in points[rng.integers(len(points) // 5, len(points), len(points) // 5)]:
            wood.append(dot(p[0] + rand(-3, 3), p[1] + rand(-3, 3), rand(1, 2.4)))
            flowers.append(
                blossom(p[0] + rand(-8, 8), p[1] + rand(-8, 8), rand(4, 6.4))
                if rand() < 0.6
                else dot(p[0] + rand(-6, 6), p[1] + rand(-6, 6), 2.8, None, CINNABAR)
            )
    return group(*wood, *flowers, fx="rough")


def bird(x: float, y: float, size: float) -> str:
    return group(
        stroke("0,0 -5,-5 -13,-5", 2.4, press=NAIL),
        stroke("0,0 5,-7 12,-10", 2.4, press=NAIL),
        at=(x, y),
        scale=size,
        turn=rand(-20, 20),
        opacity=0.7,
    )


def grass(x: float, y: float) -> str:
    return "".join(
        stroke([(x, y), (x + a * 0.35, y - h * 0.6), (x + a, y - h)], 2.6, INK, rand(0.5, 0.9), NAIL)
        for a, h in zip(rand(-22, 22, 6), rand(12, 34, 6), strict=True)
    )


def mist(*banks: tuple[float, float, float, float], colour: str = "#f4e2c4") -> str:
    """Banks of mist, each given as a centre and two radii."""
    return group(*(glow(x, y, w, h, colour) for x, y, w, h in banks), fx="mist")


def willow(x: float, y: float, size: float, colour: str = JADE) -> str:
    fronds = []
    for _ in range(46):
        reach, top = rand(-58, 58), rand(-120, -78)
        tip = (reach * 1.15 + 5, top + rand(50, 92))
        fronds.append(stroke([(reach * 0.2, top + 18), (reach * 0.7, top), (reach, top + 22), tip], 2.2, colour, 0.7))
    trunk = stroke("0,4 -7,-30 3,-60 -2,-96", 10, INK, 0.85, BOUGH, 0.4)
    return group(glow(0, -68, 76, 58, colour, 0.45), trunk, *fronds, at=(x, y), scale=size)


def bamboo(x: float, y: float, height: float, lean: float, colour: str) -> str:
    joints = np.column_stack([x + lean * np.linspace(0, 1, 7) ** 1.6, y - np.linspace(0, height, 7)])
    stems = (stroke([a, np.add(b, (0, 2))], height / 48, colour, press=(1, 0.7, 0.7, 1)) for a, b in pairwise(joints))
    leaves = (
        group(stroke("0,0 3,16 0,38", 6.5, colour, rand(0.5, 1)), at=joint + rand(-22, 22, 2), turn=rand(-80, 80))
        for joint in joints[2:]
        for _ in range(6)
    )
    return "".join([*stems, *leaves])
