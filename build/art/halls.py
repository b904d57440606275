"""Roofs, the halls stacked from them, and lesser buildings."""

from itertools import pairwise

import numpy as np

from build.art.brush import BONE, FLAT, dry, stroke
from build.art.curves import rand, rng, spline
from build.art.palette import AMBER, GOLD, INK, LACQUER, PAPER, SHELL, SLATE
from build.art.svg import dot, fade, group, inside, poly, rect, shape


def roof(y: float, half: float, height: float, ridge: float, colour: str) -> str:
    """Concave slopes and flicked-up eaves: the silhouette does the work."""
    top, tip = y - height, y - height * 0.34
    slope = [
        (ridge, top),
        (ridge + (half - ridge) * 0.36, y - height * 0.5),
        (half * 0.88, y - height * 0.29),
        (half + 5, tip - 5),
    ]
    eave = spline([(half + 5, tip - 5), (half * 0.9, y - height * 0.1), (half * 0.6, y), (0, y + 1)])
    side = np.vstack([spline(slope), eave])
    tiles = poly(np.vstack([side, side[::-1] * (-1, 1)]), fade((0, colour, 0.72), (1, colour, 1)))
    ribs = [
        stroke(
            [(u * ridge * 1.25, top), (u * (ridge + half) * 0.5, y - height * 0.4), (u * half * 1.02, y)],
            1.7,
            PAPER,
            rand(0.1, 0.4),
        )
        for u in np.linspace(-1, 1, int(half / 3.2))
    ]
    ribs += [
        dry([(-half, top + height * v), (half, top + height * v + 3)], 13, INK, 0.35, dryness=0.7)
        for v in (0.2, 0.75)
        if half > 135
    ]
    trim = (
        stroke(slope, 4.5, colour, press=(1, 1, 0.8, 0.2))
        + stroke(eave, 3, colour, press=FLAT)
        + stroke(
            [(0, top), (ridge * 0.7, top - 1), (ridge + 1, top - 4), (ridge + 2, top - 11), (ridge - 4, top - 13)],
            5.5,
            colour,
            press=(1, 1, 1, 1, 1, 0.3),
        )
        + "".join(dot(px, py - 4, 1.2, 2.6, colour) for px, py in spline(slope)[-14:-3:3])
    )
    return (
        poly(np.vstack([side, side[::-1] * (-1, 1)]), PAPER)
        + tiles
        + inside(tiles, *ribs)
        + trim
        + group(trim, flip=True)
    )


def storey(y: float, half: float, height: float, colour: str, lit: bool) -> str:
    bays = np.linspace(-half, half, max(4, int(half / 26) * 2 + 2))
    out = [
        rect(
            -half,
            y,
            half * 2,
            height,
            fade((0, colour, 1), (0.5, LACQUER if lit else colour, 0.85), (1, LACQUER if lit else colour, 0.7)),
        )
    ]
    for a, b in pairwise(bays):
        if lit:
            out.append(
                rect(
                    a + 4,
                    y + height * 0.34,
                    b - a - 8,
                    height * 0.55,
                    fade((0, AMBER, 1), (1, "#ffe6a8", 1)),
                    rng.choice([0.1, 0.2, 0.6, 1]),
                )
            )
            out += [rect(u, y + height * 0.3, 0.8, height * 0.6, LACQUER, 0.7) for u in np.linspace(a + 4, b - 4, 5)]
    out += [stroke([(u, y), (u, y + height)], 4, LACQUER if lit else colour, press=FLAT) for u in bays]
    out += [dot(u, y + 6, 1.6, 1.2, GOLD, 0.7 * lit) for u in np.arange(-half, half, 6)]
    out += [
        stroke([(-half - 12, y + height - dy), (half + 12, y + height - dy)], 2, colour, 0.85, FLAT) for dy in (0, 8)
    ]
    out += [rect(u, y + height - 10, 1.3, 10, colour, 0.8) for u in np.arange(-half - 10, half + 12, 7)]
    return "".join(out)


