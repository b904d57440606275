"""The Night Gate under the moon."""

import numpy as np

from build.art.brush import BONE, BOUGH, FLAT, NAIL, dry, splatter, stroke
from build.art.curves import rand, spline
from build.art.halls import hall
from build.art.ornaments import lantern
from build.art.palette import AMBER, CINNABAR, GOLD, INK, LACQUER, SHELL, SLATE
from build.art.picture import Picture
from build.art.scenery import mist, peak, pine
from build.art.surfaces import board, gloom, masonry, paving
from build.art.svg import dot, fade, glow, group, inside, poly, rect, shape, text

NIGHT, HAZE, STONE = "#1b2038", "#93a2c0", "#5f6a88"


def doors() -> str:
    """Studded leaves, just ajar, in an arch whose sill is the origin."""
    curve = "-82,0 -82,-90 -60,-146 0,-170 60,-146 82,-90 82,0"
    arch = shape(f"{curve}! -82,0!", INK)
    leaf = board(7, -172, 78, 172, fade((0, "#3a1420", 1), (1, "#a92c26", 1))) + "".join(
        dot(x, y, 2.6, None, GOLD) for x in range(24, 80, 16) for y in range(-150, -8, 19)
    )
    wedges = (stroke([p * 1.02, p * 1.14 + (0, 8)], 2, INK, 0.7) for p in spline(curve)[4::9])
    return "".join(
        [
            stroke(curve, 34, "#8590aa", press=(1, 1), shake=0.04),
            *wedges,
            arch,
            inside(
                arch,
                rect(-10, -172, 20, 172, "#ffd9a0"),
                leaf,
                group(leaf, flip=True),
                glow(0, -50, 36, 120, AMBER, 0.6),
            ),
            stroke(curve, 5, press=BONE),
        ]
    )


def battlement(left: float, right: float, top: float) -> str:
    merlons = (board(x, top - 18, 26, 20, STONE, 1.8) for x in np.arange(left, right - 20, 38))
    return "".join(merlons) + board(left - 4, top, right - left + 8, 8, "#7f8aa6")


def gatehouse() -> str:
    """The tower on its battered base, about 560 units wide, with the sill of its doors at the origin."""
    base = poly([(-250, -236), (250, -236), (282, 0), (-282, 0)], fade((0, "#3d4666", 1), (1, STONE, 1)))
    return "".join(
        [
            hall(0, -308, 224, 2, 1, "#1d2236"),
            base,
            inside(base, masonry(-290, -236, 580, 236, 21, NIGHT, HAZE, SLATE)),
            *(dry([(250 * side, -236), (282 * side, 0)], 9, dryness=0.4) for side in (-1, 1)),
            battlement(-240, 240, -240),
            doors(),
            board(-44, -226, 88, 38, NIGHT),
            text(0, -197, "門夜", 29, GOLD, "middle", 0.9),
            *(glow(x, -120, 120, 130, AMBER, 0.55) + lantern(x, -130, 1.15) for x in (-142, 142)),
            *(stroke([(x, -186), (x, -158)], 2.4, press=FLAT) for x in (-142, 142)),
        ]
    )


def banner(x: float, y: float) -> str:
    cloth = "4,-300! 50,-292 104,-276 150,-282! 116,-252! 128,-236! 84,-228! 84,-208! 44,-208 4,-190!"
    return group(
        stroke("0,0 0,-330", 7, press=BOUGH),
        dot(0, -334, 4, 10, GOLD),
        shape(cloth, fade((0, CINNABAR, 1), (1, LACQUER, 1), across=True)),
        stroke(cloth, 3, GOLD, 0.8, BONE),
        text(44, -234, "衛", 40, SHELL, "middle", 1),
        at=(x, y),
    )


def cresset(x: float, y: float) -> str:
    flames = (
        stroke(
            [(u, -76), (u + rand(-7, 7), -76 - tall / 2), (u * 0.5 + rand(-8, 8), -76 - tall)], 17, colour, press=NAIL
        )
        for colour, reach in ((CINNABAR, 64), (AMBER, 46), ("#fff3c4", 26))
        for u, tall in ((-12, reach * 0.7), (12, reach * 0.8), (0, reach))
    )
    return group(
        glow(0, 6, 130, 30, AMBER, 0.5),
        glow(0, -96, 110, 110, AMBER, 0.5),
        *(stroke([(-u * 0.5, -64), (u, 0)], 5, press=FLAT) for u in (-26, 2, 26)),
        *flames,
        shape("-32,-80! 32,-80! 20,-60 -20,-60", INK),
        splatter(4, -150, 16, 10, 1.4, "#ffd9a0"),
        at=(x, y),
    )


def gate() -> str:
    sky = rect(0, 0, 1280, 720, "#56638a") + group(
        rect(-20, -20, 1320, 420, fade((0, NIGHT, 0.95), (0.6, "#39466e", 0.6), (1, HAZE, 0.8))), fx="wash"
    )
    stars = (dot(rand(0, 1280), rand(0, 200), rand(0.5, 1.4), None, SHELL, rand(0.3, 0.9)) for _ in range(70))
    hills = (
        peak(x, 380, w, h, "#2a3352", 0.95, 12, STONE)
        for x, w, h in ((70, 360, 250), (1200, 380, 240), (960, 340, 150))
    )
    return "".join(
        [
            sky,
            *stars,
            glow(930, 112, 260, 220, "#c9d4ea", 0.55),
            group(dot(930, 112, 58, None, SHELL), glow(916, 100, 26, 20, HAZE, 0.4), fx="rough"),
            group(*hills, fx="wash"),
            mist((980, 152, 190, 13), (800, 90, 130, 8), (1100, 310, 300, 30), (120, 310, 240, 30), colour=HAZE),
            group(
                rect(-20, 330, 1320, 160, "#4a5474"),
                masonry(-20, 334, 1320, 150, 19, NIGHT, HAZE),
                battlement(-14, 1310, 326),
                paving((540, 380), 484, fade((0, "#6d7896", 1), (1, "#2f3752", 1)), NIGHT, HAZE),
                poly([(533, 492), (547, 492), (620, 720), (470, 720)], fade((0, "#ffd9a0", 0.8), (1, AMBER, 0))),
                group(gatehouse(), at=(540, 492), scale=1.08),
                pine(1210, 490, 2.5, "#18222c"),
                banner(96, 520),
                fx="rough",
            ),
            mist((120, 500, 280, 24), (1060, 496, 340, 26), colour=HAZE),
            gloom(NIGHT, 0.55),
            group(cresset(270, 548), cresset(812, 548), fx="rough"),
        ]
    )


PICTURES = {"backdrops/gate.jpg": Picture(gate, grain=True)}
