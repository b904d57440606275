"""Cards that show living things."""

import numpy as np

from build.art.brush import BONE, FLAT, NAIL, dry, splatter, stroke
from build.art.cards.common import DAWN, NIGHT, RAIN, SPRING, cards, disc, hills, ripples, shaded, shadow, sky
from build.art.curves import pick, rand, spline
from build.art.palette import CINNABAR, GOLD, INK, JADE, LACQUER, MIST, OCHRE, SHELL, SLATE
from build.art.scenery import grass
from build.art.smudge import smudge
from build.art.surfaces import facet
from build.art.svg import dot, glow, group, inside, shape


def koi() -> str:
    outline = "62,-34 56,-16 30,-2 0,4 -22,18 -34,38! -40,14 -26,-16 4,-38 40,-46"
    fins = (
        group(
            shaded("0,0! 14,-16 34,-18! 26,-4 30,8! 14,8", SHELL, MIST, 1.6),
            stroke("2,0 24,-8", 1, SLATE),
            at=at,
            turn=turn,
            scale=scale,
        )
        for at, turn, scale in (
            ((26, -40), -140, 1.0),
            ((32, -6), 100, 1.0),
            ((-35, 30), 60, 1.3),
            ((-35, 30), 135, 1.3),
        )
    )
    patches = (
        dot(48, -36, 13, 10, CINNABAR),
        dot(10, -22, 19, 15, CINNABAR),
        dot(-26, 2, 13, 17, INK),
        dot(-4, -34, 9, 7),
    )
    scales = (
        stroke([(x + 3, y - 4), (x, y), (x + 3, y + 4)], 1, OCHRE, 0.7)
        for x in range(-28, 32, 8)
        for y in range(-40 + x % 16 // 2, 20, 8)
    )
    return "".join(
        [
            *fins,
            shaded(outline, SHELL, "#e6d8bd"),
            inside(shape(outline, INK), group(*patches, fx="rough"), *scales),
            stroke("22,-28 -6,-20 -26,2", 4, INK, 0.8),
            stroke("38,-44 33,-28 42,-11", 1.6),
            dot(52, -22, 3.6, None, GOLD) + dot(52, -22, 2.3),
            stroke("61,-28 72,-22 72,-12", 1.4) + stroke("60,-38 70,-46 80,-43", 1.4),
        ]
    )


def ink_koi() -> str:
    pads = (
        group(shaded("0,0! 20,-12 8,-22 -16,-18 -24,2 -8,20 14,18 23,2!", "#6aa58b", JADE, 1.8), at=at, turn=turn)
        for at, turn in (((72, 50), 200), ((-86, 62), 0))
    )
    swirl = dry("90,-60 20,-72 -56,-40 -66,26 -10,64 50,40", 26, NIGHT, 0.55, dryness=0.6)
    return sky("#2f6482", 0.7) + swirl + ripples(50, -30, 60) + "".join(pads) + group(koi(), at=(-8, 4), scale=1.12)


def paper_crane() -> str:
    fold = "#d9cdb4"
    folds = (
        ([(-4, 14), (-18, -66), (24, 4)], fold),
        ([(16, 30), (78, -30), (30, 6)], fold),
        ([(-14, 32), (-54, -32), (-22, 6)], SHELL),
        ([(-54, -32), (-76, -14), (-50, -22)], CINNABAR),
        ([(-24, 8), (2, -8), (32, 8), (18, 34), (-14, 34)], "#eadfc8"),
        ([(-14, 32), (2, 4), (66, -62), (24, 30)], SHELL),
    )
    crane = group(
        *(facet(corners, fill, 2.2, 0.05) for corners, fill in folds),
        stroke("4,30 64,-58", 1.1, OCHRE),
        at=(4, 8),
        turn=6,
    )
    return sky(DAWN) + disc(-4, -22, 50) + hills() + crane


def lion() -> str:
    light, dark = "#c9c4b4", "#7c7f80"

    def curl(x: float, y: float) -> str:
        return dot(x, y, 10.5) + dot(x, y, 9, None, "#8d9390") + group(stroke("-5,4 -5,-4 3,-5 5,2 0,2", 2), at=(x, y))

    half = "".join(
        [
            shaded("24,20 44,32 50,54! 20,54!", light, dark),
            shaded("6,6! 26,2 26,40 32,50 28,57! 6,57! 8,40", light, dark),
            stroke("14,49 14,56", 1.6) + stroke("22,49 22,56", 1.6),
        ]
    )
    eye = dot(14, -33, 8.4) + dot(14, -33, 6.8, None, SHELL) + dot(12.5, -33, 3.6) + stroke("4,-39 15,-45 27,-42", 5.4)
    fang = shape("8,-12! 15,-13! 11,-4!", SHELL)
    return "".join(
        [
            shaded("-26,-4 26,-4 32,52! -32,52!", light, dark),
            half + group(half, flip=True),
            *(curl(37 * np.cos(a), -26 + 33 * np.sin(a)) for a in np.linspace(0.7, -3.84, 11)),
            shaded("0,-54 24,-48 32,-26 24,-2 0,4 -24,-2 -32,-26 -24,-48", "#ddd8c6", "#a3a59c"),
            shaded("-20,-16! 0,-12 20,-16! 13,-3 0,-1 -13,-3", LACQUER, CINNABAR, 2),
            eye + fang + group(eye, fang, flip=True),
            shaded("0,-28 9,-23 6,-17 -6,-17 -9,-23", MIST, SLATE, 1.8),
            stroke("-26,4 0,13 26,4", 7, CINNABAR, press=FLAT),
            dot(0, 18, 7.6) + dot(0, 18, 6.2, None, GOLD),
        ]
    )


def stone_lion() -> str:
    plinth = facet([(-62, 58), (62, 58), (62, 86), (-62, 86)], MIST)
    return sky(GOLD, 0.3) + disc(0, -20, 64, SHELL) + hills(OCHRE) + plinth + group(lion(), at=(0, 2))


def firefly(x: float, y: float, scale: float, turn: float) -> str:
    wing = shaded("0,-6! 14,-2 24,14! 8,10", "#c6d2dc", SLATE, 1.2) + stroke("1,-16 6,-25 13,-27", 1.2, SHELL)
    return group(
        glow(0, 14, 38, 38, "#e9f07a", 0.75),
        dot(0, 12, 7, 12, "#fff7b8") + dot(0, -2, 6.4, 9),
        wing + group(wing, flip=True),
        dot(0, -10, 6, 4.6, CINNABAR) + dot(0, -15, 3.6),
        at=(x, y),
        scale=scale,
        turn=turn,
    )


def fireflies() -> str:
    far = (
        glow(x, y, 9, 9, "#e9f07a") + dot(x, y, 1.5, None, SHELL)
        for x, y in zip(rand(-100, 95, 16), rand(-76, 60, 16), strict=True)
    )
    reeds = (group(grass(0, 0), at=(x, 92), scale=2.6) for x in range(-100, 110, 34))
    return (
        sky(NIGHT, 1)
        + glow(0, 80, 150, 70, JADE)
        + "".join([*reeds, *far])
        + firefly(8, -14, 1.5, 24)
        + firefly(-50, 34, 0.8, -40)
        + firefly(66, 26, 0.85, -15)
    )


def willow_switch() -> str:
    parts = []
    for twig in (
        "100,-78 40,-62 -10,-24 -44,56",
        "56,-68 26,-20 16,58",
        "84,-74 68,-24 66,36",
        "30,-56 -24,-56 -60,-20",
    ):
        points = spline(twig)
        parts.append(stroke(twig, 5, "#3b2c22", press=NAIL))
        for index, at in enumerate(points[8::4]):
            leaf = stroke("0,0 3,13 0,29", 7.5, pick(JADE, "#2f5f4f", "#6fa36a"), 0.95)
            parts.append(group(leaf, at=at, turn=(52 if index % 2 else -22) + rand(-10, 10)))
    whip = dry("-96,30 -50,70 30,72 96,44", 16, SHELL, 0.9, dryness=0.7)
    return sky(SPRING) + disc(-8, 0, 50, SHELL) + hills(JADE) + whip + group(*parts, fx="rough")


def sidestep() -> str:
    def paw(x: float, y: float) -> str:
        toes = (dot(u, v, 2.6, 3.4) for u, v in ((-7, -6), (-2.6, -10), (2.6, -10), (7, -6)))
        return group(dot(0, 0, 6.4, 5), *toes, at=(x, y), turn=70, opacity=0.8)

    rush = (dry([(10, y), (-100, y + 8)], 13, SHELL, 0.9, dryness=0.7) for y in (-38, -10, 18))
    dog = group(smudge("joyful"), at=(10, 66), scale=0.72, turn=13)
    blow = stroke("-28,-84 -58,-10 -66,44", 11, press=BONE) + splatter(-66, 44, 8, 12, 3)
    return sky(RAIN) + "".join(rush) + blow + paw(-86, 64) + paw(-56, 68) + paw(-32, 58) + dog


def ginseng_tea() -> str:
    steam = (stroke([(x, 0), (x - 9, -20), (x + 7, -42), (x - 3, -70)], 7, SHELL, 0.9) for x in (-34, -16, 2))
    bowl = "-62,4! -14,12 34,4! 24,38 4,54! 4,61! -32,61! -32,54! -52,38"
    hairs = ("62,30 52,50 56,68", "68,26 78,48 74,68", "60,8 46,22 44,36", "72,4 86,18 92,38")
    leaves = (group(stroke("0,0 2,-12 0,-28", 12, "#2f5f4f"), at=(64, -42), turn=turn) for turn in (-100, -55, 50, 100))
    return "".join(
        [
            sky(JADE, 0.25),
            shadow(-10, 62, 56),
            *steam,
            shaded(bowl, SHELL, "#b9cfc6"),
            dot(-14, 4, 49, 11) + dot(-14, 4, 47, 9.4, SHELL) + dot(-14, 6, 41, 6.6, "#c98a2e"),
            stroke("-54,22 -14,29 26,22", 2.4, "#2f4f86") + stroke("-34,40 -24,34 -14,42 -4,34 6,40", 3.4, "#2f4f86"),
            stroke("66,-14 64,-56", 3, "#2f5f4f", press=FLAT),
            *leaves,
            *(stroke(hair, 7, INK, press=NAIL) + stroke(hair, 4.4, "#d9b27c", press=NAIL) for hair in hairs),
            shaded("66,-20 77,-8 74,16 66,36 57,16 55,-8", "#f0d7a6", "#c99a5e", 2),
            *(stroke([(58, y), (66, y + 2), (73, y)], 1.1, OCHRE) for y in (-6, 3, 12)),
            *(dot(64 + u, -60 + v, 3.6, None, CINNABAR) for u, v in ((-5, 2), (5, 2), (0, -4), (0, 5))),
        ]
    )


PICTURES = cards(ink_koi, paper_crane, stone_lion, fireflies, willow_switch, sidestep, ginseng_tea)
