"""Evidence that is written: pages, edicts and letters."""

import numpy as np

from build.art.brush import BONE, FLAT, NAIL, splatter, stroke
from build.art.curves import rand
from build.art.evidence.mount import mounted
from build.art.ornaments import cloud, seal, tassel
from build.art.palette import CINNABAR, GOLD, INK, JADE, LACQUER, OCHRE, PAPER, SHELL, SLATE
from build.art.surfaces import board, facet, writing
from build.art.svg import dot, fade, glow, group, inside, poly, rect, shape, text

SILK, CHAR = "#efc95c", "#2a1a16"


def leaf(outline: str, paint: str, *marks: str) -> str:
    """A sheet with its shadow and outline, and marks that stay inside it."""
    sheet = shape(outline, paint)
    edge = stroke(f"{outline} {outline.split()[0]}", 2.4, press=FLAT)
    return group(shape(outline, INK, 0.3), at=(4, 6)) + sheet + inside(sheet, *marks) + edge


def ruled(left: float, right: float, step: float) -> str:
    return "".join(stroke([(x, -100), (x, 100)], 1, CINNABAR, 0.7, FLAT) for x in np.arange(left, right, step))


def spring(x: float, y: float, size: float, ground: str) -> str:
    """The character for spring as the Emperor writes it, with the closing stroke left off."""
    gap = rect(x - size * 0.115, y + size * 0.3, size * 0.235, size * 0.19, ground)
    return text(x, y + size * 0.36, "春", size, INK, "middle", size / 60) + gap


def nicked_seal(x: float, y: float, size: float, ground: str) -> str:
    corner = np.array([(0.06, -0.62), (0.64, -0.62), (0.64, -0.04), (0.36, -0.22), (0.3, -0.36)]) * size + (x, y)
    return seal(x, y, size, "內") + poly(corner, ground)


def rod(x: float, half: float) -> str:
    ends = "".join(
        dot(x, side * (half + 4), 7, 6, JADE) + dot(x - 2, side * (half + 4) - 2, 2, 2, SHELL) for side in (-1, 1)
    )
    return ends + board(x - 8, -half, 16, 2 * half, "#c99a38", 2.2)


def gate_page() -> str:
    torn = "-70,-94! 74,-90! 70,94! -58,90! -70,64! -60,44! -74,20! -62,-6! -76,-34! -62,-60!"
    stain = group(dot(24, 66, 66, 42, SLATE, 0.3), dot(-40, -84, 40, 22, SLATE, 0.22), fx="wash")
    marks = (ruled(-44, 70, 37), writing(48, -62, 3, 5, 27), stain, dot(-22, 56, 11, 9), splatter(-22, 56, 10, 9, 3))
    wool = stroke("-92,70 -60,84 -30,70 -44,56 -56,74 -20,100 20,92", 3.6, CINNABAR, press=FLAT, shake=0.5)
    return group(leaf(torn, "#dfd0ac", *marks), wool, turn=7)


def neat_page() -> str:
    oil = dot(44, 62, 21, None, GOLD, 0.45) + dot(44, 62, 15, None, "#f3d27a", 0.6) + dot(68, 38, 4, None, GOLD, 0.5)
    return group(
        leaf("-70,-92! 70,-92! 70,92! -70,92!", SHELL, ruled(-56, 60, 16), writing(48, -74, 7, 13, 11.6), oil), turn=-4
    )


def ninth_edict() -> str:
    shaky = group(writing(70, -44, 2, 5, 19), fx="chalk")
    marks = (rect(-90, -66, 180, 7, LACQUER), rect(-90, 59, 180, 7, LACQUER), shaky, spring(-4, -8, 66, SILK))
    silk = leaf("-92,-70! 0,-67 92,-70! 92,70! 0,73 -92,70!", SILK, *marks, nicked_seal(-58, 32, 34, SILK))
    return group(silk, rod(-96, 78), rod(96, 78), tassel(96, 70, 34), turn=-6)


def envelope(x: float, y: float, turn: float, paint: str) -> str:
    face = leaf(
        "-84,-46! 84,-46! 84,46! -84,46!", paint, rect(-84, -12, 168, 24, CINNABAR, 0.8), writing(50, 0, 7, 1, 14)
    )
    flap = shape("84,-44! 102,-36 106,0 98,34 84,44! 92,0", SHELL) + stroke("84,-44 102,-36 106,0 98,34 84,44", 2)
    return group(face, flap, at=(x, y), turn=turn)


def marshals_letters() -> str:
    pile = (
        envelope(*at)
        for at in ((-6, 44, 7, "#cdb98e"), (-10, 28, -5, "#dccaa0"), (-4, 12, 3, PAPER), (-8, -6, -7, SHELL))
    )
    barbs = (stroke([(x, 0), (x + 13, side * 15)], 1.3, SLATE, 0.7) for x in range(-34, 60, 8) for side in (-1, 1))
    vane = leaf("-44,0! -20,-15 40,-17 84,0! 40,15 -20,13", "#e9e6df", glow(76, 0, 44, 30, SLATE, 0.9), *barbs)
    feather = group(vane, stroke("-78,2 0,0 82,0", 3.4, OCHRE, press=NAIL), at=(8, -52), turn=-20)
    string = stroke("-30,-52 -22,20 -24,92", 3.4, CHAR, press=FLAT) + stroke(
        "-24,4 -50,-12 -54,6 -24,6 2,-14 6,4 -24,6 -40,36", 3, CHAR, press=FLAT
    )
    return "".join([*pile, string, feather])


