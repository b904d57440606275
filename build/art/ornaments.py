"""Swipes of ink, seals and clouds: the marks that the interface is made of."""

import numpy as np

from build.art.brush import FLAT, dry, stroke
from build.art.curves import Array
from build.art.palette import CINNABAR, GOLD, INK, LACQUER, MIST, SHELL
from build.art.svg import dot, glow, group, rect, shape, text


def swipe(x: float, y: float, width: float, height: float, fill: str = INK) -> str:
    """One pass of a wide brush: solid under the words, breaking up at the tail."""
    line = [(x, y + 2), (x + width * 0.4, y - 1), (x + width, y + 1)]
    core = [(x + width * 0.02, y + 2), (x + width * 0.4, y - 1), (x + width * 0.93, y)]
    return group(
        dry(line, height, fill, press=FLAT, dryness=0.5, hair=1.8),
        stroke(core, height * 0.86, fill, press=(0.86, 1, 1, 1, 1, 1, 1, 1, 0.95, 0.7, 0.02), shake=0.02),
        fx="rough",
    )


def stamp(width: float, height: float, fill: str) -> str:
    """A worn, blank seal, centred on the origin."""
    r, h, c = width / 2, height / 2, min(width, height) / 10
    quarter = np.array([(0, -h), (r - c, -h), (r, c - h), (r, 0)])
    half = np.vstack([quarter, quarter[-2:0:-1] * (1, -1)])
    return group(shape(np.vstack([half, -half]), fill), fx="stamp")


def seal(x: float, y: float, size: float, glyphs: str, turn: float = -3, fill: str = CINNABAR) -> str:
    """A stamp with glyphs cut in it, centred on the first and growing downwards."""
    extra = (len(glyphs) - 1) * size * 0.78
    cut = [text(0, size * (0.27 + 0.78 * i), g, size * 0.76, SHELL, "middle", size / 36) for i, g in enumerate(glyphs)]
    return group(group(stamp(size, size + extra, fill), at=(0, extra / 2)), *cut, at=(x, y), turn=turn)


def cloud(x: float, y: float, scale: float = 1, fill: str = GOLD, flip: bool = False) -> str:
    """A lucky-cloud curl, for corners and dividers."""
    lines = (
        "0,0 -5,-4 -1,-10 8,-7 8,3 -2,8 -14,2 -14,-12 -2,-19 12,-15",
        "10,-16 22,-16 28,-7 22,-1 18,-5",
        "-2,9 18,7 38,3 62,7",
    )
    return group(*(stroke(c, 2.4, fill) for c in lines), at=(x, y), scale=scale, flip=flip)


def curls(places: Array) -> str:
    """A gilt border: one curl at each place."""
    return "".join(group(stroke("-6,4 -5,-4 3,-5 5,1 0,2", 2, GOLD), at=place) for place in places)


def tassel(x: float, y: float, length: float, fill: str = CINNABAR) -> str:
    threads = (stroke([(x, y), (x + u * length * 0.16, y + length)], length / 7, fill) for u in np.linspace(-1, 1, 5))
    return "".join(threads) + dot(x, y + length * 0.08, length / 9, None, GOLD)


def lantern(x: float, y: float, scale: float = 1, lit: bool = True) -> str:
    """A round silk lantern, about 42 units across, centred on its flame."""
    silk, trim = (CINNABAR, GOLD) if lit else ("#5d6472", MIST)
    return group(
        stroke("0,-29 0,-18", 2, trim, press=FLAT),
        tassel(0, 21, 17, silk) if lit else "",
        dot(0, 0, 22, 19.5, "#3a1418" if lit else INK),
        dot(0, 0, 20.8, 18.3, silk),
        glow(0, 1, 20, 18, "#ffb257") + glow(0, 2, 11, 12, "#fff3c4") if lit else "",
        *(stroke([(u * 0.4, -18), (u, 0), (u * 0.4, 18)], 1.1, LACQUER if lit else INK, 0.6) for u in (-15, -6, 6, 15)),
        *(rect(-10, top, 20, 6, INK) + rect(-9, top + 1, 18, 4, trim) for top in (-22, 16)),
        at=(x, y),
        scale=scale,
    )
