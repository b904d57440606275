"""What words are written on: ink bands and torn paper."""

import numpy as np

from build.art.brush import FLAT, dry, stroke
from build.art.curves import Array, noise, seed, spline
from build.art.palette import CINNABAR, INK, LACQUER, OCHRE, PAPER, SHELL, SLATE
from build.art.picture import Picture
from build.art.scenery import bird, peak
from build.art.svg import dot, glow, group, inside, poly, rect, shape


def torn(x: float, y: float, width: float, height: float, tear: float) -> Array:
    """The outline of a rectangle whose sides wander by `tear`."""
    edge = spline(f"{x},{y}! {x + width},{y}! {x + width},{y + height}! {x},{y + height}!", closed=True, step=2)
    n = len(edge)
    edge += tear * np.column_stack([noise(n, n / 22) + 0.45 * noise(n, n / 3) for _ in "xy"])
    return edge


def box() -> str:
    seed(5)
    hills = ((1060, 200, 52), (1170, 200, 130), (1260, 200, 105))
    return "".join(
        [
            group(
                shape("-30,24! 300,20 800,17 1310,19! 1310,220! -30,220!", INK),
                dry("-40,23 400,19 900,16", 24, press=FLAT, dryness=0.75),
                dry("1320,19 900,17 380,20", 26, press=FLAT, dryness=0.8),
                fx="rough",
            ),
            group(*(peak(x, 210, w, h, SLATE, 0.5, backing=INK) for x, w, h in hills), fx="wash"),
        ]
    )


def slip() -> str:
    edge = torn(4, 3, 472, 42, 1.5)
    return (
        group(poly(edge, INK, 0.35), at=(1, 3), fx="bleed")
        + poly(edge, SHELL)
        + stroke("10,44 240,44.5 474,44", 2, INK, 0.7, (0.1, 1, 1, 1, 1, 0.1))
    )


def panel() -> str:
    edge = torn(14, 12, 872, 570, 2.2)
    sheet = poly(edge, "#f5ebd3")
    sides = ("16,14 450,13 884,14", "884,14 885,300 884,580", "884,580 450,581 16,580", "16,580 15,300 16,14")
    frame = ("62,30 838,30", "868,60 868,534", "838,564 62,564", "32,534 32,60")
    corner = stroke("0,24 0,12! 12,12! 12,0! 24,0", 1.8, LACQUER, 0.8, FLAT) + dot(3, 3, 2.4, None, CINNABAR)
    return "".join(
        [
            group(poly(edge, INK, 0.55), at=(1, 5), fx="soft"),
            sheet,
            inside(sheet, group(*(stroke(side, 22, OCHRE, 0.3, FLAT) for side in sides), fx="soft")),
            *(dry(side, 8, INK, 0.85, FLAT, 0.75, 1.2) for side in sides),
            *(stroke(side, 1.4, OCHRE, 0.7, FLAT) for side in frame),
            *(group(corner, at=p, turn=90 * i) for i, p in enumerate(((32, 30), (868, 30), (868, 564), (32, 564)))),
        ]
    )


def plate() -> str:
    sides = ("3,11 200,9 398,11", "397,109 200,111 2,109", "11,117 9,60 11,3", "389,3 391,60 389,117")
    return group(
        poly(torn(9, 9, 382, 102, 1.2), INK), *(dry(side, 13, press=FLAT, hair=1.3) for side in sides), fx="rough"
    )


def key() -> str:
    def cap(inset: float, foot: float, fill: str) -> str:
        a, b, c, d = inset, inset + 6, 30 - inset, 36 - inset
        y = foot - 6
        return shape(
            f"{b},{a}! {c},{a}! {d - 1.7},{a + 1.7} {d},{b}! {d},{y}! {d - 1.7},{foot - 1.7} {c},{foot}! "
            f"{b},{foot}! {a + 1.7},{foot - 1.7} {a},{y}! {a},{b}! {a + 1.7},{a + 1.7}",
            fill,
        )

    return cap(1, 35.5, INK) + cap(2.4, 34, "#bfa77c") + cap(2.4, 31, SHELL)


def paper() -> str:
    seed(12)
    hills = ((60, 420, 330), (250, 320, 190), (470, 380, 100), (880, 360, 110), (1080, 320, 230), (1240, 380, 380))
    return "".join(
        [
            rect(0, 0, 1280, 720, PAPER),
            glow(640, 300, 760, 440, SHELL, 0.75),
            group(dot(1090, 170, 54, None, CINNABAR, 0.11), fx="wash"),
            group(*(peak(x, 740, w, h, SLATE, 0.24, 8) for x, w, h in hills), fx="wash", opacity=0.75),
            group(bird(1000, 150, 0.9), bird(1030, 126, 0.7), bird(968, 128, 0.6), opacity=0.3),
        ]
    )


PICTURES = {
    "ui/box.png": Picture(box, (1280, 190)),
    "ui/slip.png": Picture(slip, (480, 52)),
    "ui/panel.png": Picture(panel, (900, 600)),
    "ui/plate.png": Picture(plate, (400, 120)),
    "ui/key.png": Picture(key, (36, 36)),
    "ui/paper.jpg": Picture(paper, grain=True),
}