def shaky_note() -> str:
    orchid = "".join(
        stroke(blade, 5, SLATE, 0.6)
        for blade in ("-30,44 -52,0 -70,-30", "-30,44 -40,-10 -36,-56", "-30,44 -60,30 -76,6")
    )
    creases = (stroke([(-24, y), (24, y + 2)], 1.4, OCHRE, 0.8, FLAT) for y in (-44, 0, 44))
    note = leaf(
        "-22,-86! 22,-84! 25,0! 22,86! -22,84! -19,0!", SHELL, *creases, group(writing(2, -68, 1, 7, 22), fx="chalk")
    )
    fan = stroke("40,60 84,112", 8, LACQUER, press=FLAT) + dot(-6, -10, 92) + dot(-6, -10, 90, None, GOLD)
    return (
        fan
        + dot(-6, -10, 86, None, "#ecd9c0")
        + orchid
        + dot(-44, -52, 6, 4, CINNABAR)
        + group(note, at=(20, -6), turn=12)
    )


def copybook() -> str:
    cells = [(x, y) for x in (-72, -28, 28, 72) for y in (-40, 2, 44)][:-1]
    grid = (stroke([(-96, y), (96, y)], 1, CINNABAR, 0.6, FLAT) for y in (-19, 23))
    letters = (group(spring(0, 0, 33, SHELL), at=at, turn=rand(-9, 9)) for at in cells)
    rings = (
        group(stroke("0,-19 -19,0 0,20 19,0 -4,-21", 2.6, CINNABAR, press=BONE), at=cells[index]) for index in (1, 3, 7)
    )
    legs = "".join(stroke(leg, 3.4, press=FLAT) for leg in ("-8,4 -11,12", "8,4 11,12", "-13,0 -20,-5"))
    turtle = group(
        legs,
        dot(-21, -6, 4),
        shape("-14,4! -8,-10 8,-10 14,4!", JADE),
        stroke("-14,4 -8,-10 8,-10 14,4! -14,4", 1.8, press=FLAT),
        at=(76, 46),
    )
    pages = leaf(
        "-98,-66! -50,-72 0,-63! 50,-72 98,-66! 98,68! 50,62 0,70! -50,62 -98,68!",
        SHELL,
        ruled(-50, 60, 50),
        *grid,
        *letters,
        *rings,
        turtle,
    )
    return group(board(-105, -62, 210, 140, "#c99a38", 3), pages, stroke("0,-63 0,70", 2), turn=6)


def edict_file() -> str:
    def rolled(x: float, y: float) -> str:
        curl = stroke("0,0 5,-3 4,6 -7,5 -7,-9 9,-11 13,6", 1.8, OCHRE, press=FLAT)
        return group(
            dot(0, 0, 22),
            dot(0, 0, 19.6, None, SILK),
            curl,
            stroke("0,0 9,14", 1.6, CINNABAR),
            rect(6, 12, 8, 15, CINNABAR),
            at=(x, y),
        )

    heap = [rolled((column - row / 2) * 43, -84 + row * 37) for row in range(4, -1, -1) for column in range(row + 1)]
    hanging = leaf("-40,0! 40,0! 42,84! -42,84!", "#f7dc86", writing(26, 15, 4, 6, 10.6), seal(-24, 66, 20, "內"))
    return "".join(heap) + group(hanging, board(-48, -6, 96, 12, "#c99a38", 2), at=(0, 20))


def burnt_letter() -> str:
    folds = []
    for index, x in enumerate(range(-100, 60, 35)):
        lift = 12 if index % 2 else -12
        corners = [(x, -62 + lift), (x + 35, -62 - lift), (x + 35, 62 - lift), (x, 62 + lift)]
        borders = (stroke([(x, y + lift), (x + 35, y - lift)], 8, "#2f4262", press=FLAT, shake=0) for y in (-57, 57))
        folds += [facet(corners, PAPER if index % 2 else SHELL, 2, 0), *borders, writing(x + 24, -36, 2, 8, 10.4)]
    burn = "74,-50 62,-30! 76,-8 64,16! 74,40 62,72!"
    char = glow(66, 6, 40, 76, "#8a5226", 0.8) + group(stroke(burn, 24, CHAR, press=FLAT, shake=0.6), fx="bleed")
    return group(
        *folds, char, stroke(burn, 2.4, "#f08a3c", press=BONE), splatter(92, 40, 9, 14, 3.4, CHAR), at=(6, 0), turn=-7
    )


def first_edict() -> str:
    worn = "-66,-64 0,-70 66,-66 70,0 64,66 0,70 -68,64 -70,0"
    thumbs = (glow(x, y, 26, 22, OCHRE, 0.5) for x, y in ((-62, 10), (62, 30), (50, -60)))
    creases = stroke("-70,2 70,-2", 1.6, OCHRE, press=FLAT) + stroke("-2,-70 2,70", 1.6, OCHRE, press=FLAT)
    paper = leaf(
        worn,
        fade((0, PAPER, 1), (1, "#d9c398", 1)),
        *thumbs,
        creases,
        writing(28, -42, 1, 5, 21),
        cloud(-34, 44, 0.5, OCHRE),
    )
    loops = (
        "-58,-52 -96,-76 -100,-46 -58,-52",
        "-58,-52 -56,-98 -28,-88 -58,-52",
        "-58,-52 -84,-10 -78,30",
        "-74,-30 -58,-52 -30,-72",
    )
    ribbon = "".join(stroke(loop, 12, press=FLAT) + stroke(loop, 8.6, SILK, press=FLAT) for loop in loops)
    return group(paper, ribbon, dot(-58, -52, 8), dot(-58, -52, 6.4, None, GOLD), at=(8, 10), turn=8)


PICTURES = mounted(
    gate_page, neat_page, ninth_edict, marshals_letters, shaky_note, copybook, edict_file, burnt_letter, first_edict
)
