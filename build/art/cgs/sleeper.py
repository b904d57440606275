"""The Emperor, tucked up on his own coffin."""

from build.art.backdrops.gate import HAZE, STONE
from build.art.backdrops.hearing import waves
from build.art.brush import FLAT, stroke
from build.art.cgs.figures import limb, lin_standing, shoe
from build.art.curves import rand, spline
from build.art.ornaments import cloud, lantern
from build.art.palette import AMBER, CINNABAR, GOLD, INK, LACQUER, OCHRE, PAPER, SHELL
from build.art.picture import Picture
from build.art.portraits import emperor
from build.art.portraits.face import MOODS, head_at
from build.art.portraits.luo import bun
from build.art.scenery import mist
from build.art.smudge import smudge
from build.art.surfaces import board, facet, form, gloom, masonry, paving, rounded, smoke
from build.art.svg import dot, fade, glow, group, inside, poly, rect

MARBLE, DEEP = "#8fa2c8", "#141a34"


def vault() -> str:
    """Arch behind arch, round a painted night sky."""
    curve = "-300,0 -300,-200 -220,-350 0,-430 220,-350 300,-200 300,0"
    rings = (
        group(
            form(f"{curve}! -300,0!", paint, 4),
            stroke(curve, 26, "#4f6294", press=(1, 1), shake=0.05),
            *(stroke([p * 0.965, p * 1.04], 1.8, DEEP) for p in spline(curve)[::16]),
            at=(790, 446),
            scale=size,
        )
        for size, paint in ((1.42, "#27345e"), (1.14, "#1f2a52"), (0.88, DEEP))
    )
    stars = (dot(x, y, rand(0.8, 2.2), None, GOLD) for x, y in rand((610, 150), (970, 330), (46, 2)))
    return "".join(
        [*rings, *stars, *(cloud(x, y, 1.2, STONE, x > 790) for x, y in ((640, 220), (950, 200), (760, 130)))]
    )


def doorway() -> str:
    opening = "110,470! 110,300 134,246 200,226 266,246 290,300 290,470!"
    return "".join(
        [
            poly([(110, 470), (290, 470), (640, 720), (130, 720)], fade((0, "#ffd9a0", 0.7), (0.8, AMBER, 0))),
            stroke(opening, 34, "#4f6294", press=(1, 1), shake=0.06),
            form(opening, fade((0, "#8a5a44", 1), (1, "#f6c890", 1)), 5),
            glow(236, 330, 170, 170, AMBER, 0.6),
            glow(210, 486, 90, 9, INK, 0.6),
            group(lin_standing(MOODS["afraid"]), at=(244, 284), scale=0.2, flip=True),
            group(smudge(), at=(262, 494), scale=0.42, flip=True),
        ]
    )


def coffin() -> str:
    panel = rect(548, 424, 484, 80, "#4f6294")
    return "".join(
        [
            glow(790, 566, 440, 40, INK, 0.8),
            facet([(490, 506), (1090, 506), (1130, 540), (450, 540)], "#7486b0", 3),
            board(450, 540, 680, 24, "#4f6294", 3),
            board(526, 404, 528, 118, fade((0, "#4f6294", 1), (0.3, MARBLE, 1), (1, "#6476a4", 1)), 4),
            panel,
            inside(
                panel,
                group(waves(530, 1060, 490, 520), opacity=0.4),
                *(cloud(x, 450, 1, "#c9d4ea", x > 790) for x in range(590, 1020, 80)),
            ),
            facet([(540, 352), (1040, 352), (1074, 388), (506, 388)], "#aebcdc", 3),
            board(506, 388, 568, 22, MARBLE, 4),
        ]
    )


def sleeping() -> str:
    """In portrait units, with his neck at the origin."""
    feet = (limb(f"{x},30 {x - 10},-10 {x - 22},-40", 40, SHELL, INK) for x in (-622, -650))
    return "".join(
        [
            form(
                "-10,40! 120,30 240,10! 250,70 256,126! 120,130 -10,128!",
                fade((0, CINNABAR, 1), (1, LACQUER, 1)),
                5,
                cloud(190, 104, 1.2),
            ),
            *feet,
            limb("-40,20 10,6", 66, emperor.SKIN),
            emperor.quilted(
                "-30,-50! -130,-84 -260,-76 -380,-54 -480,-70 -590,-36 -630,50 -626,170! "
                "-460,184 -300,170 -160,186 -14,172! -4,60",
                emperor.patch(-220, 0, 1.2, 10, "#b5483a"),
                emperor.patch(-470, 70, 1.1, -14, "#c9a45a"),
                emperor.patch(-320, 110, 0.9, 20, "#5b8f84"),
            ),
            emperor.hem("-44,-62 -16,10 -12,90 -22,176", 44),
            head_at(emperor.head(emperor.ASLEEP), 4, 14, 62),
        ]
    )


def tray() -> str:
    return "".join(
        [
            form(
                "-70,-8! 70,-8! 82,10! 76,16! -76,16! -82,10!", LACQUER, 2.4, stroke("-80,9 80,9", 2, GOLD, press=FLAT)
            ),
            form("-58,-30! 6,-30! -2,-8 -14,2! -38,2! -50,-8", rounded(OCHRE, "#fbe08a"), 2),
            dot(-26, -30, 32, 6) + dot(-26, -30, 30, 4.6, PAPER),
            smoke(-26, -32, 80),
            group(bun(), at=(40, -8), scale=0.55),
        ]
    )


def sleeper() -> str:
    return "".join(
        [
            rect(0, 0, 1280, 720, "#33436e"),
            group(
                masonry(-20, -12, 1320, 480, 34, DEEP, STONE, "#2f5a72"),
                vault(),
                paving((790, 300), 446, fade((0, "#56689a", 1), (1, "#232c50", 1)), DEEP, HAZE),
                *(
                    board(x, -20, w, 20 + foot, rounded(DEEP, "#4f6294"), 4)
                    + board(x - 12, foot - 10, w + 24, 26, "#3d4c7a", 3)
                    for x, w, foot in ((-24, 76, 620), (1216, 84, 620))
                ),
                fx="rough",
            ),
            mist((500, 450, 300, 26), (1140, 460, 220, 26), colour="#7f96c8"),
            gloom(DEEP, 0.75),
            group(doorway(), coffin(), fx="rough"),
            glow(960, 290, 260, 210, AMBER, 0.45),
            group(sleeping(), at=(900, 330), scale=0.56),
            group(
                group(shoe(0, 0, "#e9b648"), shoe(110, 14, "#e9b648"), at=(640, 524), scale=0.42),
                group(tray(), at=(930, 524), scale=0.85),
                stroke("1108,536 1110,400 1108,250 1090,226 1068,236", 6, "#2a1a1c", press=FLAT),
                dot(1108, 534, 20, 6, "#2a1a1c"),
                fx="rough",
            ),
            glow(1070, 268, 120, 120, "#ffd9a0", 0.6),
            lantern(1070, 264, 1),
        ]
    )


PICTURES = {"cgs/sleeper.jpg": Picture(sleeper, grain=True)}
