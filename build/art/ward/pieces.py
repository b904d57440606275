"""The things that stand in a ward, each centred on the origin. The game stretches them to a level's sizes."""

import itertools

import numpy as np

from build.art.brush import BONE, FLAT, NAIL, dry, splatter, stroke
from build.art.curves import rand
from build.art.ornaments import seal
from build.art.palette import AMBER, CINNABAR, GOLD, INK, JADE, LACQUER, SHELL, SLATE, WHITE
from build.art.svg import dot, fade, glow, group, inside, rect, shape

WOOD = fade((0, "#dcae6e", 1), (0.5, "#b98450", 1), (1, "#7a5034", 1))


def _ring(radius: float, start: float = 0, sweep: float = 6.6) -> list[tuple[float, float]]:
    return [(radius * np.cos(a), radius * np.sin(a)) for a in np.linspace(start, start + sweep, 14)]


def peg() -> str:
    """The sawn end of a pole, 30 in radius."""
    return group(
        dot(0, 0, 29, 29, WOOD),
        stroke(_ring(19, 1, 5), 2.6, "#6b452e", 0.8, BONE),
        stroke(_ring(10, 4, 5), 2.6, "#6b452e", 0.8, BONE),
        dot(0, 0, 4, 4, LACQUER),
        stroke("8,-8 20,-20", 3, press=NAIL),
        stroke(_ring(27.5, 4), 7, press=(0.6, 1, 0.7, 1, 0.6)),
        fx="rough",
    )


def boulder() -> str:
    """60 in radius."""
    body = shape(_ring(59, 0, 5.83), fade((0, "#86a8a0", 1), (0.5, "#7f8590", 1), (1, "#6a625c", 1)))
    marks = (
        shape("-50,-20! -22,-46! 14,-40! 2,-10! -26,4!", SHELL, 0.35),
        dry("-54,8 -26,4! 2,-10! 14,-40! 30,-52", 6, INK, 0.8, BONE, 0.6),
        dry("2,-10 20,14! 14,54", 6, INK, 0.7, BONE, 0.7),
        dry(_ring(48, -0.7, 3), 30, INK, 0.55, dryness=0.8),
        *(dry([(x, 8), (x + 4, 46)], 12, INK, 0.35, dryness=1) for x in (-34, -14)),
        splatter(-14, -40, 12, 9, 3, JADE),
    )
    return body + group(
        inside(body, *marks), stroke(_ring(57, 4), 8, press=(0.5, 1, 0.6, 1, 0.7, 0.5), shake=0.4), fx="rough"
    )


def _outlined(width: float, height: float, line: float) -> str:
    x, y = width / 2, height / 2
    corners = [(-x, -y), (x, -y), (x, y), (-x, y), (-x, -y)]
    return "".join(stroke([a, b], line, press=FLAT, shake=0.35) for a, b in itertools.pairwise(corners))


def plank() -> str:
    """A see-saw's board, 240 by 20."""
    veins = [dry([(-118, y), (0, y + rand(-2, 2)), (130, y)], 5, "#4a2e24", 0.5, BONE, 0.8) for y in (-4, 3)]
    bands = [rect(x - 4, -10, 8, 20, LACQUER) for x in (-104, 104)]
    return group(rect(-120, -10, 240, 20, WOOD), *veins, *bands, _outlined(238, 18, 3.4), fx="rough")


def pivot() -> str:
    """The trestle under a see-saw. Its pin is at the origin."""
    legs = "".join(stroke([(0, 0), (x, 44)], 8, "#6b452e", 0.75, FLAT) for x in (-22, 22))
    return group(
        legs, stroke("-20,30 20,30", 5, "#6b452e", 0.75, FLAT), dot(0, 0, 8), dot(0, 0, 5, 5, GOLD), fx="rough"
    )


def platform() -> str:
    """A lacquered beam, 240 by 20."""
    beam = rect(-120, -10, 240, 20, fade((0, CINNABAR, 1), (1, LACQUER, 1)))
    key = "0,5 0,-4! 16,-4! 16,2! 7,2"
    fret = [group(stroke(key, 2, GOLD, press=FLAT), at=(x, 0)) for x in range(-104, 100, 24)]
    return group(beam, *fret, _outlined(238, 18, 3.4), fx="rough")


