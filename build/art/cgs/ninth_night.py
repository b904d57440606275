"""The Emperor at Wen's desk, holding one hand still with the other."""

from build.art.backdrops.archive import DARK_WOOD, WOOD, bookcase, books, brazier
from build.art.backdrops.gate import HAZE, NIGHT, STONE
from build.art.brush import NAIL, stroke
from build.art.cgs.figures import cloth, fist, limb
from build.art.curves import rand
from build.art.halls import hall
from build.art.palette import AMBER, CINNABAR, GOLD, INK, LACQUER, OCHRE, SHELL, SLATE
from build.art.picture import Picture
from build.art.portraits import emperor
from build.art.portraits.face import LINE, Mood, head_at
from build.art.scenery import mist, peak
from build.art.surfaces import board, facet, form, gloom, rounded, writing
from build.art.svg import dot, fade, glow, group, inside, poly, rect

INTENT = Mood((-7, -5, 2), (-3.4, 6), -6, 2, 0, 0.5, -13)


def window() -> str:
    sky = dot(300, 216, 164, None, fade((0, NIGHT, 1), (0.8, "#56638a", 1)))
    tower = poly([(238, 214), (282, 214), (292, 390), (228, 390)], "#1d2236") + hall(
        260, 192, 90, 2, 0.46, "#151827", False
    )
    outside = (
        *(dot(x, y, rand(0.6, 1.6), None, SHELL) for x, y in rand((140, 50), (460, 240), (50, 2))),
        peak(390, 370, 280, 150, "#2a3352", 0.9, 8, STONE),
        tower,
        glow(260, 203, 44, 44, AMBER, 0.8),
        rect(255, 197, 10, 12, "#fff3c4"),
        mist((300, 330, 220, 26), colour=HAZE),
        *(hall(x, 356, 130, 1, 0.5, "#1d2236", False) for x in (200, 370)),
    )
    return dot(300, 216, 182) + dot(300, 216, 178, None, WOOD) + dot(300, 216, 167) + sky + inside(sky, *outside)


def arms() -> str:
    """In portrait units."""
    skin, silk = emperor.SKIN, emperor.yellow()
    grip = (limb(f"{x + 12},528 {x + 2},506 {x},{484 + abs(x - 140) / 4}", 11.5, skin) for x in (166, 153, 140, 127))
    shakes = ("28,462 22,478 27,494", "14,466 9,478 13,490", "44,404 40,418 44,432", "86,400 91,414 88,428")
    return "".join(
        [
            limb("66,378 62,548", 8, "#b98a4e", INK),
            stroke("62,546 61,570 54,598", 17, fade((0, SHELL, 1), (0.5, INK, 1)), press=(0.6, 1, 0.7, 0.03)),
            limb("130,490 210,500", 31, skin),
            group(fist(skin), at=(66, 482), turn=4),
            cloth("184,470! 250,486 290,540 270,584 186,560! 178,514", silk, OCHRE, "214,490 226,524 220,560"),
            form("132,522 170,512 204,534 250,548! 240,584! 186,568 148,552", skin, 2.2, ink=LINE),
            *grip,
            form("134,526 176,516 200,540 180,560 150,550", skin, 0),
            cloth(
                "224,526! 310,540 400,520 440,560 410,612 300,620 208,606! 210,564",
                silk,
                OCHRE,
                "270,540 280,574 272,612",
                "340,542 356,572 350,610",
            ),
            emperor.quilted("420,470 490,470 540,540 540,620! 390,626! 372,560 384,504"),
            emperor.hem("416,470 380,520 374,570 392,624", 26),
            *(stroke(s, 2.6, SHELL, 0.8) for s in shakes),
        ]
    )


def desk() -> str:
    return "".join(
        [
            facet([(250, 476), (1010, 476), (1090, 590), (150, 590)], fade((0, "#b98450", 1), (1, "#7a4f34", 1)), 4),
            board(150, 590, 940, 40, WOOD, 4),
            *(board(x, 630, 44, 100, DARK_WOOD) for x in (190, 1006)),
            facet([(400, 488), (760, 488), (776, 562), (370, 562)], "#f6d878", 2, 0.06),
            *(limb(roller, 12, LACQUER, INK) for roller in ("400,484 366,566", "762,484 780,566")),
            group(writing(0, 0, 6, 5, 19), at=(716, 503), scale=(1, 0.5)),
            stroke("556,512 548,515 560,519 546,523", 3, press=NAIL),
            form("268,496! 328,496! 322,516! 254,516!", SLATE, 2.4, dot(292, 505, 22, 6)),
            board(986, 534, 40, 32, rounded("#56655a", "#a39a70")),
            dot(1006, 528, 13, 10, GOLD),
            group(books(0, 0, 3), at=(262, 574), scale=1.4),
            stroke("340,492 340,440", 26, "#56655a", press=(1, 0.25, 0.25, 0.3, 0.9)),
            board(333, 404, 14, 38, CINNABAR, 1.4, 0),
        ]
    )


def ninth_night() -> str:
    at, size = (506, 4), 0.86
    return "".join(
        [
            rect(0, 0, 1280, 720, "#3a3248"),
            group(
                rect(-20, 500, 1320, 240, "#2a2028"),
                group(bookcase(0, ("bsbbs", "sbbsb", "bbsbs", "sbsbb", "bsbsb")), at=(780, -50), scale=1.25),
                board(520, -10, 34, 520, "#4a1c22", 3),
                fx="rough",
            ),
            rect(0, 0, 1280, 720, NIGHT, 0.5),
            group(window(), fx="rough"),
            glow(780, 330, 380, 340, AMBER, 0.42),
            group(emperor.body(), head_at(emperor.head(INTENT), 306, 356, INTENT.tilt), at=at, scale=size),
            rect(200, 590, 840, 130, "#20181e"),
            group(desk(), fx="rough"),
            group(arms(), at=at, scale=size),
            gloom(NIGHT, 0.75),
            glow(1150, 470, 260, 240, "#e8783f", 0.5),
            group(group(brazier(0, 0), at=(1180, 570), scale=1.25), fx="rough"),
            glow(340, 390, 130, 130, AMBER, 0.55),
            form("341,370! 348,394 340,404 332,394", "#fff3c4", 1.4, ink=AMBER),
            glow(580, 470, 300, 170, "#ffd9a0", 0.16),
        ]
    )


PICTURES = {"cgs/ninth_night.jpg": Picture(ninth_night, grain=True)}
