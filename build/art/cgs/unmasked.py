"""Smudge sits on the forger's foot, and the tray tips."""

from build.art.backdrops.hearing import hall
from build.art.brush import FLAT, NAIL, splatter, stroke
from build.art.cgs.figures import cloth, palm, shoe
from build.art.curves import rand
from build.art.palette import CINNABAR, GOLD, INK, JADE, PAPER, SHELL, SLATE
from build.art.picture import Picture
from build.art.portraits import huo, luo, pei, shen
from build.art.portraits.dress import lapels, neck, repeat, sleeves
from build.art.portraits.face import LINE, MOODS, ROUGE, Eyes, ear, eyes, head_at, mouth
from build.art.smudge import smudge
from build.art.surfaces import facet, form, gloom, rounded
from build.art.svg import dot, glow, group, rect

AGHAST = MOODS["afraid"]


def steward() -> str:
    """In portrait units; the feet are at y = 960."""
    silk, shade = luo.saffron(), "#9a5a26"
    coins = repeat(luo.coin(), 70, 54)
    arm = group(palm(luo.SKIN), at=(592, 384), turn=18, scale=1.15) + cloth(
        "420,390! 490,430! 540,372! 640,404! 630,520 570,610 470,580!",
        silk,
        shade,
        "500,440 520,500 510,570",
        pattern=stroke("530,378 646,414", 40, JADE, press=(1, 1)),
    )
    return "".join(
        [
            group(shoe(0, 0), at=(146, 956), scale=(1.45, 1.15)),
            group(shoe(0, 0), at=(430, 930), turn=-24, flip=True),
            arm,
            group(arm, at=(640, 30), flip=True),
            cloth(
                "262,366! 190,410 140,520 112,660 128,800 150,920! "
                "320,936 500,900! 516,790 526,650 496,500 446,390 376,336!",
                silk,
                shade,
                "220,730 214,820 226,920",
                "330,740 336,830 330,926",
                "440,720 448,810 436,900",
                pattern=coins
                + stroke("140,912 320,928 510,892", 30, JADE, press=(1, 1))
                + stroke("104,660 310,712 534,650", 40, "#35625b", press=(1, 1)),
            ),
            form("284,690! 336,690! 336,732! 284,732!", GOLD),
            neck(258, 374, luo.SKIN),
            form("240,490! 276,520! 220,590 190,676! 146,662! 180,570", JADE),
            group(lapels(JADE), at=(-106, 4), scale=(1.34, 1)),
            head_at(luo.head(AGHAST._replace(gape=11, gaze=-4)), 315, 350, 5, 1.08),
        ]
    )


def minister(silk: str, beard: str) -> str:
    """In portrait units, with his sleeves clutched to his chest."""
    skin = "#f0d2ac"
    whiskers = stroke("266,304 290,312 300,346", 8, beard, press=NAIL) + stroke(
        "258,304 240,312 232,344", 7, beard, press=NAIL
    )
    head = "".join(
        [
            form(
                "236,170 224,230 222,290 244,346 276,360 326,340 364,290 366,190",
                skin,
                2.6,
                glow(316, 290, 34, 24, ROUGE, 0.3),
                ink=LINE,
            ),
            ear(366, 266, skin),
            eyes(Eyes((284, 248), (255, 248), (0.85, 0.9), 8, brow_width=6, brow_colour=beard), AGHAST),
            stroke("262,256 248,286 262,296 276,292", 2.4, LINE),
            mouth(266, 320, 15, AGHAST),
            whiskers,
            stroke("270,350 268,390 260,440", 30, beard, press=NAIL),
            pei.hat(),
        ]
    )
    gown = cloth(
        "284,360! 200,420 160,600 130,1080! 520,1080! 490,600 450,410 356,336!", silk, INK, "300,760 296,900 300,1060"
    )
    feet = glow(320, 1110, 300, 44, INK, 0.8) + shoe(230, 1096) + shoe(400, 1096)
    return (
        feet
        + gown
        + neck(288, 350, skin)
        + lapels(PAPER)
        + sleeves(250, 520, (150, 480), silk, SLATE, PAPER)
        + head_at(head, 315, 350, 6)
    )


