"""Small coloured things that the interface counts or points with. Each reads on paper and on ink."""

import numpy as np

from build.art.brush import BONE, FLAT, stroke
from build.art.ornaments import lantern, stamp
from build.art.palette import CINNABAR, GOLD, INK, JADE, LACQUER, MIST, OCHRE, SHELL, WHITE
from build.art.picture import Picture
from build.art.svg import dot, fade, glow, group, inside, poly, shape, text


def star(earned: bool) -> str:
    turns = np.arange(10) * np.pi / 5
    points = np.column_stack([np.sin(turns), -np.cos(turns)]) * np.tile([22, 10], 5)[:, None] + (0, 1.5)
    if earned:
        return group(stamp(55, 55, CINNABAR), group(poly(points, "#ffe9b0"), fx="rough"), at=(32, 32), turn=-4)
    sides = (group(stroke("-26,-25 0,-26 26,-25", 3, MIST, 0.9, BONE), turn=a) for a in range(0, 360, 90))
    return group(*sides, poly(points, MIST, 0.4), at=(32, 32), turn=-4, fx="rough")


def lock() -> str:
    body = "8,21! 24,20 40,21! 42,32 40,43! 24,44 8,43! 6,32"
    shackle = "15,23 15,12 24,5.5 33,12 33,23"
    return "".join(
        [
            stroke(shackle, 7.5, press=FLAT, shake=0),
            stroke(shackle, 4, "#c9c2b0", press=FLAT, shake=0),
            shape(body, fade((0, "#f0cd7c", 1), (1, OCHRE, 1))),
            stroke(body + " 8,21", 2.2, press=FLAT),
            dot(24, 29.5, 3.4),
            poly([(23, 30), (25, 30), (26.5, 38.5), (21.5, 38.5)], INK),
        ]
    )


def tally(broken: bool) -> str:
    """A jade tablet on a red cord."""
    edge = "20,8! 31,15! 31,52! 9,52! 9,15!"
    light, dark = ("#9aa0a8", "#5d6472") if broken else ("#9fd0b8", JADE)
    tablet = "".join(
        [
            shape(edge, fade((0, light, 1), (1, dark, 1))),
            stroke(edge + " 20,8", 2, press=FLAT),
            stroke("12.5,18 12.5,48", 1.6, SHELL, 0.6),
            text(20.5, 40, "信", 16, INK if broken else SHELL, "middle", 0.7),
            dot(20, 17, 2.2),
        ]
    )
    if not broken:
        return tablet + stroke("20,17 16,7 20,2 24,7 20,17", 2.6, CINNABAR, press=FLAT)
    crack = "40,24! 25,32! 21,27! 15,36! 0,33!"
    return group(inside(shape(f"{crack} 0,0! 40,0!", INK), tablet), at=(-4, -1), turn=-7, opacity=0.8) + group(
        inside(shape(f"{crack} 0,56! 40,56!", INK), tablet), at=(5, 0), turn=5, opacity=0.8
    )


def lens() -> str:
    return "".join(
        [
            stroke("29,29 44,44", 9, press=FLAT, shake=0),
            stroke("30,30 43,43", 5.5, CINNABAR, press=FLAT, shake=0),
            dot(19, 19, 16.5),
            dot(19, 19, 15, None, GOLD),
            dot(19, 19, 12),
            dot(19, 19, 11, None, fade((0, SHELL, 1), (1, "#a9c9c4", 1))),
            stroke("11,20 13,14 19,11", 3, WHITE),
        ]
    )


def pin() -> str:
    edge = "28,67! 17,50 6,31 11,11 28,3 45,11 50,31 39,50"
    return "".join(
        [
            glow(28, 67, 15, 4.5, INK, 0.6),
            shape(edge, fade((0, "#dd5238", 1), (1, LACQUER, 1))),
            group(stroke(edge + " 28,67", 3, press=(0.5, 1, 0.6, 1, 0.6)), fx="rough"),
            dot(28, 26, 13, None, GOLD),
            dot(28, 26, 10.5, None, SHELL),
            dot(28, 26, 4.5, None, LACQUER),
        ]
    )


PICTURES = {
    "ui/star.png": Picture(lambda: star(True), (64, 64)),
    "ui/star_empty.png": Picture(lambda: star(False), (64, 64)),
    "ui/lock.png": Picture(lock, (48, 48)),
    "ui/lantern.png": Picture(lambda: lantern(20, 24.5, 0.8), (40, 56)),
    "ui/tally.png": Picture(lambda: tally(False), (40, 56)),
    "ui/tally_broken.png": Picture(lambda: tally(True), (40, 56)),
    "ui/lens.png": Picture(lens, (48, 48)),
    "ui/pin.png": Picture(pin, (56, 72)),
}
