"""Wen's cell: straw, a poem on the wall, and one barred shaft of daylight."""

from build.art.brush import BONE, FLAT, dry, stroke
from build.art.curves import pick, rand, rng
from build.art.palette import AMBER, GOLD, INK, MIST, OCHRE, SHELL, SLATE
from build.art.picture import Picture
from build.art.scenery import plum
from build.art.surfaces import board, facet, gloom, masonry, paving
from build.art.svg import dot, fade, glow, group, inside, poly, rect, shape, text

DUSK, DAYLIGHT, TIMBER = "#1b1f2c", "#fdeec4", "#3d302e"
POEM = ("墨可洗", "字可焚", "心不可改")


def window() -> str:
    sky = rect(326, 70, 164, 116, fade((0, "#cfdbe0", 1), (1, DAYLIGHT, 1)))
    return "".join(
        [
            board(306, 52, 204, 158, "#7d8288", 4),
            facet([(326, 186), (490, 186), (510, 210), (306, 210)], "#d8ccb4"),
            sky,
            inside(sky, plum([("320,160 380,128! 420,134! 484,92", 6), ("380,128 400,96! 396,76", 4)])),
            *(board(x, 68, 9, 122, DUSK, 1.5, 0) for x in (353, 387, 421, 455)),
        ]
    )


def daylight() -> str:
    """Each gap between the bars throws its own ray, and its own patch on the floor."""
    ray = fade((0, DAYLIGHT, 0.42), (1, DAYLIGHT, 0.1))
    marks = []
    for i in range(5):
        top, foot = 328 + 34 * i, 560 + 58 * i
        marks.append(poly([(top, 110), (top + 25, 80), (foot + 90, 556), (foot + 48, 556), (top, 186)], ray, 0.75))
        marks.append(poly([(foot, 478), (foot + 40, 478), (foot + 104, 562), (foot + 58, 562)], DAYLIGHT, 0.6))
    motes = (
        dot(400 + 340 * t + rand(-60, 60), 150 + 360 * t, rand(0.6, 1.7), None, SHELL, 0.7) for t in rand(0, 1, 60)
    )
    return glow(408, 130, 230, 190, DAYLIGHT, 0.3) + group(*marks, fx="bleed") + "".join(motes)


def straw(x: float, y: float, spread: float, count: int) -> str:
    stalks = []
    for _ in range(count):
        u, v, run = rng.normal(x, spread), rng.normal(y, spread / 8), rand(-34, 34)
        colour = pick(GOLD, OCHRE, "#d8c08a", "#5a4632")
        stalks.append(stroke([(u, v), (u + run / 2, v - rand(0, 7)), (u + run, v + rand(-8, 5))], 1.9, colour, 0.85))
    return "".join(stalks)


def pallet() -> str:
    quilt = "176,474 186,446 240,438 300,446 308,476 244,484"
    return "".join(
        [
            glow(300, 512, 250, 44, INK, 0.7),
            straw(300, 502, 92, 420),
            facet([(190, 464), (440, 464), (420, 516), (130, 516)], "#a8905e", 2, 0.35),
            *(stroke([(190 + 25 * i, 465), (130 + 29 * i, 515)], 1.2, TIMBER, 0.6) for i in range(1, 10)),
            shape(quilt, fade((0, "#7f8aa6", 1), (1, SLATE, 1))),
            stroke(quilt + " 176,474", 3.4, press=BONE),
            stroke("184,462 240,466 304,460", 2.6),
            straw(280, 524, 80, 90),
        ]
    )


def table() -> str:
    """A low one, with a bowl of water for ink and a lamp."""
    return "".join(
        [
            glow(950, 508, 130, 18, INK, 0.7),
            *(board(x, 462, 12, 44, TIMBER) for x in (872, 1018)),
            facet([(868, 440), (1014, 440), (1046, 458), (856, 458)], "#8a6a48"),
            board(856, 458, 190, 10, TIMBER),
            shape("884,428! 928,428! 920,444 912,449! 900,449! 892,444", "#c5cdd0"),
            dot(906, 428, 22, 4.5, SLATE),
            stroke("986,450 986,414", 8, press=(1, 0.4, 0.5)),
            shape("970,410! 1002,410! 986,419", INK),
            glow(986, 396, 130, 120, AMBER, 0.5),
            shape("987,382! 992,402 986,410 980,402", "#fff3c4"),
        ]
    )


def chain(x: float, y: float, links: int) -> str:
    link = stroke("0,-9 5,0 0,9 -5,0 0,-9 3,-6", 2.8, press=FLAT)
    return dot(x, y - 8, 8) + "".join(group(link, at=(x, y + 13 * i), scale=(1 - i % 2 * 0.6, 1)) for i in range(links))


def cell() -> str:
    poem = (
        text(800 - 52 * column, 130 + 46 * row, glyph, 40, INK, "middle", 0.9)
        for column, line in enumerate(POEM)
        for row, glyph in enumerate(line)
    )
    days = (stroke([(x, 316), (x + rand(-3, 3), 348)], 2.4, SHELL, 0.7) for x in (250, 262, 274))
    damp = (
        dry([(x, -10), (x + 4, rand(140, 400))], rand(30, 80), DUSK, 0.3, dryness=0.9, hair=3)
        for x in rand(0, 1280, 14)
    )
    bars = (
        board(x, -20, 34, 760, fade((0, DUSK, 1), (1, TIMBER, 1), across=True), 4, 0.5) for x in (-8, 66, 1180, 1254)
    )
    return "".join(
        [
            rect(0, 0, 1280, 720, "#6a7380"),
            glow(680, 230, 460, 280, "#bdb9aa", 0.85),
            group(
                masonry(-20, -12, 1320, 440, 46, SLATE, MIST, "#7d7a70", "#56655a"),
                *damp,
                paving((640, 230), 448, fade((0, "#44485a", 1), (1, "#6a6668", 1)), INK, MIST),
                rect(-20, 370, 1320, 80, fade((0, DUSK, 0), (1, DUSK, 0.55))),
                dry("-20,448 640,450 1500,448", 9, press=FLAT),
                window(),
                *days,
                chain(186, 180, 11),
                straw(620, 540, 200, 70),
                pallet(),
                fx="rough",
            ),
            group(*poem, fx="stamp", opacity=0.72),
            gloom(DUSK, 0.85),
            daylight(),
            group(table(), *bars, *(board(x, 96, 140, 30, TIMBER, 4, 0.5) for x in (-20, 1160)), fx="rough"),
        ]
    )


PICTURES = {"backdrops/cell.jpg": Picture(cell, grain=True)}
