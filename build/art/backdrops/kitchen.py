"""The palace kitchen, in warm steam."""

from build.art.brush import FLAT, NAIL, splatter, stroke
from build.art.curves import pick, rand
from build.art.palette import AMBER, CINNABAR, GOLD, INK, JADE, LACQUER, MIST, OCHRE, PAPER, SHELL, SLATE, WHITE
from build.art.picture import Picture
from build.art.portraits.luo import bun, steamer
from build.art.scenery import mist
from build.art.surfaces import board, facet, form, gloom, lattice, masonry, paving, rounded, smoke, writing
from build.art.svg import dot, fade, glow, group, inside, rect, text

WOOD, SOOT, BRICK = "#8a5a36", "#33231f", "#a85a3e"


def steamers(x: float, y: float, count: int, size: float) -> str:
    tier = form(
        "-70,-30! 0,-24 70,-30! 70,0! 0,9 -70,0!",
        rounded(OCHRE, "#f0d9a0"),
        2.4,
        *(stroke(f"-70,{v} 0,{v + 8} 70,{v}", 1.6, WOOD, press=FLAT) for v in (-23, -7)),
    )
    ties = "".join(stroke(f"{u},-14 {u},0", 2.4, LACQUER, press=FLAT) for u in (-6, 0, 6))
    tiers = (group(tier, group(ties, at=(rand(-36, 36), 0)), at=(rand(-3, 3), -30 * i)) for i in range(count))
    weave = (stroke([(u * 0.1, -30), (u * 0.7, -16), (u, 8)], 1.5, WOOD) for u in range(-72, 73, 12))
    lid = form("-73,0! -50,-19 0,-30 50,-19 73,0! 0,9", rounded(OCHRE, "#f0d9a0"), 2.6, *weave)
    handle = stroke("-12,-28 0,-42 12,-28", 4, WOOD, press=FLAT)
    return group(dot(0, 2, 86, 14), *tiers, group(lid, handle, at=(0, -30 * count)), at=(x, y), scale=size)


def firebox(x: float, y: float) -> str:
    flames = (
        stroke([(u, 2), (u + rand(-6, 6), -tall / 2), (u * 0.7, -tall * rand(0.7, 1.1))], 18, colour, press=NAIL)
        for colour, tall in ((CINNABAR, 58), (AMBER, 42), ("#fff3c4", 24))
        for u in (-22, -8, 8, 22)
    )
    mouth = form("-38,0! -38,-36 0,-62 38,-36 38,0!", "#3a1418", 7, *flames, stroke("-30,0 26,-9", 9, SOOT))
    return group(glow(0, -20, 110, 90, AMBER, 0.6), glow(0, 44, 130, 34, AMBER, 0.6), mouth, at=(x, y))


def stove() -> str:
    front = rect(50, 428, 420, 122, BRICK)
    return "".join(
        [
            glow(270, 552, 290, 26, INK, 0.7),
            facet([(40, 30), (400, 30), (446, 128), (10, 128)], fade((0, SOOT, 1), (1, "#8a6a58", 1))),
            board(6, 126, 446, 18, SOOT),
            facet([(470, 428), (490, 384), (490, 480), (470, 550)], "#6a3428"),
            front,
            inside(front, masonry(50, 428, 420, 122, 20, LACQUER, AMBER, SOOT)),
            facet([(104, 378), (494, 378), (478, 418), (42, 418)], "#b9a58c"),
            board(42, 418, 436, 14, "#7d6a5c"),
            firebox(160, 536),
            firebox(340, 536),
            steamers(160, 396, 3, 0.84),
            steamers(304, 400, 5, 1),
            group(steamer(), at=(432, 378), scale=0.48),
        ]
    )


def jar(x: float, y: float, size: float, glaze: str) -> str:
    pot = form("-14,-52! 14,-52! 27,-36 26,-16 16,0! -16,0! -26,-16 -27,-36", rounded(SOOT, glaze), 2)
    cloth = form("-15,-59! 15,-59! 14,-52! 21,-44! 0,-47 -21,-44! -14,-52!", pick(CINNABAR, PAPER), 1.4)
    return group(pot, glow(-10, -32, 6, 11, SHELL, 0.5), cloth, at=(x, y), scale=size)


