"""Cards that show weather, fire and festivals."""

import numpy as np

from build.art.brush import BOUGH, FLAT, splatter, stroke
from build.art.cards.common import DUSK, NIGHT, RAIN, cards, disc, flame, hills, ripples, shaded, shadow, sky, spark
from build.art.curves import rand, spline
from build.art.ornaments import cloud
from build.art.palette import AMBER, CINNABAR, GOLD, INK, LACQUER, OCHRE, SHELL
from build.art.scenery import blossom
from build.art.svg import dot, glow, group, text


def _rain(count: int, top: float) -> str:
    starts = zip(rand(-110, 120, count), rand(top, 60, count), strict=True)
    return "".join(stroke([(x, y), (x - 9, y + 32)], rand(1.2, 2.6), SHELL, 0.8) for x, y in starts)


def kindling() -> str:
    logs = ("-58,66 50,36", "58,68 -48,36", "-66,52 64,56")
    wood = (
        stroke(log, 15, INK, press=FLAT) + stroke(log, 10, "#7a4a2c", press=FLAT) + stroke(log, 2, AMBER)
        for log in logs
    )
    fire = group(flame(0, 50, 1.18), fx="rough")
    return (
        sky(NIGHT, 0.95)
        + glow(0, 20, 120, 100, "#e0652f", 0.9)
        + fire
        + "".join(wood)
        + flame(8, 62, 0.36)
        + splatter(4, -30, 36, 30, 2.2, "#ffd27a")
    )


def umbrella() -> str:
    rim = [(x, 12 * (1 - (x / 76) ** 2)) for x in np.linspace(76, -76, 9)]
    scallops = " ".join(f"{x:.0f},{y:.0f}!" for x, y in rim)
    return "".join(
        [
            stroke("0,0 0,76", 7, INK, press=(1, 1)) + stroke("0,0 0,75", 4, GOLD, press=(1, 1)),
            shaded(f"-44,-28 0,-42 44,-28 {scallops}", "#e2583c", "#a32a22", 3),
            stroke("-48,-16 0,-10 48,-16", 8, SHELL, 0.9),
            *(stroke([(0, -42), (x * 0.6, y * 0.5 - 24), (x, y)], 1.4, LACQUER, press=FLAT) for x, y in rim[1:-1]),
            shaded("-6,-41! -4,-51! 4,-51! 6,-41!", GOLD, OCHRE, 2),
        ]
    )


def paper_umbrella() -> str:
    return sky(RAIN, 0.4) + hills() + _rain(44, -90) + ripples(56, 62, 34) + group(umbrella(), at=(6, -10), turn=16)


def downpour() -> str:
    def billow(x: float, y: float, scale: float) -> str:
        puff = shaded(
            "-46,14 -50,-4 -32,-12! -22,-30 2,-30 12,-18! 34,-20 44,-4! 56,6 44,18 0,20", "#66779a", "#222a44"
        )
        return group(puff, cloud(-14, 2, 0.9, "#c5d3e6"), at=(x, y), scale=scale)

    crest = shaded("-34,30! -24,0 -4,-16 16,-12 20,0! 8,-3 4,8 16,20 36,30!", SHELL, "#2f6482", 2.2) + stroke(
        "-20,26 -12,2 4,-8", 2, "#2f6482"
    )
    waves = (group(crest, at=(x, y)) for y, first in ((48, -96), (64, -120)) for x in range(first, 120, 50))
    return (
        sky("#34527c", 0.7)
        + _rain(110, -50)
        + billow(-52, -56, 1)
        + billow(62, -58, 1)
        + billow(6, -40, 1.15)
        + "".join(waves)
    )


