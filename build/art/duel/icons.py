"""Icons: the elements, what a guardian intends, and what can be in play."""

from collections.abc import Callable
from functools import partial

from build.art.brush import FLAT, NAIL, splatter, stroke
from build.art.cards.common import flame, shaded, spark
from build.art.cards.creatures import firefly, koi, lion
from build.art.cards.desk import blade, knot
from build.art.cards.seasons import censer, umbrella
from build.art.curves import rand
from build.art.ornaments import cloud, seal
from build.art.palette import CINNABAR, GOLD, INK, JADE, LACQUER, MIST, OCHRE, SHELL, SLATE, WHITE
from build.art.picture import Picture
from build.art.svg import dot, group, shape

DROP = "0,-27! 12,-6 19,10 12,23 0,27 -12,23 -19,10 -12,-6"
SHIELD = "0,-29! 12,-23 25,-22! 24,4 14,20 0,30! -14,20 -24,4 -25,-22! -12,-23"
TILE = "-22,-28 22,-28 28,-22 28,22 22,28 -22,28 -28,22 -28,-22"
WATER, GOOD, BAD = "#2f74b5", "#2e4a52", "#4a1f2c"


def coin(colour: str, *parts: str, rim: str = SHELL) -> str:
    return group(dot(0, 0, 31), dot(0, 0, 29, None, rim), dot(0, 0, 26.4, None, colour), fx="rough") + "".join(parts)


def tile(colour: str, *parts: str) -> str:
    """What is in play is square, so that it is never taken for an element."""
    layers = ((INK, 1.08), (CINNABAR if colour == BAD else GOLD, 1.02), (colour, 0.94))
    return "".join(group(shape(TILE, fill), scale=scale) for fill, scale in layers) + "".join(parts)


def leaf() -> str:
    veins = (stroke([(0, y), (side * 9, y - 8)], 2.2, "#2f7a45") for y in (0, 9) for side in (-1, 1))
    blade = shape("0,-25! 13,-8 12,8 0,17! -12,8 -13,-8", SHELL)
    return group(
        blade, stroke("0,-14 0,16", 2.6, "#2f7a45"), *veins, stroke("0,14 1,25", 4, SHELL, press=FLAT), turn=30
    )


def arrow(colour: str) -> str:
    return shape("0,-21! 17,-1! 7,-1! 7,19! -7,19! -7,-1! -17,-1!", colour)


def turning() -> str:
    half = stroke("-16,-2 -8,-14 8,-14", 6, SHELL, press=(0.4, 1, 1)) + shape("5,-23! 20,-8! 2,-5!", SHELL)
    return half + group(half, turn=180)


def bell() -> str:
    body = shaded("0,-18 11,-13 14,6 20,15! -20,15! -14,6 -11,-13", "#f2cf7c", OCHRE, 2)
    return dot(0, -19, 4, None, GOLD) + dot(0, 18, 4.6, None, SHELL) + body + stroke("-13,5 13,5", 2)


def splash() -> str:
    rays = (
        group(stroke([(0, 0), (0, -rand(16, 29))], rand(3, 8), SHELL, press=NAIL), turn=turn)
        for turn in range(0, 360, 30)
    )
    return splatter(0, 0, 9, 26, 2, CINNABAR) + group(*rays) + stroke("-27,22 0,2 28,-24", 6, CINNABAR)


def shards() -> str:
    shard = shaded("0,-7! 3,2! -2,5! -3,-1!", WHITE, "#6fb0e0", 0.5, SHELL)
    pieces = (
        group(group(shard, at=(0, -rand(9, 25)), turn=rand(-40, 40), scale=rand(0.5, 1)), turn=turn)
        for turn in range(0, 360, 17)
    )
    return "".join(pieces) + spark(0, 0, 15, SHELL, 8)