def larder() -> str:
    """A pole hung with ducks, garlic and chillies, and a shelf of jars."""
    duck = form(
        "0,14 6,22 5,44 20,64 22,96 10,118 12,134! 0,122! -12,134! -10,118 -22,96 -20,64 -4,44 -4,28 -18,36! -12,20",
        rounded("#6a2a18", "#d9863e"),
        2,
        stroke("-12,64 -14,84 -6,100", 2) + stroke("12,64 15,84 7,100", 2),
    )
    chillies = "".join(
        group(stroke("0,0 3,12 0,27", 7, pick(CINNABAR, LACQUER), press=NAIL), at=(0, v), turn=rand(-50, 50))
        for v in range(16, 110, 3)
    )
    bulb = form("0,-13! 10,-1 6,8 -6,8 -10,-1", SHELL, 1.3, stroke("0,-10 -3,0 0,8", 1, OCHRE))
    garlic = "".join(group(bulb, at=(7 - 14 * (i % 2), 30 + 11 * i)) for i in range(7))
    hung = ((826, duck), (880, duck), (934, chillies), (982, garlic), (1030, chillies))
    return "".join(
        [
            stroke("790,62 1066,60", 7, WOOD, press=FLAT),
            *(stroke([(x, 26), (x, 64)], 2, press=FLAT) for x in (800, 1056)),
            *(group(stroke("0,0 0,30", 2, press=FLAT), thing, at=(x, 60)) for x, thing in hung),
            *(jar(x, 150, s, c) for x, s, c in ((1112, 1, JADE), (1170, 1.2, OCHRE), (1230, 0.9, MIST))),
            board(1076, 150, 214, 10, WOOD),
            *(jar(x, 316, rand(0.6, 0.85), pick(JADE, OCHRE, MIST, BRICK)) for x in range(548, 790, 46)),
            board(514, 316, 296, 9, WOOD),
        ]
    )


def cake(x: float, y: float, size: float, icing: str) -> str:
    flutes = (stroke([(u, -26), (u, 14)], 2.2, WOOD, 0.7) for u in range(-36, 40, 9))
    return group(
        form("-54,2 0,-15 54,2 0,20", "#dfe4e2", 1.6, ink=SLATE),
        form("-42,-22! 42,-22! 42,0! 22,10 -22,10 -42,0!", rounded(OCHRE, "#eebc6a"), 2, *flutes),
        form("-42,-22 -24,-37 24,-37 42,-22 24,-7 -24,-7", icing, 1.8),
        group(writing(19, -10, 4, 3, 9.5), at=(0, -23), scale=(1, 0.7)),
        at=(x, y),
        scale=size,
    )


def table() -> str:
    return "".join(
        [
            glow(670, 552, 210, 24, INK, 0.65),
            *(board(x, 470, 13, 54, SOOT) for x in (552, 768)),
            *(board(x, 470, 17, 84, WOOD) for x in (524, 796)),
            facet([(544, 408), (790, 408), (832, 468), (506, 468)], fade((0, "#d9a86a", 1), (1, "#b98450", 1)), 3),
            board(506, 468, 326, 17, WOOD, 3),
            splatter(790, 452, 9, 40, 1.6, SHELL),
            cake(604, 416, 0.8, "#f6c4b4"),
            cake(728, 416, 0.8, "#cfe0b8"),
            cake(570, 450, 0.86, SHELL),
            cake(666, 446, 1.1, SHELL),
            *(group(bun(), at=p, scale=0.5) for p in ((786, 440), (754, 452))),
        ]
    )


def eel(curve: str, x: float, y: float, flip: bool = False) -> str:
    """Its body runs from the water to its head at (x, y)."""
    fat = (1, 1, 1, 0.95, 0.9)
    skull = form("-2,-10 14,-9 25,0 14,9 -2,10 -10,0", "#56705e", 1.8)
    face = dot(11, -3, 3.6, None, SHELL) + dot(12, -3, 2) + stroke("24,2 15,5 8,3", 1.4)
    body = stroke(curve, 22, INK, 1, fat, 0) + stroke(curve, 18, "#56705e", 1, fat, 0) + stroke(curve, 5, "#b9c496")
    return body + group(skull, face, at=(x, y), flip=flip)


