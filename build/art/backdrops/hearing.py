"""The Hall of Hearing: red pillars, and the judge's table before a sun rising from the sea."""

from build.art.brush import BONE, BOUGH, FLAT, stroke
from build.art.curves import rand
from build.art.ornaments import cloud, lantern, tassel
from build.art.palette import AMBER, CINNABAR, GOLD, INK, JADE, LACQUER, OCHRE, PAPER, SHELL
from build.art.picture import Picture
from build.art.surfaces import board, facet, gloom, lattice, paving, smoke
from build.art.svg import dot, fade, glow, group, inside, rect, shape, text

WOOD, BRONZE = "#4a2a26", "#56655a"


def waves(left: int, right: int, top: int, foot: int) -> str:
    crest = "".join(
        dot(0, 0, r, r * 0.8, colour)
        for r, colour in ((27, SHELL), (25, "#35506a"), (19, SHELL), (17.5, JADE), (11, SHELL), (9.5, "#7fa9a0"))
    )
    return "".join(
        group(crest, at=(x + 24 * (row % 2), y + rand(-2, 2)))
        for row, y in enumerate(range(top, foot, 13))
        for x in range(left, right, 48)
    )


def screen() -> str:
    silk = rect(462, 150, 356, 236, fade((0, "#d9a85a", 1), (0.6, "#f6dfa8", 1)))
    clouds = (cloud(x, y, 1.2, LACQUER, x < 640) for x, y in ((540, 196), (742, 190), (566, 252), (726, 250)))
    return (
        board(448, 138, 384, 262, WOOD)
        + silk
        + inside(
            silk, glow(640, 224, 130, 110, SHELL), dot(640, 222, 52, None, CINNABAR), *clouds, waves(440, 850, 302, 410)
        )
    )


def bench() -> str:
    """The dais, and the table with its seal, tally sticks and block."""
    steps = (
        board(420 - 22 * i, 404 + 15 * i, 440 + 44 * i, 15, fade((0, "#d8ccb4", 1), (1, "#7d7470", 1)), 2)
        for i in range(3)
    )
    return "".join(
        [
            stroke("596,330 600,282 640,274 680,282 684,330", 8, WOOD, press=FLAT),
            board(626, 276, 28, 56, WOOD),
            *steps,
            facet([(584, 404), (696, 404), (712, 449), (568, 449)], "#a52d25", 1.5),
            board(530, 336, 220, 70, fade((0, CINNABAR, 1), (1, LACQUER, 1))),
            rect(532, 338, 216, 15, GOLD),
            *(tassel(x, 352, 14, GOLD) for x in range(540, 745, 20)),
            cloud(626, 388, 0.8, flip=True),
            cloud(654, 388, 0.8),
            stroke("506,322 518,331 640,332 762,331 774,322", 10, "#2a1a1c", press=FLAT),
            *(stroke([(556, 312), (556 + lean, 284)], 4, LACQUER, press=FLAT) for lean in (-10, -2, 8)),
            board(546, 302, 20, 25, WOOD, 1.5),
            board(706, 304, 28, 23, GOLD, 1.5),
            dot(720, 301, 7, 5, GOLD),
        ]
    )


def pillar(x: float, foot: float, width: float) -> str:
    lacquer = fade((0, "#4a1622", 1), (0.45, "#a92c26", 1), (0.8, "#d9583a", 1), (1, LACQUER, 1), across=True)
    r = width / 2
    return "".join(
        [
            rect(x - r, foot, width, width * 2.6, fade((0, LACQUER, 0.5), (1, LACQUER, 0))),
            dot(x, foot, r * 1.5, r * 0.5),
            dot(x, foot - r * 0.16, r * 1.42, r * 0.5, "#a39a90"),
            board(x - r, -20, width, foot + 20 - r * 0.2, lacquer, width / 16, 0.3),
            board(x - r, foot - width * 0.75, width, width * 0.22, GOLD, 1.5),
        ]
    )


