"""Robes, sleeves and necks. Hands stay in their sleeves."""

import numpy as np

from build.art.brush import BONE, FLAT, NAIL, dry, stroke
from build.art.curves import rand, spline
from build.art.palette import INK, SHELL
from build.art.portraits.face import LINE
from build.art.svg import glow, group, inside, poly, shape


def robe(left: str, right: str, paint: str, shade: str, folds: list[str], pattern: str = "") -> str:
    """Cloth between two shoulder lines, each running from the neck down."""
    cloth = poly(np.vstack([spline(left), spline(right)[::-1]]), paint)
    shadows = group(*(stroke(f, 34, shade, 0.6) for f in folds), stroke(right, 90, shade, 0.55), fx="wash")
    lines = [stroke(f, 4, INK, 0.85, NAIL) for f in folds] + [stroke(side, 7, press=BONE) for side in (left, right)]
    return cloth + inside(cloth, pattern, shadows) + group(*lines, fx="rough")


def sleeves(x: float, y: float, elbows: tuple[float, float], paint: str, shade: str, cuff: str) -> str:
    """Forearms folded before the chest, their cuffs meeting at (x, y); `elbows` says how far each reaches."""
    top = "0,0 44,6 100,34 160,46 200,34"
    arm = shape(f"{top}! 222,130 256,300! -14,300! -12,120 -8,40", paint)
    folds = ("60,20 78,90 66,190", "112,44 134,110 124,220", "166,52 186,100 180,170")
    near = "".join(
        [
            arm,
            inside(arm, group(*(stroke(f, 30, shade, 0.6) for f in folds), fx="wash")),
            inside(arm, glow(236, 150, 90, 260, shade, 0.85)),
            inside(arm, stroke("12,-10 2,50 0,130 -2,310", 30, cuff, press=FLAT, shake=0)),
            stroke("25,3 17,50 15,130 12,300", 2, INK, 0.7, FLAT),
            group(*(stroke(f, 3.4, INK, 0.8, NAIL) for f in folds), stroke(top, 5.5, press=BONE), fx="rough"),
            stroke("0,0 -9,40 -13,120 -15,300", 4, press=FLAT),
        ]
    )
    far = near + stroke("198,30 222,130 256,300", 9, press=BONE)
    return group(far, at=(x - 8, y + 4), scale=((x - 8 - elbows[0]) / 200, 1), flip=True) + group(
        near, at=(x, y), scale=((elbows[1] - x) / 200, 1)
    )


def neck(left: float, right: float, skin: str) -> str:
    throat = shape(
        f"{left},320! {left + 4},370 {left - 6},400! 282,440! 282,470! "
        f"306,470! {right + 16},392! {right},345 {right},280!",
        skin,
    )
    return (
        throat
        + inside(throat, shape(f"{left - 12},320! {right},270! {right + 8},330! 322,366 {left},382!", "#c98a6c", 0.5))
        + stroke([(left + 1, 340), (left + 4, 370), (left, 398)], 1.8, LINE)
        + stroke([(right, 296), (right, 340), (right + 8, 372)], 1.8, LINE)
    )


def lapels(paint: str, trim: str = "") -> str:
    """A crossed collar over a white one, for a `neck(288, 350)`; `trim` is clipped to it."""
    under = stroke("273,378 276,406 298,440", 19, paint, press=FLAT, shake=0.03)
    over = shape("362,334! 390,348! 384,410 330,480 270,550! 246,490! 318,418 354,378", paint)
    return "".join(
        [
            stroke("286,366 288,394 308,424", 13, SHELL, press=FLAT),
            under,
            shape("352,332! 344,372 308,410 262,462! 300,490! 384,400 376,350!", SHELL),
            stroke("352,332 344,372 308,410 290,430", 1.8, LINE),
            over,
            inside(over, trim) if trim else "",
            stroke("390,348 384,410 330,480 270,550", 3.4, press=BONE),
            stroke("352,332 372,338 390,348", 2, press=FLAT),
            stroke("362,334 354,378 318,418 246,490", 2.2, press=BONE),
        ]
    )


def weave(colour: str) -> str:
    """The grain of homespun cloth."""
    return "".join(dry([(x, 340), (x + 6, 560), (x, 800)], 60, colour, 0.1, FLAT, 0.9, 4) for x in range(150, 520, 60))


def repeat(motif: str, across: int, down: int) -> str:
    """A motif woven over the whole body in staggered rows."""
    return "".join(
        group(motif, at=(x + across / 2 * (row % 2), y), turn=rand(-20, 20))
        for row, y in enumerate(range(400, 820, down))
        for x in range(30, 600, across)
    )
