"""Cards that show the tools of the archive."""

import numpy as np

from build.art.brush import BONE, FLAT, dry, splatter, stroke
from build.art.cards.common import (
    DUSK,
    NIGHT,
    RAIN,
    SPRING,
    cards,
    disc,
    hills,
    ripples,
    shaded,
    shadow,
    sky,
    spark,
)
from build.art.cards.creatures import lion
from build.art.curves import rand
from build.art.ornaments import cloud, seal, tassel
from build.art.palette import AMBER, CINNABAR, GOLD, INK, JADE, LACQUER, MIST, OCHRE, PAPER, SHELL, SLATE
from build.art.scenery import bamboo
from build.art.surfaces import board, facet, writing
from build.art.svg import dot, glow, group, text

WOOD, STEEL = "#6b3f26", "#e3ebf0"


def _slab(top: str, side: str) -> str:
    return (
        facet([(-66, 24), (44, 40), (44, 60), (-66, 42)], side)
        + facet([(44, 40), (76, -6), (76, 12), (44, 60)], side)
        + facet([(-66, 24), (-24, -18), (76, -6), (44, 40)], top, grain=0.1)
    )


def blade() -> str:
    """Pointing up, with its guard at the origin."""
    return "".join(
        [
            shaded("-10,0! -10,-62 8,-96! 12,-50 10,0!", SHELL, "#8fa0b4"),
            stroke("-3,-4 -3,-58 6,-86", 1.6, SLATE),
            shaded("-8,4! 8,4! 9,50 0,55 -9,50", "#9c3428", LACQUER),
            *(stroke([(-8, y), (8, y + 5)], 2, GOLD, press=FLAT) for y in range(12, 46, 9)),
            shaded("-17,-3! 17,-3! 15,6! -15,6!", "#f2cf7c", OCHRE, 2),
        ]
    )


def _book(cover: str) -> str:
    stitches = (stroke([(27, y), (38, y)], 1.8, SHELL, press=FLAT) for y in (-36, -12, 12, 36))
    pages = board(-42, -44, 78, 100, SHELL, 2, 0)
    label = board(-30, -42, 19, 58, SHELL, 1.4, 0) + writing(-20, -33, 1, 4, 13)
    return (
        pages
        + board(-38, -50, 76, 100, cover)
        + label
        + stroke("27,-50 27,50", 1.8, SHELL, press=FLAT)
        + "".join(stitches)
    )


def inkstone() -> str:
    well = shaded("-44,18 -18,-4 20,-2 46,4 34,28 0,27", "#333a4c", "#0d0c12", 2) + stroke("-26,12 -10,4 12,4", 3, MIST)
    chips = (
        group(shaded("-7,3! -3,-6! 6,-4! 7,5!", OCHRE, WOOD, 1.6), at=at, turn=rand(0, 90))
        for at in ((-76, 56), (80, 50), (64, 64))
    )
    stone = group(_slab("#6f6a7c", "#413c4e"), well, cloud(34, -3, 0.5), at=(-2, 0), scale=1.12)
    return (
        sky(OCHRE, 0.3)
        + disc(44, -48, 26, SHELL)
        + group(hills(WOOD), at=(0, -66))
        + shadow(0, 62, 84)
        + stone
        + "".join(chips)
    )


def grind_ink() -> str:
    dish = shaded("-72,34 -40,14 40,14 72,34 56,62 0,70 -56,62", "#7d8798", SLATE)
    stick = group(
        board(-14, -88, 28, 88, "#26222e"),
        text(0, -52, "墨", 21, GOLD, "middle"),
        cloud(-5, -26, 0.34),
        at=(0, 36),
        turn=18,
    )
    drops = (
        group(shaded("0,-11! 6,2 0,8 -6,2", SLATE, INK, 1), at=(x, y), turn=x * 0.7)
        for x, y in ((-44, -2), (-62, 4), (56, -4), (-28, -16))
    )
    return (
        sky(SPRING)
        + disc(10, -20, 48, SHELL)
        + bamboo(78, 60, 170, 10, JADE)
        + dish
        + dot(0, 36, 56, 16)
        + ripples(0, 36, 48, MIST)
        + stick
        + "".join(drops)
    )


