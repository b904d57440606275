"""The top of the bell tower, in the afternoon."""

import numpy as np

from build.art.brush import FLAT, dry, stroke
from build.art.curves import circle, pick, rand, spline
from build.art.halls import hall
from build.art.ornaments import cloud, curls, tassel
from build.art.palette import AMBER, GOLD, INK, LACQUER, OCHRE, PAPER, SHELL, SLATE
from build.art.picture import Picture
from build.art.scenery import bird, mist, peak
from build.art.surfaces import board, facet, form, gloom, rounded, smoke, writing
from build.art.svg import dot, fade, glow, group, poly, rect

WOOD, PATINA, DARK_BRONZE = "#5a3a2c", "#7fb09a", "#22403c"


def bell() -> str:
    """Hanging from the origin, about 310 units tall."""
    outline = (
        "0,30 56,38 88,76 98,160 108,240 134,300! 96,298 68,314! 34,304 0,320! "
        "-34,304 -68,314! -96,298 -134,300! -108,240 -98,160 -88,76 -56,38"
    )
    bands = (
        stroke(f"-130,{v + d} 0,{v + d + 16} 130,{v + d}", 3.4, colour, press=FLAT)
        for v in (62, 138, 226, 256)
        for d, colour in ((0, DARK_BRONZE), (3, "#c9d6a8"))
    )
    bosses = (
        dot(u, v - u * u / 1000, 6, None, DARK_BRONZE) + dot(u - 1.4, v - 1.6 - u * u / 1000, 3.8, None, "#c9d6a8")
        for u in (-78, -58, -36, 36, 58, 78)
        for v in (96, 116, 136)
    )
    stains = (dry([(u, 60), (u * 1.3, rand(180, 320))], 22, "#b5dcc6", 0.3, dryness=0.9) for u in rand(-90, 90, 6))
    return stroke("-30,40 -28,4 0,-10 28,4 30,40", 15, DARK_BRONZE, press=FLAT) + form(
        outline,
        rounded(DARK_BRONZE, PATINA),
        5,
        *stains,
        *bands,
        *bosses,
        writing(10, 94, 2, 8, 14, DARK_BRONZE),
        cloud(-50, 194, 1, DARK_BRONZE, True),
        cloud(50, 194, 1, DARK_BRONZE),
        curls(spline("-110,244 0,258 110,244", step=16)),
        dot(0, 293, 17, 14, DARK_BRONZE) + dot(0, 292, 13, 10.5, GOLD),
    )


def view() -> str:
    far = (peak(x, 340, 340, rand(110, 190), "#6d7fa0", 0.55) for x in range(60, 1300, 190))
    near = (peak(x, 380, w, h, "#3f6a72", 0.85, 14) for x, w, h in ((520, 300, 190), (1080, 380, 230), (90, 300, 170)))
    rows = (
        group(
            *(
                hall(x + rand(-24, 24), y + rand(-8, 8), rand(80, 130), 1, size, pick(*tiles), False)
                for x in range(20, 1300, int(300 * size))
            ),
            mist((300, y + 30, 600, 18), (1000, y + 30, 600, 18), colour=SHELL),
        )
        for y, size, tiles in ((342, 0.3, ("#8b93a3", "#b9a070")), (384, 0.46, ("#5a6078", "#b08438")))
    )
    return "".join(
        [
            rect(0, 0, 1280, 720, SHELL),
            group(
                rect(-20, -20, 1320, 400, fade((0, "#5f94b8", 0.9), (0.55, "#b5d0d0", 0.7), (1, AMBER, 0.5))), fx="wash"
            ),
            mist((760, 140, 240, 22), (420, 110, 160, 14), (1100, 100, 160, 14), colour=SHELL),
            group(*far, *near, fx="wash"),
            *rows,
            group(hall(700, 366, 170, 2, 0.6, "#9a6a24"), fx="rough"),
            *(bird(x, y, s) for x, y, s in ((620, 160, 1.1), (660, 138, 0.8), (694, 168, 0.7))),
        ]
    )


