"""The evidence of the first night and day."""

import numpy as np

from build.art.brush import BONE, BOUGH, FLAT, NAIL, dry, splatter, stroke
from build.art.curves import pick, rand
from build.art.evidence.mount import mounted
from build.art.ornaments import lantern, seal, tassel
from build.art.palette import AMBER, CINNABAR, GOLD, INK, LACQUER, MIST, OCHRE, PAPER, SHELL
from build.art.surfaces import board, facet, writing
from build.art.svg import dot, fade, glow, group, inside, poly, shape, text

CHAR, WAX = "#2a1a16", "#c92f22"


def scorched_ledger() -> str:
    burn = "96,-14! 78,-8 70,10! 52,12 46,34! 30,42 28,60! 12,68!"
    pages = shape(
        f"-96,-66! -50,-72 0,-62! 50,-72 96,-66! {burn} 0,66! -50,58 -96,64!", fade((0, SHELL, 1), (1, PAPER, 1))
    )
    rules = (stroke([(x, -58), (x, 54)], 0.9, CINNABAR, 0.7, FLAT) for x in np.arange(-88, 92, 17.6))
    return group(
        shape("-104,-62! 104,-62! 104,-4! 84,6! 78,26! 56,30! 50,56! 26,76! -104,74!", "#2f4262"),
        stroke("104,-62 -104,-62! -104,74! 26,76", 3.4, press=FLAT),
        stroke("104,-4 84,6! 78,26! 56,30! 50,56! 26,76", 8, CHAR, shake=0.6, press=FLAT),
        stroke("-97,68 -50,63 0,70", 5, "#c9b890", press=FLAT),
        pages,
        inside(
            pages,
            glow(0, 0, 16, 110, OCHRE, 0.6),
            *rules,
            writing(-26, -48, 4, 8, 12.6),
            writing(78, -48, 4, 8, 12.6),
            glow(70, 44, 84, 80, "#8a5226"),
            group(stroke(burn, 26, CHAR, 0.95, FLAT, 0.5), fx="bleed"),
        ),
        stroke(burn, 2.6, "#f08a3c", press=BONE, shake=0.8),
        stroke("12,68 0,66 -50,58 -96,64! -96,-66! -50,-72 0,-62! 50,-72 96,-66! 96,-14", 2.2, press=FLAT),
        stroke("0,-62 0,66", 1.8),
        seal(-70, 40, 22, "印"),
        splatter(78, 60, 11, 14, 3.4, CHAR),
        turn=-9,
    )


def gate_tally() -> str:
    """Half of a bronze tiger; the gate keeps the other."""
    outline = (
        "-102,-8! -98,-26 -82,-38! -80,-52 -66,-52 -62,-40! -34,-34 4,-26 46,-34 72,-28! 84,-40 80,-54 92,-62 104,-50 "
        "100,-26 86,-8! 88,16 80,38! 30,38! 32,27 48,22! 38,12! -18,14! -26,38! "
        "-84,38! -82,27 -58,22! -62,10! -78,12 -97,9! -84,0!"
    )
    tiger = shape(outline, fade((0, "#c9b068", 1), (0.5, "#7f8256", 1), (1, "#3a4a40", 1)))
    stripes = (stroke([(x, -38), (x + 6, -24), (x + 1, -12)], 6, CHAR, 0.8, NAIL) for x in (-52, -38, 44, 58, 70))
    return group(
        stroke("92,-48 70,-78 30,-84 10,-66 36,-56 70,-62 92,-48", 3.6, CINNABAR, press=FLAT),
        group(shape(outline, CHAR), at=(3, 6)),
        tiger,
        inside(tiger, group(splatter(40, 20, 26, 16, 9, "#6fb0a0", 0.7), fx="bleed"), *stripes),
        stroke(outline + " -102,-8", 3, press=FLAT),
        text(4, 3, "夜門", 25, "#ffe9b0", "middle", 0.8),
        dot(-82, -21, 6, 4.4),
        dot(-83, -21, 3.4, 2.6, "#ffe9b0"),
        *(stroke(f"{x},30 {x - 1},38", 2) for x in (-76, -68, 38, 46)),
        stroke("52,-6 66,2 62,20", 2.6),
        stroke("-44,-6 -34,4 -42,22", 2.6),
        stroke("90,-10 96,10 94,34", 3, CINNABAR, press=FLAT),
        tassel(94, 32, 52),
        at=(0, 4),
        turn=-8,
    )