def hall(
    x: float,
    y: float,
    half: float,
    tiers: int,
    scale: float = 1,
    colour: str = INK,
    lit: bool = True,
    taper: float = 0.78,
) -> str:
    """Stacked roofs over a red wall; (x, y) is the lowest eave."""
    wall = LACQUER if lit else colour
    out = [
        poly(
            [(-half * 0.82, 44), (half * 0.82, 44), (half * 0.92, 100), (-half * 0.92, 100)],
            fade((0, wall, 0.7), (0.4, wall, 0.3), (1, wall, 0)),
        )
    ]
    for i in range(tiers):
        w, last = half * taper**i, i == tiers - 1
        out.append(storey(-58 * i - 3, w * 0.72, 47 if i == 0 else 32, colour, lit))
        out.append(roof(-58 * i, w, 52 if last else 31, w * (0.46 if last else 0.6), colour))
    return group(*out, at=(x, y), scale=scale)


def pavilion(x: float, y: float, scale: float, colour: str) -> str:
    """Open on all sides, under a pointed roof; (x, y) is the middle of its floor."""
    posts = (stroke([(u, -62), (u, 0)], 5, LACQUER, press=FLAT) for u in (-42, -17, 17, 42))
    rails = (stroke([(-46, v), (46, v)], 2.4, LACQUER, press=FLAT) for v in (-52, -14, -6))
    return group(
        rect(-42, -60, 84, 58, fade((0, AMBER, 0.9), (1, SHELL, 0.3))),
        *posts,
        *rails,
        poly([(-52, 0), (52, 0), (60, 12), (-60, 12)], "#b9b4ac"),
        stroke("-54,0 54,0", 2.4, colour, press=FLAT),
        roof(-60, 68, 34, 26, colour),
        rect(-22, -102, 44, 14, LACQUER),
        roof(-98, 46, 44, 2, colour),
        dot(0, -153, 7, 9, GOLD),
        at=(x, y),
        scale=scale,
    )


def house(x: float, y: float, half: float, scale: float, colour: str) -> str:
    """Whitewashed, between stepped fire walls; (x, y) is the middle of its sill."""
    gable = "".join(
        rect(half - 9, top, width + 2, -top, colour, 0.7)
        + rect(half - 8, top, width, -top, "#ece2cf")
        + stroke([(half - 13, top), (half + width, top - 3)], 6, colour)
        for top, width in ((-42, 34), (-62, 22), (-82, 12))
    ) + stroke([(half + 26, -40), (half + 26, 0), (0, 0)], 1.6, colour, 0.7)
    tiles = (stroke([(u, -70), (u * 1.04, -40)], 1.6, PAPER, 0.35) for u in np.arange(4 - half, half, 6))
    return group(
        rect(-half, -40, half * 2, 40, fade((0, "#a9a096", 1), (0.5, SHELL, 1))),
        rect(-half, -72, half * 2, 34, colour),
        *tiles,
        gable,
        group(gable, flip=True),
        rect(-9, -28, 18, 28, "#4a2a22"),
        *(dot(u * half, -20, 8.5, None, colour) + dot(u * half, -20, 6.5, None, AMBER) for u in (-0.6, 0.6)),
        stroke([(-half, 0), (half, 0)], 2.4, colour, press=FLAT),
        at=(x, y),
        scale=scale,
    )


def bridge(x: float, y: float, scale: float) -> str:
    """One high marble arch; (x, y) is on the water beneath it."""
    deck = "-120,0 -70,-22 -30,-50 0,-56 30,-50 70,-22 120,0"
    arch = "40,0 28,-28 0,-40 -28,-28 -40,0"
    return group(
        shape(f"{deck}! {arch.replace(',0', ',0!')} -120,0!", fade((0, SHELL, 1), (1, "#b9b4ac", 1))),
        stroke(deck, 3, SLATE, press=BONE),
        stroke(arch, 4.5, SLATE, press=FLAT),
        group(stroke(deck, 2, SLATE, press=FLAT), at=(0, -10)),
        *(stroke([(u, v), (u, v - 15)], 2.8, SLATE, press=FLAT) for u, v in spline(deck)[2::7]),
        at=(x, y),
        scale=scale,
    )