def slope() -> str:
    """A slick cane of bamboo, 240 by 20."""
    cane = rect(-120, -10, 240, 20, fade((0, "#b5cf9f", 1), (0.5, "#6b9c7e", 1), (1, "#35594f", 1)))
    joints = [stroke([(x, -10), (x + 2, 0), (x, 10)], 3, press=FLAT) for x in (-104, -34, 36, 104)]
    shine = [stroke([(x, -4), (x + 52, -4)], 3, SHELL, 0.8) for x in (-96, -26, 44)]
    return group(cane, *joints, *shine, _outlined(238, 18, 3.4), fx="rough")


def block() -> str:
    """Dressed stone, 100 square."""
    face = rect(-50, -50, 100, 100, fade((0, "#98a2b0", 1), (1, "#5d6678", 1)))
    streaks = [dry([(x, -50), (x + 3, 40)], 22, INK, 0.3, dryness=1) for x in (-30, 12, 40)]
    carving = stroke("-30,30 -30,-30! 30,-30! 30,30! -14,30! -14,-14! 14,-14! 14,14! 0,14", 4.5, INK, 0.6, FLAT)
    return face + group(
        inside(face, *streaks), carving, stroke("-44,-43 40,-43", 4, SHELL, 0.5), _outlined(97, 97, 6), fx="rough"
    )


def spike() -> str:
    """A bamboo stake, 24 wide and 56 tall."""
    body = shape("-10,28! -8,0 1,-28! 8,0 10,28!", fade((0, CINNABAR, 1), (0.35, "#d8c48c", 1), (1, JADE, 1)))
    return group(
        body,
        stroke("-10,28 -8,0 1,-28! 8,0 10,28", 3, press=FLAT),
        stroke("-9,10 0,13 9,10", 2.4),
        stroke("4,-6 6,26", 3, INK, 0.3),
        fx="rough",
    )


def flame() -> str:
    """One tongue, 60 wide and 96 tall."""
    outline = "0,47 -22,38 -28,14 -20,-12! -13,2! -10,-22 6,-47! 6,-24 16,-4! 22,-18! 28,12 22,38"
    return group(
        shape(outline, fade((0, CINNABAR, 1), (1, "#e0682c", 1))),
        group(shape(outline, AMBER), at=(0, 15), scale=0.66, flip=True),
        group(shape(outline, "#fff0b8"), at=(0, 30), scale=0.34),
        stroke("-20,40 -28,14 -20,-12", 3, LACQUER),
        stroke("-12,-4 -10,-22 6,-47", 3, LACQUER),
        stroke("22,-18 28,12 20,40", 3, LACQUER),
        fx="rough",
    )


def gust() -> str:
    """A curl of wind, blowing to the right."""
    return group(
        stroke("-60,4 -20,7 24,4 46,-4 46,-16 35,-18 31,-10 38,-7", 4, SLATE, 0.8, (0.05, 0.6, 1, 0.8, 0.3)),
        stroke("-44,15 0,16 36,13", 2.6, SLATE, 0.55),
        stroke("-34,-5 14,-5", 2.2, SLATE, 0.45),
        fx="rough",
    )


def breeze() -> str:
    """A white wash, for the game to tint and stretch over a wind."""
    return group(rect(-76, -76, 152, 152, WHITE), fx="bleed")


def lamp() -> str:
    paper = fade((0, "#f08a48", 1), (0.5, "#ffe2a0", 1), (1, "#d8552e", 1), across=True)
    ribs = [stroke([(x * 0.45, -22), (x, 0), (x * 0.45, 22)], 1.6, LACQUER, 0.7, FLAT) for x in (-15, -6, 6, 15)]
    rim = stroke("10,-23 22,-10 22,10 10,23", 3, press=BONE)
    return group(
        stroke("0,-48 0,-24", 2.4, press=FLAT),
        dot(0, 0, 23, 24, paper),
        *ribs,
        rim,
        group(rim, flip=True),
        *(rect(-11, y, 22, 6, INK) for y in (-27, 21)),
        *(stroke([(0, 27), (x, 48)], 2.6, CINNABAR, press=NAIL) for x in (-4, 0, 4)),
        fx="rough",
    )


def no_ink() -> str:
    """The seal that forbids the brush."""
    return seal(0, 0, 40, "禁")


def halo() -> str:
    return glow(0, 0, 60, 60, WHITE)