def firecrackers() -> str:
    cord = "56,-88 34,-40 4,0 -22,36"
    cracker = shaded("-6,4! 6,4! 6,38! -6,38!", "#e2583c", "#a32a22", 2) + "".join(
        stroke([(-6, y), (6, y)], 3, GOLD, press=(1, 1)) for y in (9, 33)
    )
    string = (
        group(cracker, at=at, turn=30 + (62 if i % 2 else -62) + rand(-9, 9))
        for i, at in enumerate(spline(cord)[48:3:-4])
    )
    bursts = (
        glow(x, y, r * 1.5, r * 1.5, AMBER) + spark(x, y, r, "#ffd27a", 11) + spark(x, y, r * 0.6, SHELL, 7)
        for x, y, r in ((-26, 42, 40), (68, 40, 22), (-36, -50, 17))
    )
    return (
        sky(NIGHT, 0.95)
        + glow(0, 10, 120, 100, LACQUER)
        + "".join(bursts)
        + "".join(string)
        + stroke(cord, 3, GOLD, press=FLAT)
        + splatter(-10, 36, 36, 26, 3, CINNABAR)
    )


def mooncake() -> str:
    turns = np.linspace(0, 2 * np.pi, 72, endpoint=False)
    fluted = np.c_[np.cos(turns), np.sin(turns) * 0.62] * (50 + 5 * np.abs(np.sin(turns * 6)))[:, None]
    flutes = (stroke([(x, y), (x, y + 22)], 1.6, "#5a2f18", press=FLAT) for x, y in fluted[6:36:6])
    ring = np.c_[np.cos(turns), np.sin(turns) * 0.62][::4] * 38
    cake = group(
        shaded(fluted + np.array((0, 22)), "#b9742f", "#8a4c20"),
        *flutes,
        shaded(fluted, "#f0bd68", "#d18d3a"),
        *(dot(x, y, 3.4, 2.4, "#9a5622") for x, y in ring),
        group(text(0, 15, "月", 44, "#7a3d18", "middle", 1.6), scale=(1.1, 0.7)),
        at=(-4, 12),
    )
    plate = dot(-4, 52, 80, 22) + dot(-4, 51, 78, 20, "#cfe0d6")
    twig = stroke("104,-20 76,-6! 62,-14", 4, press=BOUGH) + blossom(78, -8, 8) + blossom(62, -16, 7)
    return sky(NIGHT, 0.7) + disc(30, -38, 40, "#f8edc4") + cloud(-30, -42, 1.1, SHELL) + twig + plate + cake


def censer() -> str:
    ear = stroke("34,14 52,2 54,18 40,30", 7, INK, press=FLAT) + stroke("34,14 52,2 54,18 40,30", 4, GOLD, press=FLAT)
    leg = shaded("16,42! 30,38! 32,64! 24,64!", OCHRE, "#5a3a1c", 2)
    sticks = (
        stroke([(x, 10), (x * 2, -26)], 2.6, LACQUER, press=FLAT)
        + glow(x * 2, -26, 8, 8, AMBER)
        + dot(x * 2, -26, 2, None, SHELL)
        for x in (-9, 0, 9)
    )
    pot = shaded("-38,8! 38,8! 33,16! 40,32 24,50 -24,50 -40,32 -33,16!", "#e6bd62", "#7a5526")
    return "".join(sticks) + ear + leg + group(ear, leg, flip=True) + pot + cloud(-10, 35, 0.6, "#4a2f16")


def incense() -> str:
    wisps = (
        "-18,-24 -30,-42 -14,-56 -36,-72 -56,-62",
        "0,-24 10,-44 -2,-62 14,-84",
        "18,-24 34,-38 58,-40 70,-58 56,-68 46,-56",
    )
    smoke = (stroke(wisp, 6, SHELL, 0.9) for wisp in wisps)
    return (
        sky(DUSK, 0.4)
        + glow(0, -10, 80, 70, AMBER, 0.7)
        + hills()
        + shadow(0, 68, 50)
        + "".join(smoke)
        + group(censer(), at=(0, 4))
    )


PICTURES = cards(kindling, paper_umbrella, downpour, firecrackers, mooncake, incense)