def seal() -> str:
    """The second Inner Seal, showing its red face."""
    bronze = rounded("#7a5a24", "#eec873")
    face = facet([(-26, 8), (26, 8), (36, 32), (-16, 32)], CINNABAR, 2.4, 0)
    return "".join(
        [
            form("-14,-18! -16,-36 -2,-48 14,-38 14,-18!", bronze, 2.6, dot(0, -30, 5)),
            facet([(26, -20), (36, 2), (36, 32), (26, 8)], "#7a5a24", 2.4, 0),
            facet([(-26, -20), (26, -20), (26, 8), (-26, 8)], bronze, 2.6, 0),
            face,
            *(
                stroke(cut, 2, SHELL, press=FLAT)
                for cut in (
                    "-20,12 24,12! 31,28! -13,28! -20,12",
                    "-12,17 22,17",
                    "-9,23 24,23",
                    "-3,13 2,27",
                    "11,13 16,27",
                )
            ),
        ]
    )


def spill() -> str:
    tray = form(
        "-84,0 -50,-22 50,-22 84,0 50,26 -50,26", "#2a1a1c", 3, dot(0, -2, 76, 19, GOLD), dot(0, -2, 72, 16, CINNABAR)
    )
    cup = form("-16,-12! 16,-12! 11,6 6,12! -6,12! -11,6", "#dfe4e2", 1.8, stroke("-16,-5 16,-5", 3, "#35508a"))
    rays = (
        group(stroke("0,-58 0,-92", 5, "#fff3c4"), turn=a + rand(-6, 6), scale=rand(0.85, 1.15))
        for a in range(0, 360, 30)
    )
    flights = ("470,350 440,300 432,250", "420,420 390,396 372,366")
    buns = ((412, 244, -30), (372, 326, 50), (440, 510, 140), (556, 96, 24))
    return "".join(
        [
            *(stroke(f, 3.4, SHELL, 0.8) for f in flights),
            group(tray, at=(456, 400), turn=-42),
            *(group(luo.bun(), at=(x, y), turn=a, scale=0.62) for x, y, a in buns),
            group(cup, at=(456, 300), turn=-70),
            splatter(430, 290, 10, 12, 3, "#e6cfae"),
            glow(440, 136, 110, 110, "#fff3c4", 0.85),
            group(*rays, seal(), at=(440, 140), turn=-22, scale=0.9),
        ]
    )


def unmasked() -> str:
    crowd = "".join(
        group(
            group(minister(silk, beard), at=(-320, -1080)),
            at=(640 + side * reach, foot),
            scale=size,
            turn=side * lean,
            flip=side < 0,
        )
        for side, reach, foot, size, lean, silk, beard in (
            (1, 262, 500, 0.3, 8, "#35625b", "#9a9ca8"),
            (1, 350, 540, 0.36, 9, "#5a3c66", INK),
            (-1, 284, 496, 0.3, 8, "#40567a", INK),
            (-1, 372, 550, 0.37, 9, "#35625b", "#9a9ca8"),
        )
    )
    lady = shen.body() + head_at(shen.head(AGHAST), 315, 346, 4)
    captain = huo.body() + head_at(huo.head(AGHAST), 315, 346, 4)
    return "".join(
        [
            hall(),
            rect(0, 0, 1280, 720, "#3a1018", 0.42),
            crowd,
            gloom("#2a1420", 0.45),
            glow(650, 320, 330, 330, "#ffd9a0", 0.5),
            # Raised, so that the foot stays above the dialogue box as the picture zooms.
            group(
                glow(660, 556, 190, 22, INK, 0.7),
                group(steward(), at=(492, 16), scale=0.55, turn=1),
                group(smudge("joyful"), at=(600, 534), scale=0.8, flip=True),
                spill(),
                at=(52, 4),
                scale=0.92,
            ),
            group(lady, at=(960, 196), scale=0.66, turn=7),
            group(captain, at=(256, 200), scale=0.66, turn=-7, flip=True),
        ]
    )


PICTURES = {"cgs/unmasked.jpg": Picture(unmasked, grain=True)}