def tub() -> str:
    staves = (stroke([(u, -30), (u * 0.88, 70)], 1.8, SOOT, 0.8, FLAT) for u in range(-84, 90, 21))
    hoops = (stroke(f"-100,{v} 0,{v + 22} 100,{v}", 7, SOOT, press=FLAT) for v in (-8, 26))
    return group(
        glow(0, 56, 140, 24, INK, 0.7),
        form("-96,-30! 96,-30! 84,46! 0,64 -84,46!", rounded("#4a2e20", "#b98450"), 3, *staves, *hoops),
        dot(0, -30, 98, 27) + dot(0, -30, 95, 24.5, "#c99a62") + dot(0, -29, 85, 19, "#4f7f88"),
        *(stroke(f"{u - 22},-27 {u},-20 {u + 22},-27", 2, SHELL, 0.8) for u in (-46, 6, 54)),
        eel("-42,-26 -36,-56 -44,-76 -56,-80", -56, -80, True),
        eel("4,-24 -4,-54 4,-88 22,-98", 22, -98),
        eel("30,-22 42,-46 62,-48 74,-54", 76, -55),
        at=(960, 500),
    )


def cellar() -> str:
    arch = "1066,436! 1066,310 1090,268 1130,256 1170,268 1194,310 1194,436!"
    planks = (board(x, 250, 26, 190, "#5a4a44", 1.6, 0.35) for x in range(1066, 1190, 26))
    return "".join(
        [
            stroke(arch, 32, "#8a8a8c", press=(1, 1), shake=0.08),
            form(arch, SOOT, 5, *planks, *(rect(1060, v, 140, 9, INK) for v in (304, 398))),
            board(1110, 318, 40, 44, PAPER, 1.4, 0),
            text(1130, 351, "冰", 30, SLATE, "middle", 0.8),
            dot(1084, 374, 9, None, GOLD) + dot(1084, 375, 5.5, None, SOOT),
            facet([(1056, 436), (1204, 436), (1226, 454), (1066, 454)], "#a39a90"),
            board(1066, 454, 160, 12, "#6a6668"),
            glow(1138, 445, 50, 8, WHITE, 0.8),
            glow(1140, 440, 110, 24, "#9fc4e8", 0.5),
        ]
    )


def kitchen() -> str:
    framed = board(908, 236, 104, 112, LACQUER) + board(917, 245, 86, 94, "#eec873", 1, 0) + writing(988, 260, 5, 6, 11)
    dado = rect(-20, 360, 1320, 86, "#8a7a6c")
    return "".join(
        [
            rect(0, 0, 1280, 720, "#e2c496"),
            group(rect(-20, -20, 1320, 470, fade((0, SOOT, 0.75), (0.4, OCHRE, 0.35), (1, BRICK, 0.4))), fx="wash"),
            group(
                dado,
                inside(dado, masonry(-20, 360, 1320, 86, 22, SOOT, PAPER)),
                paving((660, 230), 444, fade((0, "#9a7458", 1), (1, "#6a4a3e", 1)), INK, BRICK),
                *(lattice(x, 84, 104, 136, fade((0, "#fdeec4", 1), (1, SHELL, 1)), WOOD) for x in (542, 662)),
                board(476, 0, 22, 448, "#5a3428", 3),
                board(-20, -10, 1320, 44, SOOT, 4),
                larder(),
                framed + rect(923, 318, 15, 15, CINNABAR),
                cellar(),
                stove(),
                table(),
                tub(),
                jar(1240, 590, 2.2, OCHRE),
                fx="rough",
            ),
            gloom("#2a1414", 0.45),
            glow(654, 160, 280, 220, "#fdeec4", 0.35),
            group(*(smoke(x, y, 190, WHITE) for x, y in ((140, 300), (190, 300), (270, 230), (340, 236))), fx="bleed"),
            group(mist((250, 160, 270, 60), (560, 70, 300, 36), (60, 260, 130, 50), colour=SHELL), opacity=0.55),
        ]
    )


PICTURES = {"backdrops/kitchen.jpg": Picture(kitchen, grain=True)}