def fret(y: float, height: float) -> str:
    """A run of red fretwork, for the rail and the frieze."""
    marks = [stroke([(-20, v), (1300, v)], 7, LACQUER, press=(1, 1), shake=0.08) for v in (y, y + height)]
    for x in range(0, 1280, 80):
        top, foot, middle = y + height * 0.28, y + height * 0.72, y + height / 2
        bars = (
            f"{x + 16},{top} {x + 64},{top}! {x + 64},{foot}! {x + 16},{foot}! {x + 16},{top}",
            f"{x - 16},{middle} {x + 16},{middle}",
            f"{x + 40},{y} {x + 40},{top}",
            f"{x + 40},{foot} {x + 40},{y + height}",
        )
        marks += [stroke(bar, 4.6, LACQUER, press=(1, 1)) for bar in bars]
    return "".join(marks)


def chart() -> str:
    """A round sky on indigo paper."""
    turns = np.linspace(0, 2 * np.pi, 17)
    rings = (stroke(circle(turns) * r, 1.6, GOLD, press=(1, 1)) for r in (22, 52))
    dipper = ((-38, -18), (-20, -24), (-6, -12), (6, 0), (4, 22), (28, 28), (34, 6), (6, 0))
    return "".join(
        [
            board(-66, -62, 132, 124, PAPER, 2, 0),
            rect(-60, -56, 120, 112, "#2a3a66"),
            *rings,
            stroke(" ".join(f"{x},{y}!" for x, y in dipper), 1.6, SHELL, press=(1, 1)),
            *(dot(x, y, 3.6, None, SHELL) for x, y in dipper),
            *(dot(x, y, 1.4, None, SHELL) for x, y in rand(-50, 50, (26, 2))),
        ]
    )


def desk() -> str:
    return "".join(
        [
            glow(660, 556, 210, 22, INK, 0.65),
            *(board(x, 500, 18, 54, WOOD) for x in (506, 780)),
            facet([(524, 452), (780, 452), (820, 500), (484, 500)], "#b98450", 3),
            board(484, 500, 336, 14, WOOD, 3),
            group(group(chart(), turn=-14), at=(700, 474), scale=(0.8, 0.3)),
            group(chart(), at=(590, 482), scale=(0.9, 0.4)),
            group(group(chart(), turn=180), at=(590, 532), scale=(0.9, 0.5)),
            stroke("524,564 656,564", 8, LACQUER, press=FLAT),
            form("762,466! 788,466! 783,483! 767,483!", "#dfe4e2", 1.6),
            smoke(775, 466, 60),
        ]
    )


def tower() -> str:
    planks = (
        facet([(x, 462), (x * 2.1 - 704, 730), (x * 2.1 - 578, 730), (x + 60, 462)], pick("#9a7050", "#8a6448"), 1.8)
        for x in range(-20, 1300, 60)
    )
    posts = (
        poly([(x, 470), (x + 40, 470), (x - 90, 720), (x - 170, 720)], INK, 0.22)
        + board(x, -10, 40, 486, rounded("#4a1622", "#c2442e"), 3)
        + board(x - 6, 466, 52, 16, "#a39a90")
        for x in (14, 430, 850, 1226)
    )
    return "".join(
        [
            view(),
            group(
                *planks,
                fret(404, 52),
                board(-20, 388, 1320, 13, "#a92c26"),
                fret(40, 36),
                *posts,
                board(-20, -10, 1320, 50, "#26344e", 4),
                *(cloud(x, 24, 0.9) for x in range(40, 1280, 130)),
                glow(230, 540, 190, 30, INK, 0.6),
                board(-20, 44, 490, 40, WOOD, 4, 0.4),
                stroke("246,42 246,116", 20, OCHRE, press=FLAT),
                *(stroke(f"236,{v} 256,{v + 6}", 1.8, WOOD) for v in range(44, 110, 8)),
                group(bell(), at=(246, 118), scale=1.12),
                desk(),
                stroke("1060,76 1060,112", 2, SLATE, press=FLAT),
                group(bell(), at=(1060, 112), scale=0.11),
                tassel(1060, 148, 34),
                fx="rough",
            ),
            glow(900, 520, 420, 90, "#ffe0a0", 0.25),
            gloom("#2a1a1c", 0.28),
        ]
    )


PICTURES = {"backdrops/tower.jpg": Picture(tower, grain=True)}