def beam(y: float, height: float) -> str:
    """Painted in jade and blue, with gilt clouds."""
    bays = (
        shape(
            f"{x},{y + height / 2}! {x + 16},{y + 4}! {x + 124},{y + 4}! {x + 140},{y + height / 2}! "
            f"{x + 124},{y + height - 4}! {x + 16},{y + height - 4}!",
            JADE,
        )
        + cloud(x + 56, y + height * 0.62, height / 46)
        + dot(x + 150, y + height / 2, height / 6, None, GOLD)
        for x in range(10, 1280, 160)
    )
    return board(-10, y, 1300, height, "#26344e", 3) + "".join(bays)


def censer(x: float, y: float) -> str:
    belly = "-30,-62! 30,-62! 26,-54! 34,-36 20,-20 -20,-20 -34,-36 -26,-54!"
    return group(
        glow(0, 2, 44, 8, INK, 0.6),
        *(stroke([(u, -26), (u * 1.3, -10), (u * 1.2, 2)], 8, "#2c3632", press=BOUGH) for u in (-18, 0, 18)),
        *(stroke([(u, -56), (u * 1.4, -64), (u * 1.3, -80)], 6, "#2c3632", press=FLAT) for u in (-26, 26)),
        shape(belly, fade((0, "#8a9478", 1), (1, BRONZE, 1), across=True)),
        stroke(belly, 2.6, press=BONE),
        stroke("-30,-42 0,-39 30,-42", 4, GOLD),
        smoke(0, -62, 190),
        at=(x, y),
    )


def placard(x: float, words: str) -> str:
    glyphs = (text(x, 262 + 44 * i, glyph, 38, INK, "middle", 1.2) for i, glyph in enumerate(words))
    return "".join(
        [board(x - 4, 320, 8, 130, WOOD), board(x - 22, 444, 44, 10, WOOD), board(x - 31, 204, 62, 124, LACQUER)]
    ) + "".join([board(x - 25, 222, 50, 100, PAPER, 1, 0.08), dot(x, 213, 5, None, GOLD), *glyphs])


def hall() -> str:
    daylight = fade((0, AMBER, 1), (1, "#fdeec4", 1))
    left = "".join(
        [
            *(
                lattice(x, 140, 56, 176, daylight, WOOD) + board(x, 334, 56, 58, "#7a3a2c", 1.6)
                for x in range(16, 430, 69)
            ),
            *(glow(x, 470, 34, 80, "#ffe0a0", 0.4) for x in range(44, 430, 69)),
        ]
    )
    colonnade = pillar(400, 440, 34) + pillar(236, 500, 52) + pillar(30, 620, 84)
    lamps = "".join(
        stroke([(x, 0), (x, y)], 2, press=FLAT) + glow(x, y, 70 * s, 70 * s, AMBER, 0.5) + lantern(x, y, s)
        for x, y, s in ((320, 136, 1.15), (138, 130, 1.6))
    )
    room = group(
        rect(-20, -20, 1320, 430, "#5a2c28"),
        paving((640, 270), 404, fade((0, "#9a8270", 1), (1, "#5a5058", 1)), INK, SHELL, OCHRE),
        left,
        group(left, at=(1280, 0), flip=True),
        beam(84, 34),
        facet([(568, 449), (712, 449), (850, 730), (430, 730)], fade((0, "#b3362a", 1), (1, LACQUER, 1))),
        *(stroke([(640 + 62 * side, 451), (640 + 186 * side, 730)], 4, GOLD, press=FLAT) for side in (-1, 1)),
        screen(),
        bench(),
        colonnade,
        group(colonnade, at=(1280, 0), flip=True),
        lamps,
        group(lamps, at=(1280, 0), flip=True),
        beam(-6, 52),
        board(494, 52, 292, 80, GOLD, 3),
        board(502, 60, 276, 64, "#1d2236", 1),
        fx="rough",
    )
    motto = (text(736 - 64 * i, 110, glyph, 50, "#f0cd7c", "middle", 1.4) for i, glyph in enumerate("明鏡高懸"))
    # Lamplit incense where the speakers stand, so that a black hat shows against it.
    haze = (glow(x, 190, 300, 290, "#f6c890", 0.36) for x in (270, 1010))
    floor = group(placard(322, "迴避"), placard(958, "肅靜"), censer(446, 504), censer(834, 504))
    return "".join([room, *motto, floor, glow(640, 260, 420, 260, "#ffd9a0", 0.16), gloom("#2a1420", 0.5), *haze])


PICTURES = {"backdrops/hall.jpg": Picture(hall, grain=True)}
