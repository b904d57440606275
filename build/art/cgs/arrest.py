"""The ninth night: Wen is led away through the rain, seen from behind."""

import numpy as np

from build.art.backdrops.gate import HAZE, NIGHT
from build.art.brush import BONE, FLAT, LEAF, NAIL, dry, stroke
from build.art.curves import rand
from build.art.halls import hall
from build.art.ornaments import lantern, tassel
from build.art.palette import AMBER, INK, LACQUER, OCHRE, SLATE
from build.art.picture import Picture
from build.art.scenery import mist
from build.art.surfaces import facet, gloom, page, paving
from build.art.svg import dot, fade, glow, group, rect, shape

SHADOW, RIM = "#151827", "#f3b673"


def guard(lead: float) -> str:
    """Feet at the origin, lantern to the left; `lead` lifts one heel or the other."""
    cloak = (
        "-20,-252! -52,-240 -68,-212 -72,-150 -76,-84! -40,-76 0,-84 36,-74 72,-86! 68,-150 66,-212 50,-240 20,-252!"
    )
    helmet = "-36,-244! -27,-274 -22,-298 0,-312 22,-298 27,-274 36,-244! 0,-238"
    legs = (
        stroke([(x, -96), (x * 1.1, -50), (x * 0.9, lift - 6)], 36, SHADOW, press=(1, 0.9, 0.62, 0.56), shake=0.04)
        + dot(x, lift - 5, 14, 8, SHADOW)
        for x, lift in ((-24, min(lead, 0)), (24, min(-lead, 0)))
    )
    folds = (
        dry([(x * 0.5, -232), (x * 0.9, -160), (x, -86)], 11, "#4a5a7c", 0.6, LEAF, 0.6) for x in (-44, -14, 18, 48)
    )
    return "".join(
        [
            stroke("52,-30 62,-392", 5.5, SHADOW, press=FLAT),
            shape("63,-440! 70,-404 62,-388! 55,-404", "#c9d4ea"),
            tassel(62, -388, 34, LACQUER),
            *legs,
            stroke("-54,-222 -86,-178! -118,-186", 30, SHADOW, press=(1, 0.9, 0.55), shake=0.04),
            stroke("-100,-178 -166,-214", 4.4, SHADOW, press=FLAT),
            stroke("-164,-213 -164,-186", 2, SHADOW, press=FLAT),
            shape(cloak, fade((0, "#232b44", 1), (1, SHADOW, 1))),
            *folds,
            shape(helmet, SHADOW),
            *(stroke([(-w, y), (0, y + 5), (w, y)], 2, "#5f6a88") for w, y in ((29, -264), (33, -254))),
            stroke("-27,-278 0,-273 27,-278", 4, OCHRE, press=FLAT),
            stroke("0,-310 0,-326", 5, OCHRE, press=FLAT),
            stroke("0,-324 10,-340 30,-332 40,-302", 14, "#a52d25"),
            stroke("-4,-311 -22,-298 -27,-274 -36,-246", 3, RIM),
            stroke("-36,-246 -54,-238 -68,-212 -88,-192 -116,-194", 3.4, RIM),
            stroke("-72,-160 -76,-86", 3.4, RIM),
            stroke("22,-298 27,-274 36,-246! 52,-238 66,-212 69,-140", 2.4, "#c9d4ea", 0.8),
            glow(-164, -160, 150, 150, AMBER, 0.55),
            lantern(-164, -160, 1.3),
        ]
    )


def wen() -> str:
    """Small and straight, with the brush still in her hair."""
    left, right = "-12,-196 -36,-184 -48,-150 -56,-96", "12,-196 36,-184 48,-150 56,-96"
    gown = f"{left}! -42,-76! -44,-40 -50,-6! -20,0 10,-5 48,-2! 44,-40 42,-76! 56,-96! 48,-150 36,-184 12,-196!"
    folds = ("-30,-172 -34,-120 -41,-78", "30,-172 34,-120 41,-78", "-12,-120 -16,-60 -22,-4", "10,-120 16,-60 14,-6")
    return "".join(
        [
            dot(-13, 1, 10, 6, SHADOW),
            dot(15, -3, 9, 6, SHADOW),
            shape(gown, fade((0, "#c3c5cc", 1), (0.6, "#8a8e9c", 1), (1, "#4c505e", 1))),
            *(stroke(f, 12, SLATE, 0.35) + stroke(f, 2.4, INK, 0.8, NAIL) for f in folds),
            stroke(gown, 3.4, press=BONE),
            stroke("-33,-128 0,-124 33,-128", 9, SLATE, press=FLAT),
            *(stroke(side, 3, RIM) for side in (left, right)),
            rect(-8, -210, 16, 16, "#cc9878"),
            stroke("-15,-197 0,-192 15,-197", 8, SLATE, press=FLAT),
            *(dot(x, -218, 3.4, 6, "#cc9878") for x in (-20, 20)),
            dot(0, -224, 21, 22.5, SLATE),
            dot(0, -224, 19.6, 21, fade((0, "#f1f0ec", 1), (1, "#a9acb6", 1))),
            *(stroke([(u * 0.3, -240), (u, -224), (u * 0.7, -206)], 1, SLATE, 0.6) for u in range(-16, 17, 4)),
            stroke("-26,-256 26,-240", 3, OCHRE, press=FLAT),
            stroke("24,-241 40,-235", 7, press=NAIL),
            dot(0, -247, 12.4, 11.4, SLATE),
            dot(0, -247, 11, 10, "#e4e4e4"),
        ]
    )


