"""The Emperor's room: shuttered, dull gold, and empty."""

from build.art.backdrops.hearing import beam
from build.art.brush import BONE, FLAT, LEAF, NAIL, dry, stroke
from build.art.curves import rand, spline
from build.art.ornaments import cloud, curls, lantern, tassel
from build.art.palette import GOLD, INK, JADE, LACQUER, MIST, OCHRE, PAPER, SHELL
from build.art.picture import Picture
from build.art.scenery import peak
from build.art.surfaces import board, facet, form, gloom, lattice, paving, rounded
from build.art.svg import dot, fade, glow, group, inside, poly, rect

WOOD, DUSK, SILK = "#4a2a22", "#1c1418", "#d9ae52"


def curtain() -> str:
    """The left one, tied back."""
    folds = [
        f"{x},110 {x * 0.62 + 166},230 {452 + (x - 440) * 0.14},330! {430 + (x - 440) * 0.36},480"
        for x in range(456, 620, 26)
    ]
    return (
        form(
            "434,104! 630,104! 590,200 524,286 482,330! 496,400 506,486! 464,480 422,488! 436,330",
            fade((0, "#8a6428", 1), (0.5, SILK, 1), (1, "#a87c34", 1)),
            3.4,
            *(stroke(f, 13, "#6a4420", 0.4) + stroke(f, 2, WOOD, 0.8, NAIL) for f in folds),
        )
        + stroke("434,324 460,334 486,328", 8, LACQUER, press=FLAT)
        + tassel(484, 332, 56, LACQUER)
    )


def bed() -> str:
    back = rect(440, 110, 400, 290, "#5a4226")
    hills = (peak(x, 350, 220, h, "#c9a45a", 0.6, 8, "#5a4226") for x, h in ((570, 130), (660, 180), (740, 110)))
    clouds = (cloud(x + 30 * (y % 3), y, 0.6, LACQUER) for x in range(540, 820, 70) for y in (358, 389, 420))
    valance = (
        form(f"{x},98! {x + 54},98! {x + 50},130 {x + 27},142 {x + 4},130", LACQUER, 2) for x in range(424, 850, 54)
    )
    return "".join(
        [
            glow(640, 506, 330, 34, INK, 0.8),
            back,
            inside(back, *hills, dot(716, 204, 22, None, SILK, 0.7), glow(640, 110, 300, 110, DUSK, 0.8)),
            facet([(470, 366), (810, 366), (840, 424), (440, 424)], "#cdbf9e"),
            # The bolster shows at the end where a head should be.
            form("524,334! 620,334! 620,392! 524,392!", fade((0, "#b5483a", 1), (1, "#5a1a20", 1))),
            dot(524, 363, 19, 30) + dot(524, 363, 17, 28, GOLD) + dot(524, 363, 9, 16, LACQUER),
            tassel(524, 363, 34),
            board(430, 424, 420, 66, WOOD, 3),
            *(board(x, 446, 84, 32, "#33201c", 1.6) + cloud(x + 28, 468, 0.7) for x in range(448, 800, 100)),
            form(
                "568,328! 650,324 740,332 786,360 816,410 812,446! 730,440 640,450 548,442! 556,380",
                fade((0, "#f0cd7c", 1), (1, "#a87c34", 1)),
                3.4,
                *clouds,
                stroke("560,396 680,400 796,390", 16, WOOD, 0.3),
                stroke("576,322 564,380 556,450", 24, PAPER, press=FLAT),
                stroke("588,326 577,380 569,446", 1.8, press=FLAT),
            ),
            curtain(),
            group(curtain(), at=(1280, 0), flip=True),
            *(board(x, 80, 18, 420, WOOD) for x in (416, 846)),
            *valance,
            board(400, 66, 480, 36, WOOD, 3),
            curls(spline("414,85 866,85", step=20)),
            facet([(540, 496), (740, 496), (754, 514), (526, 514)], "#7a5234"),
            board(526, 514, 228, 16, WOOD),
            *(dot(x, 505, 11, 5, "#b98a4e") for x in (626, 654)),
        ]
    )


def orchid() -> str:
    """Fast asleep, on its stand."""
    leaves = (
        "-20,-26 -56,-14 -74,44",
        "-30,-12 -58,10 -56,70",
        "18,-30 54,-16 68,50",
        "26,-12 50,10 48,76",
        "-6,-40 -40,-36 -84,4",
    )
    bloom = "".join(group(stroke("0,0 1,9 0,20", 8, "#f6dfe0"), turn=a) for a in (-38, 0, 38)) + dot(
        0, 3, 3, None, LACQUER
    )
    return group(
        glow(0, 142, 90, 14, INK, 0.7),
        *(
            stroke([(u, 56), (u * 1.25, 84), (u * 0.9, 124), (u * 1.2, 142)], 10, "#2a1a1c", press=FLAT)
            for u in (-40, 40)
        ),
        board(-60, 48, 120, 13, "#7a5234"),
        form("-38,-4! 38,-4! 33,24 20,48! -20,48! -33,24", rounded(MIST, SHELL), 2.4, cloud(-10, 28, 0.75, "#35508a")),
        dot(0, -4, 39, 7, "#35508a") + dot(0, -4, 33, 4.6, DUSK),
        *(stroke(f"0,-4 {leaf}", 10, "#1c302f") + stroke(f"0,-4 {leaf}", 7, "#7fa070") for leaf in leaves),
        stroke("0,-4 6,-56 36,-76 70,-56 86,-18", 3, "#9ab080", press=NAIL),
        *(group(bloom, at=p) for p in ((40, -74), (66, -58), (84, -26))),
        at=(270, 400),
    )


