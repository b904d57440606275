"""The road south at dawn, winding past an inn and into the hills."""

import numpy as np

from build.art.brush import FLAT, dry, stroke
from build.art.curves import rand, spline
from build.art.halls import house
from build.art.palette import AMBER, CINNABAR, JADE, OCHRE, PAPER, SHELL, SLATE
from build.art.picture import Picture
from build.art.scenery import bird, grass, mist, peak, pine, willow
from build.art.surfaces import board, form, gloom
from build.art.svg import dot, fade, glow, group, poly, rect, text

WAY = "330,760 470,600 680,500 800,452 740,412 800,380 880,362"


def track() -> str:
    """It narrows toward the horizon."""
    middle = spline(WAY)
    half = np.c_[(middle[:, 1] - 352) * 0.72, np.zeros(len(middle))]
    left, right = middle - half, middle + half
    ruts = (dry((middle + half * side)[::6], 7, OCHRE, 0.5, dryness=0.8) for side in (-0.4, 0.35))
    verges = (stroke(edge[::4], 5, "#56655a", 0.7, (1, 0.6, 0.15), 0.5) for edge in (left, right))
    return "".join([poly([*left, *right[::-1]], fade((0, SHELL, 1), (1, "#dcc090", 1))), *ruts, *verges])


def inn(x: float, y: float) -> str:
    flag = stroke("0,0 0,-150", 4, press=FLAT) + board(3, -146, 30, 62, CINNABAR, 1.4, 0)
    return house(x, y, 64, 0.9, "#2c3144") + group(flag, text(18, -106, "宿", 24, SHELL, "middle"), at=(x + 104, y))


def signpost(x: float, y: float) -> str:
    finger = form("44,-112! -34,-112! -54,-94! -34,-76! 44,-76!", "#dcc090", 3)
    post = board(-6, -126, 12, 126, "#6b452e")
    return group(post, finger, text(2, -84, "南", 28, CINNABAR, "middle", 0.8), grass(0, 2), at=(x, y))


def road() -> str:
    sky = fade((0, "#7f9bb0", 0.8), (0.45, "#f6c9a0", 0.7), (0.8, "#f6dfa8", 0.8), (1, AMBER, 0))
    far = ((420, 320, 170), (640, 300, 130), (800, 220, 90), (1040, 300, 170))
    near = ((60, 380, 330), (230, 280, 230), (1240, 360, 340), (1130, 220, 190))
    fields = fade((0, JADE, 0), (0.2, "#8fae84", 0.6), (1, "#4f7058", 0.9))
    tufts = ((x, y) for x, y in rand((0, 470), (1280, 700), (70, 2)) if abs(x - (1290 - 1.32 * y)) > y - 330)
    return "".join(
        [
            rect(0, 0, 1280, 720, PAPER),
            group(rect(-20, -20, 1320, 440, sky), fx="wash"),
            glow(890, 290, 320, 220, "#fff3c4", 0.8),
            group(dot(890, 280, 44, None, fade((0, "#e8783f", 0.9), (1, AMBER, 0.6))), fx="rough"),
            group(*(peak(x, 390, w, h, "#6d8a9e", 0.55) for x, w, h in far), fx="wash"),
            group(*(peak(x, 450, w, h, "#3f6468", 0.9, 20) for x, w, h in near), fx="wash"),
            group(rect(-20, 350, 1320, 390, fields), fx="wash"),
            group(track(), fx="rough"),
            mist((860, 362, 330, 22), (260, 410, 300, 28), (1180, 420, 200, 24), colour=SHELL),
            group(
                willow(150, 476, 1.5),
                inn(290, 470),
                pine(1010, 430, 0.7, SLATE),
                pine(1180, 540, 2.4, "#26343c"),
                signpost(960, 540),
                *(grass(x, y) for x, y in tufts),
                fx="rough",
            ),
            *(bird(600 + 26 * n, 150 - 14 * abs(n - 3) + rand(-3, 3), 0.8) for n in range(7)),
            gloom("#56655a", 0.2),
        ]
    )


PICTURES = {"backdrops/road.jpg": Picture(road, grain=True)}
