"""What card pictures have in common: their size, a washed sky, and a form with a brushed outline."""

from collections.abc import Callable

import numpy as np

from build.art.brush import NAIL, stroke
from build.art.curves import Curve, rand, spline
from build.art.palette import AMBER, CINNABAR, INK, PAPER, SHELL, SLATE
from build.art.picture import Picture
from build.art.scenery import peak
from build.art.svg import dot, fade, glow, group, poly, rect, shape

SIZE = (208, 168)
ORIGIN = (110, 84)
DAWN, NIGHT, RAIN, SPRING, DUSK = AMBER, "#1d2547", "#6f8fb0", "#8db89a", "#8a5a86"


def card(draw: Callable[[], str]) -> Picture:
    return Picture(lambda: rect(0, 0, *SIZE, PAPER) + group(draw(), at=ORIGIN), SIZE, density=2, grain=True)


def cards(*painters: Callable[[], str]) -> dict[str, Picture]:
    """Each is filed under its function's name, which is the card's."""
    return {f"cards/{draw.__name__.replace('_', '')}.jpg": card(draw) for draw in painters}


def sky(colour: str, foot: float = 0.15) -> str:
    """`foot` is how much of the colour is left at the bottom."""
    clouding = (dot(rand(-110, 100), rand(-84, 60), rand(30, 60), rand(10, 22), colour, 0.22) for _ in range(5))
    return rect(-120, -90, 240, 180, fade((0, colour, max(0.85, foot)), (1, colour, foot))) + group(
        *clouding, fx="wash"
    )


def disc(x: float, y: float, radius: float, colour: str = CINNABAR) -> str:
    """A sun or a moon."""
    return glow(x, y, radius * 1.8, radius * 1.8, colour, 0.3) + group(dot(x, y, radius, None, colour), fx="wash")


def hills(colour: str = SLATE) -> str:
    return group(peak(-72, 96, 170, 84, colour, 0.8, 8), peak(66, 96, 170, 62, colour, 0.7, 8), fx="wash")


def shadow(x: float, y: float, width: float) -> str:
    return group(dot(x, y, width, width / 7, INK, 0.45), fx="bleed")


def shaded(curve: Curve, light: str, dark: str, line: float = 2.6, ink: str = INK) -> str:
    """Shaded from top to bottom, and outlined in three swelling strokes."""
    edge = spline(curve, closed=True, step=1.5)
    sides = np.array_split(np.vstack([edge, edge[:2]]), 3)
    strokes = (stroke(side, line, ink, press=(0.45, 1, 0.7, 1, 0.45)) for side in sides)
    return poly(edge, fade((0, light, 1), (1, dark, 1))) + "".join(strokes)


def flame(x: float, y: float, scale: float) -> str:
    """Standing on a point, 100 units tall."""
    tongue = "0,0 -28,-12 -34,-38 -24,-62! -16,-46! -10,-76 8,-104! 10,-76 22,-58! 30,-72! 36,-38 28,-12"
    layers = ((CINNABAR, 1.0), ("#f08a3c", 0.76), ("#ffd27a", 0.52), (SHELL, 0.26))
    return group(
        *(group(shape(tongue, c), scale=s, flip=i == 1) for i, (c, s) in enumerate(layers)), at=(x, y), scale=scale
    )


def spark(x: float, y: float, radius: float, colour: str = SHELL, rays: int = 4) -> str:
    lines = (
        group(stroke([(0, 0), (0, -radius)], radius / 4, colour, press=NAIL), turn=360 * i / rays) for i in range(rays)
    )
    return group(*lines, at=(x, y))


def ripples(x: float, y: float, radius: float, colour: str = SHELL) -> str:
    arcs = (np.linspace(start, start + 4.6, 12) for start in rand(0, 6, 3))
    rings = (np.c_[np.cos(arc), np.sin(arc) * 0.3] * radius * (i + 1) / 3 + (x, y) for i, arc in enumerate(arcs))
    return "".join(stroke(ring, 2, colour, 0.8) for ring in rings)