def penknife() -> str:
    halves = (
        group(board(-34, -26, 68, 52, PAPER, 2, 0), writing(24, -16, 4, 4, 11), at=at, turn=turn)
        for at, turn in (((-28, -40), -36), ((50, 38), -14))
    )
    cut = stroke("-96,74 0,6 98,-76", 20, SHELL, 0.55)
    return (
        sky(SLATE, 0.6)
        + "".join(halves)
        + cut
        + group(blade(), tassel(0, 54, 22), at=(-14, 18), turn=50, scale=1.15)
        + spark(62, -50, 20)
    )


def whetstone() -> str:
    sparks = (
        group(stroke([(0, -12), (0, -rand(34, 66))], 3.4, "#ffd27a"), at=(26, 8), turn=turn)
        for turn in range(-50, 100, 17)
    )
    stone = group(_slab("#9db3ad", "#5c736f"), at=(0, 22), scale=(1.1, 0.8))
    return (
        sky(NIGHT, 0.8)
        + glow(26, 0, 90, 80, AMBER, 0.8)
        + stone
        + group(blade(), at=(-34, 0), turn=104, scale=1.05)
        + "".join(sparks)
        + spark(26, 8, 22, SHELL, 8)
    )


def card_index() -> str:
    drawers = (
        board(x, y, 50, 38, WOOD) + board(x + 15, y + 7, 20, 10, PAPER, 1, 0) + dot(x + 25, y + 27, 3.4, None, GOLD)
        for x in range(-112, 100, 53)
        for y in range(-86, 80, 41)
    )
    slips = (
        group(
            board(-19, -96, 38, 78, SHELL, 2, 0),
            writing(8, -78, 2, 4, 13),
            dot(0, -90, 3, None, CINNABAR),
            at=(0, 46),
            turn=turn,
        )
        for turn in (-34, 34, 0)
    )
    front = (
        board(-56, 24, 112, 48, "#9a6238")
        + board(-20, 32, 40, 15, SHELL, 1.4, 0)
        + dot(0, 59, 7)
        + dot(0, 59, 5.4, None, GOLD)
    )
    return (
        "".join(drawers)
        + group(sky(INK, 0.3), opacity=0.5)
        + glow(0, -8, 100, 84, "#ffd27a", 0.9)
        + "".join(slips)
        + front
    )


def second_edition() -> str:
    books = group(_book("#2f4262"), at=(-24, -2), turn=-14) + group(
        _book(LACQUER), seal(4, 28, 24, "再"), at=(34, 6), turn=11
    )
    return (
        sky(GOLD)
        + disc(4, -12, 66, SHELL)
        + shadow(6, 66, 76)
        + books
        + spark(80, -56, 14, CINNABAR)
        + spark(-76, 46, 10, CINNABAR)
    )


def errata() -> str:
    sheet = board(-62, -66, 124, 140, SHELL, 2.4, 0) + writing(46, -50, 5, 7, 16.5)
    ring = stroke("-22,-50 -44,-40 -38,-16 -14,-20 -12,-42 -30,-52", 4.4, CINNABAR)
    cross = stroke("-12,-18 18,14 52,52", 15, CINNABAR, press=BONE) + dry(
        "54,-22 20,16 -20,52", 16, CINNABAR, dryness=0.3
    )
    return sky(LACQUER, 0.6) + group(sheet, ring, cross, turn=-8) + splatter(52, 40, 16, 22, 3.6, CINNABAR)