def desk() -> str:
    return "".join(
        [
            glow(1000, 540, 170, 20, INK, 0.7),
            stroke("946,424 944,350 984,338 1024,350 1024,424", 8, "#2a1a1c", press=FLAT),
            board(972, 342, 24, 80, WOOD),
            *(board(x, 456, 11, 56, "#2a1a1c") for x in (912, 1050)),
            *(board(x, 456, 15, 86, WOOD) for x in (900, 1090)),
            facet([(896, 418), (1064, 418), (1116, 452), (890, 452)], fade((0, "#9a8468", 1), (1, "#7a5a40", 1)), 3),
            dry("900,436 1100,438", 24, PAPER, 0.35, FLAT, 0.9),
            board(890, 452, 226, 22, WOOD, 3),
            curls(spline("904,464 1104,464", step=16)),
            cobweb(915, 474, 0.45),
        ]
    )


def cobweb(x: float, y: float, size: float) -> str:
    spokes = ((100, 0), (88, 44), (50, 84), (0, 100))
    threads = [stroke([(0, 0), tip], 1.6, PAPER, 0.5) for tip in spokes]
    threads += [
        group(stroke("100,0 84,20 88,44! 64,58 50,84! 22,84 0,100", 2, PAPER, 0.5, FLAT), scale=t)
        for t in (0.35, 0.6, 0.85)
    ]
    return group(*threads, at=(x, y), scale=size)


def hatch() -> str:
    drips = (stroke([(x, 318), (x, 332 + rand(0, 22))], 5, JADE, press=LEAF) for x in rand(1092, 1190, 7))
    return "".join(
        [
            board(1078, 226, 124, 104, "#2a1a1c", 3),
            *(board(x, 236, 52, 86, "#6a9c88") + board(x + 9, 246, 34, 66, JADE, 1.4) for x in (1088, 1140)),
            *(dot(x, 282, 4.5, None, GOLD) for x in (1133, 1147)),
            board(1066, 324, 148, 12, "#7a5234"),
            *drips,
        ]
    )


def shutters(x: float) -> str:
    slats = (board(x, y, 92, 15, "#5a3c26", 1.4, 0) for y in range(112, 290, 19))
    return board(x - 8, 102, 108, 202, WOOD, 3) + rect(x, 110, 92, 186, "#ffe9b0") + "".join(slats)


def bedchamber() -> str:
    paper = (cloud(x + 45 * (y % 2), y, 0.7, SILK) for x in range(0, 1280, 90) for y in range(81, 370, 53))
    rays = (
        poly([(100, y), (290, y), (620 - y / 2, 600), (420 - y / 2, 600)], fade((0, SHELL, 0.1), (1, SHELL, 0)))
        for y in (128, 184, 240)
    )
    return "".join(
        [
            rect(0, 0, 1280, 720, "#8a6c3c"),
            group(*paper, opacity=0.4),
            group(
                *(
                    board(x, 372, 107, 78, "#5a3828") + board(x + 14, 386, 79, 48, WOOD, 1.4)
                    for x in range(0, 1280, 107)
                ),
                paving((640, 230), 450, fade((0, "#5a4838", 1), (1, "#443638", 1)), INK, OCHRE),
                facet([(420, 520), (860, 520), (990, 690), (290, 690)], "#6a2a26"),
                stroke("432,530 848,530! 958,676! 322,676! 432,530", 4, GOLD, 0.6, FLAT),
                shutters(92),
                shutters(200),
                lattice(916, 112, 104, 150, "#a88a52", WOOD),
                beam(-4, 50),
                *(stroke([(x, 44), (x, 110)], 2, press=BONE) + lantern(x, 130, 1.1, False) for x in (360, 1140)),
                hatch(),
                bed(),
                desk(),
                orchid(),
                fx="rough",
            ),
            group(cobweb(0, 0, 1.2), at=(1280, 46), flip=True),
            gloom(DUSK, 0.6),
            group(*rays, fx="bleed"),
            *(
                dot(200 + 230 * t + rand(-80, 80), 170 + 340 * t, rand(0.6, 1.6), None, SHELL, 0.6)
                for t in rand(0, 1, 50)
            ),
        ]
    )


PICTURES = {"backdrops/bedchamber.jpg": Picture(bedchamber, grain=True)}