def watch_roll() -> str:
    """Bamboo slips, half unrolled, with one name ringed."""
    slips = (
        board(x, -76 + rand(-2, 2), 18, 152, pick("#e6cc92", "#d9b878", "#edd8a4"), 1.7, 0.1)
        + writing(x + 9, -38, 1, 6, 13)
        for x in range(-98, 50, 19)
    )
    roll = (
        board(x, -82, w, 164, colour, 1.8)
        for x, w, colour in ((52, 9, "#7a5630"), (61, 15, "#c9a060"), (76, 15, "#b08648"), (91, 8, "#6a4626"))
    )
    return group(
        *slips,
        *roll,
        *(stroke([(-100, y), (50, y), (76, y + 5), (100, y)], 3.6, LACQUER, press=FLAT) for y in (-56, 58)),
        stroke("-30,-28 -48,-12 -46,24 -30,34 -16,14 -18,-18 -38,-30", 4.6, CINNABAR, press=BONE),
        stroke("-100,58 -108,74 -96,94", 3.4, LACQUER),
        turn=7,
        scale=0.96,
    )


def midnight_courier() -> str:
    """A thing heard, not held: a painted fan leaf of a hooded runner."""
    night = dot(0, 0, 101, None, fade((0, "#232a4a", 1), (0.75, "#7f8fb4", 1), (1, "#39466e", 1)))
    cloak = (
        "-30,-38! -24,-56 -6,-60 10,-54! 4,-38! 30,-22 56,-14 78,-20! "
        "62,4! 68,14! 44,22! 40,36! 10,34 -16,38! -20,6 -24,-24!"
    )
    return "".join(
        [
            dot(0, 0, 108),
            dot(0, 0, 105, None, GOLD),
            night,
            inside(
                night,
                glow(22, -40, 80, 80, SHELL, 0.5),
                dot(22, -40, 42, None, SHELL),
                dry("-110,84 0,80 160,84", 30, press=FLAT),
                stroke("-4,28 -26,44! -24,68! -38,70", 13, press=(1, 0.8, 0.6, 0.5)),
                stroke("16,28 32,52! 58,46! 64,58", 13, press=(1, 0.8, 0.6, 0.5)),
                shape(cloak, INK),
                shape("-29,-39! -20,-46 -14,-36 -23,-28!", "#b98a6c"),
                stroke("-12,-18 -34,-4 -50,-12", 14, press=BOUGH),
                stroke("-42,-8 -72,-24", 2.4, press=FLAT),
                stroke("-6,-6 40,-40", 9, CINNABAR, press=FLAT),
                *(dot(x, y, 5.4, None, GOLD) for x, y in ((-6, -6), (40, -40))),
                *(stroke(f, 1.6, MIST, 0.7) for f in ("10,-4 34,2 58,4", "0,8 16,20 34,28")),
                glow(-70, -4, 48, 48, AMBER, 0.8),
                lantern(-70, -4, 0.62),
            ),
        ]
    )


def crumb(x: float, y: float, size: float) -> str:
    turns = np.linspace(0, 2 * np.pi, 7)[:-1] + rand(-0.4, 0.4, 6)
    edge = np.column_stack([np.cos(turns), np.sin(turns) * 0.8]) * rand(0.7, 1.1, (6, 1)) * size
    return group(
        group(poly(edge, "#5d1418"), at=(1, size / 4)),
        poly(edge, WAX),
        stroke(edge[3:], size / 6, "#f59a7c"),
        at=(x, y),
    )


def wax_crumbs() -> str:
    """A broken seal and its crumbs, on the paper that they were folded in."""
    broken = "14,-42! -14,-44 -40,-24 -44,8 -26,36 4,42! -4,24! 16,12! 8,-6! 26,-20!"
    wax = shape(broken, WAX)
    pressed = (
        dot(-2, 0, 33, None, LACQUER)
        + dot(0, 2, 30, None, "#b3271f")
        + text(-2, 16, "內", 42, "#f59a7c", "middle", 1.4)
    )
    scatter = ((34, 4, 15), (20, 42, 12), (56, -26, 9), (58, 30, 8), (-14, 54, 7), (-44, 44, 5), (76, 4, 5))
    return "".join(
        [
            facet([(-88, -86), (98, -72), (90, 86), (-102, 76)], SHELL, 2.6, 0),
            poly([(-88, -86), (4, -79), (-95, -6)], OCHRE, 0.16),
            poly([(90, 86), (-6, 81), (94, 8)], OCHRE, 0.24),
            stroke("4,-79 -95,-6! -6,81! 94,8! 4,-79", 1.4, OCHRE, 0.8, FLAT),
            group(
                group(shape(broken, "#5d1418"), at=(2, 6)),
                wax,
                inside(wax, pressed),
                stroke("-38,4 -34,-22 -12,-39", 3.4, "#f59a7c"),
                at=(-24, -14),
                turn=-12,
            ),
            *(crumb(*piece) for piece in scatter),
            splatter(34, 26, 19, 30, 2, WAX, 1),
        ]
    )


PICTURES = mounted(scorched_ledger, gate_tally, watch_roll, midnight_courier, wax_crumbs)
