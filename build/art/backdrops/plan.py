"""The palace from above, as a painted plan. No dialogue box covers it."""

from build.art.backdrops.gate import gatehouse
from build.art.backdrops.tower import bell
from build.art.brush import BOUGH, FLAT, NAIL, dry, stroke
from build.art.curves import rand, rng, spline
from build.art.halls import bridge, hall, house, pavilion, roof
from build.art.ornaments import cloud
from build.art.palette import AMBER, CINNABAR, GOLD, INK, JADE, LACQUER, MIST, OCHRE, PAPER, SHELL, SLATE
from build.art.picture import Picture
from build.art.scenery import bamboo, blossom, mist, peak, pine, willow
from build.art.surfaces import board, masonry, smoke
from build.art.svg import dot, fade, glow, group, inside, poly, rect, shape

TILE, PATH = "#2c3144", "#fbf1d8"
CORNERS = ((150, 150), (1130, 150), (1220, 630), (60, 630))


def wall(a: tuple[float, float], b: tuple[float, float], height: float) -> str:
    face = poly([a, b, (b[0], b[1] - height), (a[0], a[1] - height)], fade((0, LACQUER, 1), (1, "#c25a44", 1)))
    coping = [(x, y - height) for x, y in (a, b)]
    return face + stroke(coping, 8, TILE, press=(1, 1), shake=0.1) + stroke([a, b], 2, LACQUER, press=FLAT)


def grounds() -> str:
    lake = "790,262 850,212 980,196 1086,226 1100,300 1010,338 880,332"
    walks = (
        "640,630 640,340",
        "640,470 500,474 390,540 300,552 270,516",
        "640,470 780,474 880,534 964,546 993,512",
        "560,370 420,366 330,352 304,300",
        "720,370 780,354 818,316",
    )
    ripples = (
        stroke([(x, y), (x + 12, y - 2), (x + 28, y)], 1.5, SHELL, 0.8)
        for x, y in rand((850, 222), (1050, 322), (26, 2))
    )
    return "".join(
        [
            group(
                poly(CORNERS, "#c2b384", 0.6),
                *(dot(x, y, 170, 80, JADE, 0.25) for x, y in ((300, 260), (960, 280), (330, 470))),
                fx="wash",
            ),
            *(stroke(walk, 29, OCHRE, 0.5, FLAT, 0.05) for walk in walks),
            *(stroke(walk, 25, PATH, 1, FLAT, 0.05) for walk in walks),
            poly([(500, 300), (780, 300), (796, 410), (484, 410)], PATH),
            group(masonry(520, 340, 220, 66, 11, OCHRE, PAPER), opacity=0.4),
            group(shape(lake, fade((0, "#5f8f94", 0.9), (1, "#86b0a8", 0.9))), fx="wash"),
            dry(spline(lake, closed=True), 5, SLATE, 0.8, FLAT),
            *ripples,
        ]
    )


def hearing_hall() -> str:
    terraces = (board(-126 - 12 * i, 12 * i - 12, 252 + 24 * i, 12, SHELL, 1.4, 0.1) for i in range(3))
    stair = (board(-20, v, 40, 6, "#b3362a", 1, 0) for v in range(-12, 24, 6))
    return group(hall(0, -48, 160, 2, 0.84, "#9a6a24"), *terraces, *stair, at=(640, 316))


def cells() -> str:
    block = rect(-84, -52, 168, 52, "#7d8288")
    slits = (
        rect(x, -38, 22, 15, INK) + rect(x + 6, -38, 2, 15, MIST) + rect(x + 14, -38, 2, 15, MIST) for x in (-66, 44)
    )
    stakes = (stroke([(x, 22), (x, -2)], 5, "#3d302e", press=NAIL) for x in range(-108, 110, 9) if x < -16)
    return group(
        board(60, -104, 34, 104, "#6a7380"),
        rect(70, -94, 14, 12, AMBER),
        group(roof(0, 52, 36, 10, INK), at=(77, -102), scale=0.6),
        block,
        inside(block, masonry(-84, -52, 168, 52, 13, SLATE, MIST)),
        *slits,
        board(-14, -34, 28, 34, INK),
        roof(-50, 94, 30, 66, INK),
        *stakes,
        at=(270, 520),
    )


def kitchen() -> str:
    jars = (
        dot(x, y, 8, 10, "#7a4a26") + rect(x - 5, y - 13, 10, 5, CINNABAR) for x, y in ((100, 8), (116, 2), (112, 20))
    )
    return group(
        smoke(36, -104, 90, SLATE),
        board(28, -108, 16, 44, "#a39a90"),
        house(76, -40, 36, 0.8, SLATE),
        house(-6, 0, 62, 1.1, "#5a4632"),
        *jars,
        at=(1000, 516),
    )


