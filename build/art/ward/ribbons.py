"""What the game paints shapes of any outline with: stone that tiles, and strips that repeat along a line.

Each draws a pattern that repeats beyond the picture, so the picture has no seam.
"""

from build.art.brush import BONE, FLAT, dry, splatter, stroke
from build.art.curves import pick, rand
from build.art.palette import CINNABAR, INK, JADE, OCHRE, PAPER, SHELL, SLATE
from build.art.svg import dot, fade, group, rect, shape

ROCK = (560, 400)
RUN = 480  # the length after which a strip repeats
WET = "#0b0a12"


def _repeated(*parts: str, fx: str | None = None) -> str:
    return group(*(group(*parts, at=(x, 0)) for x in (-RUN, 0, RUN)), fx=fx)


def _facet() -> str:
    w, h = rand(24, 58), rand(110, 180)
    brow = (
        f"{-w},{h * 0.7} {-w * 0.85},{h * 0.3}! {-w * 0.5},{rand(8, 26)}! {w * 0.1},-12! "
        f"{w * 0.6},{rand(-10, 6)}! {w * 0.72},{h * 0.25}! {w},{h * 0.6}"
    )
    face = f"{brow}! {w},{h}! {-w},{h}!"
    crown = pick(JADE, JADE, SLATE)
    return (
        shape(face, fade((0, PAPER, 0.8), (1, PAPER, 0)))
        + shape(face, fade((0, crown, 0.75), (0.3, SLATE, 0.45), (0.7, OCHRE, 0.3), (1, INK, 0)))
        + dry(brow, rand(4, 9), INK, rand(0.5, 0.85), BONE, 0.85, 1.3)
        + "".join(
            dry([(w * u, 8), (w * u + 9, h * 0.4), (w * u + 12, h * 0.8)], rand(10, 28), INK, 0.42, dryness=1.1)
            for u in (rand(0, 0.3), rand(0.3, 0.6), rand(0.5, 0.8))
        )
    )


def rock() -> str:
    width, height = ROCK
    spots = [(x + rand(-34, 34), y + rand(-36, 36)) for x in range(0, width, 80) for y in range(0, height, 80)]
    facets = [(x, y, _facet()) for x, y in spots]
    copies = [
        (y + down, x + across, facet)
        for x, y, facet in facets
        for across in (-2 * width, -width, 0)
        for down in (-2 * height, -height, 0)
        if abs(x + across) < width / 2 + 110 and -height / 2 - 220 < y + down < height / 2 + 60
    ]
    ground = (-width, -height, 2 * width, 2 * height)
    return rect(*ground, "#aca08c") + group(*(group(facet, at=(x, y)) for y, x, facet in sorted(copies)), fx="rough")


def edge() -> str:
    """The firm line round terrain, with moss on it."""
    lines = [
        stroke([(x, rand(-1, 1)), (x + 110, rand(-1, 1))], rand(6, 11), INK, 0.95, BONE, 0.5)
        for x in range(-240, 240, 80)
    ]
    moss = [
        dot(rand(-240, 240), rand(-5, 6), rand(1.5, 4), rand(1.2, 2.4), "#5fa39a" if n % 4 == 0 else INK)
        for n in range(24)
    ]
    return _repeated(rect(-240, -1.4, RUN + 1, 2.8, INK), *lines, *moss, fx="rough")


def shade() -> str:
    """Dry strokes just inside that line. The top of the picture lies on it."""
    wash = rect(-RUN, -24, 2 * RUN, 48, fade((0, "#232c3a", 0.65), (0.35, JADE, 0.35), (1, JADE, 0)))
    marks = [
        dry([(x, -24), (x + 130, rand(-24, -16))], rand(28, 56), INK, 0.55, dryness=0.75) for x in range(-240, 240, 96)
    ]
    return wash + _repeated(*marks, fx="rough")


def wet() -> str:
    """The player's line: the blackest thing on the sheet, creeping into the paper at its edges."""
    halo = group(rect(-RUN, -13, 2 * RUN, 26, SLATE, 0.3), fx="bleed")
    swells = [stroke([(x, 0), (x + 120, 0)], rand(18, 21), WET, press=BONE, shake=0.1) for x in range(-240, 240, 96)]
    return halo + _repeated(rect(-240, -8, RUN + 1, 16, WET), *swells)


def gloss() -> str:
    glints = ((-225, 38), (-120, 84), (-22, 14), (70, 52), (170, 20))
    return "".join(stroke([(x, 0), (x + length, 0)], 3.4, "#c9d6ea", 0.8) for x, length in glints)


def blot() -> str:
    """Where the brush lands and leaves."""
    return group(dot(0, 0, 13, 13, SLATE, 0.3), fx="bleed") + group(dot(0, 0, 10, 10, WET), fx="rough")


def drip() -> str:
    return stroke("0,-17 0,11", 7, WET, press=(1, 0.5, 0.3, 0.6)) + dot(0, 11, 3, 4.2, WET)


def spatter() -> str:
    return splatter(0, 0, 11, 16, 3.4)


def rope() -> str:
    twists = [stroke([(x, 3), (x + 7, -3)], 1.6, "#4a2e24", 0.9) for x in range(-240, 240, 6)]
    return _repeated(
        rect(-240, -3.4, RUN + 1, 6.8, "#3a2420"), rect(-240, -2.2, RUN + 1, 4.4, "#c8975a"), *twists, fx="rough"
    )


def water() -> str:
    """From the surface, at the top of the picture, down into still blue."""
    deep = rect(-RUN, -54, 2 * RUN, 140, fade((0, "#5b93a6", 0.6), (0.7, "#35597a", 0.8), (1, "#35597a", 0.8)))
    crests = [
        stroke([(x, -53), (x + 16, -52), (x + 32, -59), (x + 42, -54), (x + 62, -53)], 4.2, "#22384f", press=BONE)
        + stroke([(x + 14, -48), (x + 31, -54), (x + 44, -49)], 2.6, SHELL, 0.9)
        for x in range(-240, 240, 48)
    ]
    ripples = [
        stroke([(x, y), (x + 14, y - 4), (x + 28, y), (x + 42, y - 3)], 2.2, SHELL, 0.55 - (y + 40) / 200)
        for x, y in ((rand(-240, 240), rand(-38, 36)) for _ in range(30))
    ]
    return deep + _repeated(*ripples, *crests, fx="rough")


def barred() -> str:
    """Cinnabar hatching for paper that takes no ink."""
    slashes = [
        stroke([(x, y + 60), (x + 60, y)], 3.4, CINNABAR, 0.4, FLAT, 0.3)
        for x in range(-140, 120, 20)
        for y in range(-120, 120, 60)
    ]
    return rect(-120, -120, 240, 240, CINNABAR, 0.1) + group(*slashes, fx="chalk")
