"""What all faces share: an expression is one row of MOODS, and a sitter's `Eyes` say how to wear it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from build.art.brush import BONE, NAIL, Pressure, dry, stroke
from build.art.curves import rand, seed, spline
from build.art.palette import INK, SHELL, SLATE, WHITE
from build.art.picture import Picture
from build.art.surfaces import form
from build.art.svg import dot, glow, group, inside, rect, shape

LINE, ROUGE = "#5c3230", "#e2685c"
CANVAS = (560, 720)


class Mood(NamedTuple):
    brow: tuple[float, float, float]  # heights of its head, middle and tail
    lids: tuple[float, float]  # heights of the upper and lower lid; the eye is shut where they meet
    gaze: float
    corners: float  # of the mouth; negative smiles
    gape: float
    blush: float
    tilt: float  # of the head, in degrees; negative lowers the chin


MOODS = {
    "calm": Mood((0, -7, -3), (-8, 4.5), -1, -0.5, 0, 0.34, -3),
    "sly": Mood((-1, -11, -9), (-6.5, 2.5), 6, -5.5, 0, 0.38, -5),
    "angry": Mood((11, 1, -10), (-5.5, 5), -1, 4, 3, 0.44, -7),
    "afraid": Mood((-11, -7, 2), (-12, 7), 1, 3, 7, 0.12, 1.5),
}


class Eyes(NamedTuple):
    near: tuple[float, float]  # the inner corners
    far: tuple[float, float]
    size: tuple[float, float] = (1, 1)
    slant: float = 0  # degrees by which the outer corners droop
    liner: float = 3.2
    shadow: str = "#c98f70"
    brow_width: float = 4
    brow_colour: str = INK
    brow_press: Pressure = NAIL
    brow_height: float = 22
    aged: bool = False


def _eye(look: Eyes, mood: Mood, gaze: float) -> str:
    """The near eye, inner corner at the origin. The far one is this, mirrored and narrowed."""
    top, low = mood.lids
    upper = [(0, 2), (9, top * 0.72), (22, top), (35, top * 0.55 - 2), (48, -7)]
    white = shape([*upper[:4], (41, -3.5), (31, low - 2), (17, low), (6, low * 0.5 + 1.5)], "#fffaf0")
    x = 20 + gaze
    lines = ("5,9 18,13 34,8", "46,-2 53,-2 59,-5", "44,2 51,5 56,9") if look.aged else ()
    ball = group(
        glow(32, -7, 30, 17, look.shadow, 0.55),
        white,
        inside(white, dot(x, -2.5, 8, 8.6, "#53302a"), dot(x, -3.5, 5, 5.6), stroke(upper, 9, INK, 0.25)),
        dot(x - 3, max(top * 0.4, -5), 1.7, None, WHITE),
        stroke(upper, look.liner, press=(0.15, 0.6, 0.9, 1, 0.05), shake=0),
        stroke([(5, top * 0.5 - 4), (21, top - 5), (38, top * 0.55 - 7)], 1, LINE, 0.55),
        stroke([(9, low * 0.7 + 1), (19, low), (32, low - 2), (42, -4)], 1.2, LINE, 0.8),
        creases(*lines),
        scale=look.size,
        turn=look.slant,
    )
    if top >= low:
        lid = stroke([(0, 1), (12, top), (28, top), (46, -3)], look.liner, press=(0.3, 0.9, 1, 0.8, 0.1), shake=0)
        ball = group(glow(26, -4, 30, 15, look.shadow, 0.55), lid, creases(*lines), scale=look.size, turn=look.slant)
    brow = [(u * look.size[0], v - look.brow_height) for u, v in zip((-2, 24, 52), mood.brow, strict=True)]
    hairs = dry(brow, look.brow_width * 1.4, look.brow_colour, 0.8, look.brow_press, 0.5, 1.2)
    return ball + stroke(brow, look.brow_width, look.brow_colour, 0.88, look.brow_press, 0) + hairs * look.aged


def eyes(look: Eyes, mood: Mood) -> str:
    return group(_eye(look, mood, mood.gaze), at=look.near) + group(
        _eye(look, mood, 1 - mood.gaze), at=look.far, scale=(0.66, 0.96), flip=True
    )


def mouth(x: float, y: float, half: float, mood: Mood, lip: str = "#d58a72") -> str:
    """Unpainted lips, with teeth when they part."""
    lift, gape = mood.corners, mood.gape * 1.5
    left, right = f"{-half * 0.8},{lift * 0.7}", f"{half * 1.1},{lift * 1.2}"
    top = f"{left}! {-half * 0.35},{-gape * 0.25} 0,{0.8 - gape * 0.3} {half * 0.45},{-gape * 0.25} {right}!"
    opening = shape(f"{top} {half * 0.6},{gape * 0.8} 0,{gape + 0.8} {-half * 0.5},{gape * 0.8}", "#3c1418")
    return group(
        shape(f"{left}! -5,-4 0,-3 6,-4 {right}! {half * 0.5},{gape + 5} 0,{gape + 7} -9,{gape + 5}", lip, 0.8),
        opening,
        inside(opening, rect(-half, -6, half * 2.2, 8.6, SHELL)) if gape else "",
        stroke(top.replace("!", ""), 2.3, "#4a1c1c", press=BONE),
        stroke([(half * 1.05, lift * 1.2 - 3), (half * 1.2, lift * 1.2), (half * 1.17, lift * 1.2 + 3)], 1.3, LINE),
        stroke([(-6, gape + 11), (1, gape + 10.5), (9, gape + 11)], 1.6, LINE, 0.55),
        at=(x, y),
    )


def ear(x: float, y: float, skin: str, size: float = 1) -> str:
    return group(
        shape("-8,-2 0,-18 11,-16 11,4 2,22 -8,24", skin),
        glow(2, 0, 8, 14, "#c9795e", 0.45),
        stroke("-4,-12 3,-19 12,-14 11,4 2,22 -7,24", 1.7, LINE, 0.85),
        stroke("-2,4 2,-10 7,-8 4,8", 1.3, LINE, 0.7),
        at=(x, y),
        scale=size,
    )


def creases(*lines: str) -> str:
    return "".join(stroke(line, 1.3, LINE, 0.5) for line in lines)


def strands(first: str, last: str, count: int, colour: str = "#7d8498") -> str:
    """Fine lines blended between two guide curves."""
    a, b = (p[np.linspace(0, len(p) - 1, 8).astype(int)] for p in (spline(first), spline(last)))
    return "".join(stroke(a + (b - a) * t, rand(0.6, 1.4), colour, rand(0.2, 0.6)) for t in np.linspace(0, 1, count))


def topknot(paint: str, sheen: str, band: str, lean: float) -> str:
    """A bare head of hair, combed up into a knot that leans by so many degrees."""
    scalp = (
        "227,210! 222,172 240,138 286,120 338,130 370,168 376,220 364,246! "
        "348,274! 345,232 330,200 300,181 262,177 238,186"
    )
    knot = form(
        "-15,0! -26,-26 -18,-50 4,-57 24,-44 26,-22 15,0!",
        paint,
        2.6,
        strands("-10,0 -20,-28 -6,-54", "10,0 22,-28 8,-54", 9, sheen),
    )
    pin = stroke("-48,-16 50,-22", 6, band, press=(1, 0.8, 0.7, 0.3), shake=0)
    combed = strands("228,200 234,156 296,122", "290,180 296,150 310,122", 14, sheen)
    combed += strands("298,182 304,150 312,122", "364,244 368,176 326,126", 18, sheen)
    tie = form("-19,-12! 19,-12! 18,4! 0,7 -18,4!", band, 1.8)
    return form(scalp, paint, 2.6, combed) + group(pin, knot, tie, at=(310, 124), turn=lean)


def sweat(x: float, y: float, mood: Mood) -> str:
    """A bead of it, on the frightened only."""
    bead = shape("0,-10! 5,2 0,7 -5,2", "#d6ebf2") + stroke("0,-10 5,2 0,7 -5,2", 1.2, SLATE, 0.7)
    return group(bead, dot(-1.5, 2, 1.2, 2, WHITE), at=(x, y)) if mood == MOODS["afraid"] else ""


def head_at(head: str, x: float, y: float, turn: float = 0, scale: float = 1, flip: bool = False) -> str:
    """A head with the top of its neck at (x, y)."""
    return group(group(head, at=(-315, -340)), at=(x, y), turn=turn, scale=scale, flip=flip)


def pictures_by_mood(
    outfit: str, body: Callable[[], str], head: Callable[[Mood], str], stoop: float = 0
) -> dict[str, Picture]:
    """One picture for each mood. The body is the same in all, so that a change of mood moves only the head."""

    def draw(mood: Mood) -> str:
        seed(9)
        below = body()
        seed(4)
        above = head_at(head(mood), 315, 346, mood.tilt)
        return group(below, above, at=(4, 8 + stoop), scale=0.92)

    return {f"portraits/{outfit}/{key}.png": Picture(partial(draw, mood), CANVAS) for key, mood in MOODS.items()}
