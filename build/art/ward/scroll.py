"""The hand scroll that a ward is painted on, and the tools that lie on it."""

from build.art.brush import FLAT, NAIL, dry, stroke
from build.art.ornaments import cloud
from build.art.palette import CINNABAR, GOLD, INK, LACQUER, MIST, OCHRE, PAPER, SHELL, WHITE
from build.art.scenery import peak
from build.art.svg import fade, glow, group, rect, shape, text

WIDTH, HEIGHT = 1032, 556
SILK = "#2b3446"


def sheet() -> str:
    """Bare paper with far hills, pale enough that nothing on it can be taken for terrain."""
    hills = (
        (170, 360, 210, 0.2),
        (400, 330, 260, 0.28),
        (570, 260, 190, 0.24),
        (800, 300, 350, 0.27),
        (960, 280, 280, 0.36),
    )
    return (
        rect(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, PAPER)
        + group(rect(-WIDTH, -HEIGHT, 2 * WIDTH, 2 * HEIGHT, SHELL, 0.55), fx="wash")
        + group(*(peak(x - WIDTH / 2, 240, w, h, "#7d8498", strength) for x, w, h, strength in hills), fx="wash")
    )


def veil() -> str:
    """Laid over the terrain: mist at its foot, and the shade where the paper curls onto the rollers."""
    curl = ((0, "#4a2e24", 0.5), (0.05, OCHRE, 0.12), (0.2, OCHRE, 0))
    shade = fade(*curl, *((1 - at, colour, opacity) for at, colour, opacity in reversed(curl)), across=True)
    mist = group(*(glow(x, HEIGHT / 2 + 12, 230, 46, PAPER, 0.85) for x in (-440, -170, 120, 420)), fx="mist")
    return mist + rect(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, shade)


def border() -> str:
    """The brocade above and below the sheet."""
    return (
        rect(-WIDTH / 2, -10, WIDTH, 20, SILK)
        + "".join(cloud(x, 2, 0.42) for x in range(-490, 490, 46))
        + rect(-WIDTH / 2, 8, WIDTH, 2, GOLD)
        + rect(-WIDTH / 2, -10, WIDTH, 1, GOLD, 0.5)
    )


def roller() -> str:
    barrel = fade((0, "#15131c", 1), (0.3, "#4a586c", 1), (0.55, SILK, 1), (1, "#100e16", 1), across=True)
    lacquer = fade((0, "#3a1216", 1), (0.3, CINNABAR, 1), (1, "#2a0e12", 1), across=True)
    brass = fade((0, OCHRE, 1), (0.3, "#fbe2a0", 1), (1, "#5a3a20", 1), across=True)
    cap = shape("-9,0! -9,-8! -15,-16 -12,-27 0,-31 12,-27 15,-16 9,-8! 9,0!", lacquer) + rect(-21, -3, 42, 8, brass)
    return group(
        rect(-19, -302, 38, 604, barrel),
        group(cap, at=(0, -302)),
        group(cap, at=(0, 302), turn=180, flip=True),
        dry("-6,-300 -6,304", 16, MIST, 0.3, FLAT, 0.8),
        *(rect(-19, y, 38, 2, GOLD, 0.8) for y in (-282, -276, 274, 280)),
        fx="rough",
    )


def cursor() -> str:
    """A brush, standing on its tip."""
    return group(
        stroke("0,-50 0,-170", 10, "#3a2420", press=FLAT, shake=0),
        stroke("-1,-50 -1,-168", 6, "#c8975a", press=FLAT, shake=0),
        shape("0,0! -9,-20 -10,-38 -6,-50! 6,-50! 10,-38 7,-18", fade((0, SHELL, 1), (0.3, MIST, 1), (0.55, INK, 1))),
        stroke("6,-50 10,-38 7,-18", 1.6),
        stroke("-6,-50 -10,-38 -9,-20", 1.6),
        rect(-7, -60, 14, 12, LACQUER),
        rect(-7, -62, 14, 3, GOLD),
        rect(-5, -176, 10, 10, LACQUER),
        at=(0, 88),
    )


def pot() -> str:
    glaze = fade((0, "#4a586c", 1), (0.6, INK, 1), across=True)
    return (
        shape("-11,-24! 11,-24! 9,-16! 23,-6 25,10 13,24! -13,24! -25,10 -23,-6 -9,-16!", glaze)
        + stroke("-15,-24 15,-24", 5, press=FLAT)
        + stroke("-11,-16 11,-16", 3.5, CINNABAR, press=FLAT)
        + stroke("-14,-8 -19,2 -16,14", 2.6, SHELL, 0.6)
        + text(1, 13, "墨", 21, GOLD, "middle", 0.6)
    )


def swipe() -> str:
    """One dry pass in white, for the game to tint and bend: the ink left, the countdown, a hint."""
    return dry("-160,0 0,0 170,0", 20, WHITE, press=FLAT, dryness=0.38, hair=1.3)


def impact() -> str:
    """Flicks of cinnabar where a wasp strikes."""
    return "".join(group(stroke("0,-9 0,-26", 3.8, CINNABAR, press=NAIL), turn=a) for a in range(15, 360, 52))