def iron_brush() -> str:
    brush = group(
        shaded("-8,-110! 8,-110! 10,6! -10,6!", "#9aa8b8", "#4a566a"),
        stroke("-3,-100 -4,0", 3, STEEL),
        *(shaded(f"-12,{y}! 12,{y}! 12,{y + 8}! -12,{y + 8}!", "#f2cf7c", OCHRE, 1.8) for y in (-64, -30, 0)),
        shaded("-11,9! 11,9! 18,28 10,52 -4,74! -8,52 -18,30", SHELL, INK),
        *(stroke([(x, 12), (x * 1.4, 32), (-2, 64)], 1.4) for x in (-6, 0, 6)),
        at=(8, -2),
        turn=40,
    )
    sweep = dry("-42,52 10,62 60,44 96,-4", 30, INK, dryness=0.6)
    return sky(RAIN) + disc(-14, -22, 44, SHELL) + sweep + splatter(-44, 50, 14, 20, 4) + brush + spark(42, -52, 17)


def vermilion_seal() -> str:
    jade, deep = "#bfe0c8", JADE
    chop = group(
        group(lion(), at=(0, -36), scale=0.38),
        shaded("-34,-16! 34,-16! 34,28! -34,28!", jade, deep),
        cloud(-12, 10, 0.7, SHELL),
        board(-34, 28, 68, 8, CINNABAR, 2, 0),
        tassel(27, -34, 34, GOLD),
        at=(26, -16),
        turn=16,
    )
    paper = group(
        board(-74, -34, 148, 90, SHELL, 2, 0), seal(-26, 2, 54, "准"), writing(58, -12, 3, 4, 14), at=(-6, 44), turn=-8
    )
    return sky(LACQUER, 0.9) + glow(20, -16, 110, 90, AMBER) + cloud(-50, -20, 0.9) + paper + chop


def scroll_hook() -> str:
    scroll = group(
        board(-30, 0, 60, 88, "#2f4262"),
        board(-22, 9, 44, 70, SHELL, 1.2, 0),
        writing(13, 20, 3, 4, 9.5),
        seal(-11, 69, 11, "印"),
        *(
            stroke([(-38, y), (38, y)], 8, WOOD, press=(1, 1)) + dot(-39, y, 5, None, GOLD) + dot(39, y, 5, None, GOLD)
            for y in (0, 88)
        ),
        stroke("-20,-2 0,-24! 20,-2", 2.4, CINNABAR, press=FLAT),
        at=(32, -28),
        turn=-16,
    )
    crook = "-14,-16 0,-46 16,-68 34,-70 38,-56 24,-49"
    pole = stroke("-76,92 -10,-24", 11, INK, press=(1, 1)) + stroke("-76,92 -10,-24", 7, OCHRE, press=(1, 1))
    rush = (dry([(74, y), (104, y - 4)], 8, SHELL, dryness=0.6) for y in (-20, 4, 28))
    return (
        sky(DUSK)
        + disc(8, -10, 56, AMBER)
        + "".join(rush)
        + scroll
        + pole
        + stroke(crook, 11, INK, press=(1, 1, 0.9, 0.3))
        + stroke(crook, 7, GOLD, press=(1, 1, 0.9, 0.1))
        + tassel(-14, -16, 30)
    )


def knot() -> str:
    turns = np.linspace(0, 2 * np.pi, 60)
    line = np.c_[np.sin(3 * turns), np.sin(2 * turns)] * 30
    return group(
        stroke(line, 10, INK, press=(1, 1), shake=0), stroke(line, 6.4, CINNABAR, press=(1, 1), shake=0), turn=45
    )


def binding_thread() -> str:
    thread = "-112,50 -70,56 -52,24 -72,22 -60,44 -20,30 0,-4 40,-30 76,-36"
    needle = group(shaded("0,-46 3.6,-38 0,44! -3.6,-38", SHELL, MIST, 1.8), dot(0, -36, 1.2, 5), at=(72, 0), turn=8)
    tails = tassel(-8, 32, 40) + tassel(8, 32, 40)
    return (
        sky(NIGHT, 0.85)
        + disc(0, -10, 56, "#f3e6bd")
        + stroke(thread, 3.6, "#e8604a", press=FLAT)
        + tails
        + group(knot(), at=(0, -12), scale=1.25)
        + needle
    )


PICTURES = cards(
    inkstone,
    grind_ink,
    penknife,
    whetstone,
    card_index,
    second_edition,
    errata,
    iron_brush,
    vermilion_seal,
    scroll_hook,
    binding_thread,
)