def wall() -> str:
    """The left side of the lane, running away to the gate."""
    ribs = (
        stroke([(500 * t - 30, -10 + 300 * t), (500 * t + 16 - 30 * t, 66 + 250 * t)], 5 - 3.5 * t, HAZE, 0.4)
        for t in 1 - np.geomspace(1, 0.02, 70)
    )
    return "".join(
        [
            facet(
                [(-20, 50), (486, 312), (486, 412), (-20, 620)],
                fade((0, "#3a1a28", 1), (0.6, "#7a3438", 1), (1, "#5a4a66", 1), across=True),
                3,
                0.3,
            ),
            facet([(-20, 540), (486, 398), (486, 412), (-20, 620)], "#3a425e"),
            facet([(-20, -14), (476, 292), (494, 318), (-20, 66)], NIGHT, 5),
            *ribs,
        ]
    )


def reflection(x: float, top: float, width: float, colour: str, opacity: float) -> str:
    ripples = []
    for y in np.arange(top, 720, 6):
        half, middle = width * rand(0.4, 1), x + rand(-12, 12)
        ripples.append(stroke([(middle - half, y), (middle + half, y)], 6, colour, opacity * (760 - y) / (760 - top)))
    return "".join(ripples)


def downpour() -> str:
    drops = (
        stroke([(x, y), (x - length * 0.2, y + length)], length / 50, "#d5deef", rand(0.12, 0.5))
        for x, y, length in rand((0, -60, 30), (1320, 700, 110), (620, 3))
    )
    rings = (
        stroke([(x - r, y), (x, y + r / 4), (x + r, y), (x + r / 3, y - r / 4)], 1.4, HAZE, 0.7)
        for x, y, r in rand((200, 500, 5), (1100, 715, 16), (60, 3))
    )
    return "".join([*drops, *rings])


def arrest() -> str:
    pages = (page(x, y, 1.1) for x, y in ((390, 556), (270, 604), (900, 590)))
    return "".join(
        [
            rect(0, 0, 1280, 720, "#66749c"),
            group(rect(-20, -20, 1320, 420, fade((0, NIGHT, 1), (1, HAZE, 0.7))), fx="wash"),
            group(hall(640, 214, 210, 2, 0.95, "#2a3352", False), rect(470, 256, 340, 160, "#3d4870"), fx="rough"),
            shape("574,414! 574,330 596,288 640,274 684,288 706,330 706,414!", SHADOW),
            group(
                paving((640, 350), 410, fade((0, "#8b98b8", 1), (1, "#232a44", 1)), NIGHT, HAZE),
                wall(),
                group(wall(), at=(1280, 0), flip=True),
                fx="rough",
            ),
            mist((640, 424, 380, 40), (640, 250, 300, 24), colour="#b4c0d8"),
            *(glow(x, 300, 150, 190, "#dfe4ee", 0.5) for x in (490, 790)),
            gloom(NIGHT, 0.7),
            group(
                *(reflection(x, 552, 62, SHADOW, 0.7) for x in (506, 640, 780)),
                *(reflection(x, 520, 44, AMBER, 0.7) for x in (336, 944)),
                *pages,
                group(wen(), at=(640, 548), scale=1.06),
                group(guard(-14), at=(500, 556)),
                group(guard(12), at=(784, 552), scale=0.97, flip=True),
                fx="rough",
            ),
            downpour(),
        ]
    )


PICTURES = {"cgs/arrest.jpg": Picture(arrest, grain=True)}