def bell_tower() -> str:
    base = poly([(-19, -56), (19, -56), (28, 0), (-28, 0)], "#b9b4ac")
    return group(
        base,
        inside(base, masonry(-30, -56, 60, 56, 9, SLATE, SHELL)),
        stroke("-19,-56 -28,0! 28,0! 19,-56", 2, TILE, press=FLAT),
        shape("-7,0! -7,-14 0,-21 7,-14 7,0!", INK),
        rect(-20, -94, 40, 36, "#f6dfa8"),
        group(bell(), at=(0, -90), scale=0.09),
        *(stroke([(x, -94), (x, -58)], 4, LACQUER, press=FLAT) for x in (-20, 20)),
        board(-27, -60, 54, 6, LACQUER, 1.2, 0),
        group(roof(0, 62, 52, 4, TILE), dot(0, -66, 6, 8, GOLD), at=(0, -92), scale=0.6),
        at=(465, 462),
    )


def bedchamber() -> str:
    """Shut up behind a wall of its own, against the north wall."""
    return "".join(
        [
            poly([(728, 152), (852, 152), (858, 200), (724, 200)], PATH),
            hall(790, 146, 100, 1, 0.56, "#6a4420"),
            wall((728, 152), (724, 200), 14),
            wall((852, 152), (858, 200), 14),
            wall((724, 200), (858, 200), 15),
            board(781, 183, 18, 17, INK, 1, 0),
            group(roof(0, 50, 30, 26, "#9a6a24"), at=(790, 184), scale=0.42),
        ]
    )


def orchard(x: float, y: float) -> str:
    flowers = (blossom(x + rng.normal(0, 11), y - 32 + rng.normal(0, 7), 3) for _ in range(16))
    return (
        glow(x, y - 32, 36, 26, "#ee9580", 0.7)
        + stroke([(x, y), (x - 3, y - 16), (x + 4, y - 34)], 5, press=BOUGH)
        + "".join(flowers)
    )


def plan() -> str:
    hills = ((60, 300, 150), (240, 260, 110), (430, 300, 80), (760, 320, 96), (980, 260, 120), (1200, 320, 156))
    north_west, north_east, south_east, south_west = CORNERS
    pines = (
        (440, 240),
        (478, 216),
        (160, 420),
        (420, 580),
        (460, 596),
        (1130, 430),
        (850, 604),
        (1150, 590),
    )
    return "".join(
        [
            rect(0, 0, 1280, 720, PAPER),
            group(
                rect(-20, -20, 1320, 170, fade((0, AMBER, 0.6), (1, AMBER, 0))),
                *(peak(x, 170, w, h, "#3f6a72", 0.85, 12) for x, w, h in hills),
                fx="wash",
            ),
            grounds(),
            group(stroke("-20,680 300,672 640,678 1000,670 1300,680", 44, "#5f8f94", 0.7, FLAT), fx="wash"),
            group(
                wall(north_west, north_east, 18),
                wall(north_west, south_west, 22),
                wall(north_east, south_east, 22),
                *(hall(x, y - 36, 60, 1, 0.5, TILE) for x, y in (north_west, north_east)),
                *(
                    group(bamboo(0, 0, 200, rand(-30, 30), JADE), at=(x, 290), scale=0.45)
                    for x in (196, 214, 232, 384, 402)
                ),
                hall(304, 270, 92, 3, 0.72, "#2f5a52", taper=0.84),
                bedchamber(),
                hearing_hall(),
                dot(968, 280, 66, 20, "#b9b48c"),
                pavilion(968, 270, 0.86, "#35506a"),
                group(bridge(0, 0, 0.5), at=(868, 304), turn=-14),
                willow(1084, 250, 0.66),
                willow(1060, 366, 0.56),
                *(pine(x, y, 0.56, "#26443e") for x, y in pines),
                *(orchard(x, y) for x, y in ((560, 452), (742, 452), (900, 400), (850, 420), (540, 560), (770, 566))),
                cells(),
                bell_tower(),
                kitchen(),
                wall(south_west, south_east, 24),
                *(hall(x, y - 44, 60, 1, 0.62, TILE) for x, y in (south_west, south_east)),
                board(620, 636, 40, 70, PATH, 2, 0.1),
                group(gatehouse(), at=(640, 640), scale=0.36),
                fx="rough",
            ),
            mist((30, 300, 130, 40), (1260, 330, 120, 44), (620, 110, 200, 16), (200, 712, 260, 24), colour=SHELL),
            *(cloud(x, y, 1.1, GOLD, x > 640) for x, y in ((30, 290), (24, 380), (1250, 270), (1256, 370))),
        ]
    )


PICTURES = {"backdrops/map.jpg": Picture(plan, grain=True)}
