"""Morning on the archive steps, with the books out to air."""

from build.art.backdrops.archive import BINDINGS, books
from build.art.brush import BONE, FLAT, stroke
from build.art.cgs.figures import LIN_SHADE, LIN_SKIN, curled_up, lin, seated, teal
from build.art.curves import pick, rand
from build.art.halls import hall
from build.art.ornaments import cloud
from build.art.palette import AMBER, CINNABAR, GOLD, LACQUER, OCHRE, SHELL, SLATE
from build.art.picture import Picture
from build.art.portraits import wen
from build.art.portraits.face import LINE, Mood, head_at
from build.art.scenery import mist, peak, plum, willow
from build.art.surfaces import board, facet, form, gloom, lattice, rounded, writing
from build.art.svg import dot, fade, glow, group, rect, shape


def half_bun() -> str:
    pleats = (stroke(f"-8,-32 {u * 0.7},-20 {u},-4", 1.8, OCHRE) for u in (10, 26))
    return form(
        "-12,-36! 18,-26 38,2 32,28 -22,30! -18,16! -25,6! -17,-6! -22,-18!",
        SHELL,
        2.6,
        *pleats,
        dot(-8, -33, 6, 4, CINNABAR),
        shape("-28,-14 -12,-10! -13,0! -7,8! -14,20 -28,18", "#7a4a26"),
        ink=LINE,
    )


def open_book(x: float, y: float, size: float) -> str:
    leaf = form("0,-30! 20,-36 44,-32! 50,28! 24,24 0,30!", SHELL, 1.8) + writing(36, -20, 3, 5, 8.5)
    cover = facet([(-49, -30), (49, -30), (56, 37), (-56, 37)], pick(*BINDINGS), 1.8, 0)
    return group(group(cover, leaf, group(leaf, flip=True), turn=rand(-9, 9)), at=(x, y), scale=(size, size * 0.46))


def porch() -> str:
    daylight = fade((0, "#e9cf9c", 1), (1, SHELL, 1))
    doors = (
        board(x, -10, 110, 350, "#9a4a34")
        + lattice(x + 16, 30, 78, 190, daylight, "#7a3a2c")
        + board(x + 14, 246, 82, 70, "#b5603e", 1.6)
        + cloud(x + 42, 288, 0.8)
        for x in range(740, 1290, 110)
    )
    return "".join(
        [
            *doors,
            *(
                board(x, -10, 48, 366, rounded(LACQUER, "#d9583a"), 3) + board(x - 8, 348, 64, 16, "#b9b4ac")
                for x in (700, 1130)
            ),
        ]
    )


def steps() -> str:
    return "".join(
        board(-20, y, 1320, tread, "#f0e4cc", 2, 0.06)
        + board(-20, y + tread, 1320, 38, fade((0, "#a9a09c", 1), (1, "#cfc4b4", 1)), 2.4, 0.14)
        + "".join(stroke([(x, y + tread), (x, y + tread + 38)], 2, SLATE, 0.6, BONE) for x in rand(0, 1280, 5))
        for y, tread in ((338, 84), (460, 52), (550, 56), (644, 60))
    )


def spring() -> str:
    scroll = facet([(870, 464), (1190, 464), (1204, 510), (860, 510)], SHELL, 2, 0) + group(
        writing(0, 0, 20, 6, 11), at=(1178, 472), scale=(1, 0.46)
    )
    rollers = "".join(stroke(r, 11, LACQUER, press=FLAT) for r in ("870,458 858,516", "1190,458 1206,516"))
    laid_out = (
        (70, 372),
        (190, 396),
        (300, 366),
        (90, 486),
        (226, 488),
        (930, 372),
        (1080, 368),
        (1216, 392),
        (150, 578),
        (300, 580),
        (900, 578),
        (1110, 580),
    )
    teacher = seated(
        head_at(wen.head(Mood((-3, -9, -2), (-5.5, 2), -2, -5, 0, 0.5, 0)), 315, 354, -4, 1.18),
        wen.SKIN,
        wen.keepers_silk(),
        wen.DEEP_TEAL,
        GOLD,
        half_bun(),
    )
    pupil = seated(
        head_at(lin(Mood((-2, -8, -3), (-9, 3.5), -2, -6, 5, 0.5, 0)), 315, 366, 4, 1.24),
        LIN_SKIN,
        teal(),
        LIN_SHADE,
        SHELL,
        half_bun(),
    )
    petals = (
        group(dot(0, 0, 4.6, 2.6, pick("#ee9580", "#f6c4b4", "#dc6a55")), at=p, turn=rand(0, 180))
        for p in rand((0, 60), (1280, 700), (70, 2))
    )
    boughs: list[tuple[str, float]] = [
        ("-20,90 70,60! 150,76! 250,36! 330,46", 26),
        ("320,45 400,22! 480,44! 570,20! 650,40", 8),
        ("150,76 196,128! 270,140! 310,180", 7),
        ("70,62 90,140! 60,190! 84,236", 7),
        ("250,38 310,92! 372,100", 6),
        ("90,140 150,176! 166,214", 5),
        ("120,68 160,20! 230,6", 6),
        ("570,20 660,6! 760,36! 840,22", 5),
    ]
    return "".join(
        [
            rect(0, 0, 1280, 720, SHELL),
            group(
                rect(-20, -20, 800, 380, fade((0, "#9cc4d0", 0.8), (0.6, "#f6dfa8", 0.7), (1, AMBER, 0.6))),
                *(
                    peak(x, 350, w, h, "#5f8f94", 0.6, 8)
                    for x, w, h in ((110, 340, 170), (330, 300, 130), (620, 320, 190))
                ),
                fx="wash",
            ),
            glow(200, 250, 300, 200, "#fff3c4", 0.7),
            group(hall(230, 304, 150, 2, 0.46, "#8a94a8", False), willow(60, 350, 1, "#7fb070"), fx="rough"),
            mist((340, 336, 420, 22), colour=SHELL),
            group(
                steps(),
                porch(),
                *(open_book(x, y, 0.6 + y / 1200) for x, y in laid_out),
                books(380, 400, 4),
                scroll,
                rollers,
                fx="rough",
            ),
            plum(boughs),
            *petals,
            group(pupil, at=(654, 68), scale=0.5, flip=True),
            group(teacher, at=(618, 58), scale=0.51),
            group(curled_up("asleep"), at=(1030, 490), scale=0.92),
            glow(300, 200, 620, 420, "#ffe9b0", 0.18),
            gloom("#a9603a", 0.16),
        ]
    )


PICTURES = {"cgs/spring.jpg": Picture(spring, grain=True)}