ICONS: dict[str, Callable[[], str]] = {
    "elements/wood": lambda: coin("#2f7a45", leaf()),
    "elements/fire": lambda: coin(
        CINNABAR,
        shape("0,21 -14,14 -16,0 -10,-11! -6,-4! -3,-14 5,-24! 6,-12 11,-5! 14,-10! 17,4 13,15", SHELL),
        shape("0,18 -6,12 1,0! 7,12", CINNABAR),
    ),
    "elements/earth": lambda: coin(
        "#94622b", shape("-21,14! -5,-19! 4,-2! 10,-9! 21,14!", SHELL), stroke("-5,-12 -2,0! -7,12", 2.4, "#94622b")
    ),
    "elements/metal": lambda: coin(
        "#e4e2d8",
        group(
            shape("0,-25! 7,-15! 6,7! 13,7! 13,12! 3,12! 3,23! -3,23! -3,12! -13,12! -13,7! -6,7! -7,-15!", INK),
            stroke("0,-16 0,5", 2, SHELL),
            turn=40,
        ),
        rim=GOLD,
    ),
    "elements/water": lambda: coin(
        WATER,
        *(
            stroke([(-19, y + 2), (-9, y - 4), (0, y), (9, y + 4), (19, y - 2)], 6, SHELL, press=(0.4, 1, 1, 0.4))
            for y in (-11, 0, 11)
        ),
    ),
    "elements/plain": lambda: coin(SLATE, spark(0, 0, 21), dot(0, 0, 5, None, SHELL)),
    "cost": lambda: dot(0, 0, 30.5) + dot(0, 0, 29, None, GOLD) + dot(0, 0, 25.6),
    "drop": lambda: shaded(DROP, "#c4d6ff", "#4a66b0", 5, SHELL) + stroke("-9,4 -10,13 -4,19", 4.4, SHELL),
    "drop_empty": lambda: shaded(DROP, INK, INK, 5, WHITE),
    "shield": lambda: (
        shaded(SHIELD, "#cfe6f7", "#7fa8cc", 3) + group(shaded(SHIELD, "#3d6796", "#22385c", 1), scale=0.82)
    ),
    "swap": lambda: coin(JADE, turning()),
    "chosen": lambda: coin(JADE, stroke("-15,0 -4,13! 17,-14", 9, SHELL, press=(0.6, 1, 0.9, 0.4))),
    "struck": lambda: "".join(stroke(line, 8, CINNABAR) for line in ("-26,-26 26,26", "26,-26 -26,26")),
    "attack": lambda: coin(
        LACQUER, *(group(blade(), at=(side * -6, 6), turn=side * 42, scale=0.36) for side in (-1, 1)), rim=GOLD
    ),
    "scheme": lambda: coin(
        "#553d70", shape("-21,0! 0,-13 21,0! 0,13", SHELL), dot(0, 0, 9, None, "#553d70"), dot(0, 0, 4.4), rim=GOLD
    ),
    "stunned": lambda: coin(SLATE, group(knot(), scale=0.5), rim=MIST),
    "kinds/status": lambda: tile(GOOD, arrow(SHELL)),
    "kinds/bane": lambda: tile(BAD, group(arrow(SHELL), turn=180)),
    "kinds/combatstatus": lambda: tile(
        GOOD, stroke("-14,-21 -14,22", 4, GOLD, press=FLAT), shape("-12,-19! 20,-8! -12,5!", SHELL)
    ),
    "kinds/summon": lambda: tile(GOOD, cloud(-8, 6, 0.9, SHELL)),
    "kinds/technique": lambda: tile(
        GOOD, group(stroke("0,-26 0,4", 6, GOLD, press=FLAT), shape("0,0 8,9 0,27! -8,9", SHELL), turn=40)
    ),
    "auras/koi": lambda: tile("#2f6482", group(koi(), at=(-3, -2), scale=0.4)),
    "auras/swarm": lambda: tile("#1d2547", firefly(0, 0, 0.74, 20)),
    "auras/lion": lambda: tile("#94622b", group(lion(), at=(0, 3), scale=0.4)),
    "auras/underumbrella": lambda: tile("#6f8fb0", group(umbrella(), at=(1, -3), scale=0.32, turn=14)),
    "auras/clearhead": lambda: tile("#553d70", group(censer(), at=(0, -8), scale=0.44)),
    "auras/sanctioned": lambda: tile(GOOD, seal(0, 0, 40, "准")),
    "auras/keen": lambda: tile(GOOD, group(blade(), at=(-5, 6), turn=42, scale=0.4), spark(-12, -12, 11)),
    "auras/riposte": lambda: tile(GOOD, turning(), group(blade(), at=(0, 6), scale=0.3)),
    "auras/heat": lambda: tile(LACQUER, flame(0, 22, 0.45)),
    "auras/smouldering": lambda: tile(BAD, flame(-10, 20, 0.28), flame(9, 20, 0.38)),
    "auras/molten": lambda: tile(
        BAD, shape("-20,-18! 20,-18! 19,2 13,4 11,-4 6,-2 5,18 -3,18 -5,0 -10,0 -12,10 -19,8", "#f5a03c")
    ),
    "auras/named": lambda: tile(BAD, bell()),
    "auras/bound": lambda: tile("#d9cdb4", group(knot(), scale=0.55)),
}


def _centred(draw: Callable[[], str]) -> str:
    return group(draw(), at=(32, 32))


PICTURES = {f"duel/{name}.png": Picture(partial(_centred, draw), (64, 64), density=2) for name, draw in ICONS.items()}
PICTURES |= {
    f"duel/{draw.__name__}.png": Picture(partial(_centred, draw), (64, 64), density=6) for draw in (splash, shards)
}
