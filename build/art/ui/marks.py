"""Single brush marks in white, for the game to tint."""

import numpy as np

from build.art.brush import FLAT, dry, stroke
from build.art.curves import circle, rand
from build.art.ornaments import cloud, stamp
from build.art.palette import WHITE
from build.art.picture import Picture
from build.art.svg import group, shape


def band(width: float, height: float, tail: float) -> str:
    """A stroke that is solid until `tail` from its end, where the hairs part."""
    y, dries = height / 2, width - tail
    body = height * 0.8
    hairs = [
        stroke(
            [(dries - 30, y + v * body), (dries + tail * rand(0.3, 1) * (1 - 1.6 * v * v), y + v * body * 0.9)],
            height / 11,
            WHITE,
            press=(1, 1, 0.8, 0.45, 0.05),
            shake=0.5,
        )
        for v in np.linspace(-0.45, 0.45, 17)
    ]
    return group(
        dry([(2, y + height / 60), (width * 0.4, y), (dries + 20, y)], height * 0.84, WHITE, press=FLAT, dryness=0.3),
        stroke([(7, y), (width * 0.4, y), (dries + 4, y)], body, WHITE, press=(0.9, 1, 1, 1, 1), shake=0.03),
        *hairs,
        fx="rough",
    )


def blot() -> str:
    turns = np.linspace(0, 2 * np.pi, 11)[:-1]
    rim = circle(turns) * rand(11.5, 13.5, (10, 1))
    return group(shape(rim + 16, WHITE), fx="rough")


def ring() -> str:
    turns = np.linspace(-2, 4.5, 14)
    line = 48 + circle(turns) * np.linspace(41, 38.5, 14)[:, None]
    return group(
        stroke(line, 8, WHITE, press=(0.5, 1, 0.9, 0.7, 0.75, 0.55, 0.4, 0.1)),
        dry(line, 10, WHITE, press=FLAT, dryness=0.6, hair=1.2),
        fx="rough",
    )


def arrow() -> str:
    return shape("7,3! 17,8 27,16! 17,24 6,29! 11,22 15.5,16! 11,10", WHITE)


PICTURES = {
    "ui/swipe.png": Picture(lambda: band(600, 56, 110), (600, 56)),
    "ui/bar.png": Picture(lambda: band(300, 20, 22), (300, 20)),
    "ui/seal.png": Picture(lambda: group(stamp(59, 59, WHITE), at=(32, 32)), (64, 64)),
    "ui/seal_tall.png": Picture(lambda: group(stamp(59, 106, WHITE), at=(32, 56)), (64, 112)),
    "ui/cloud.png": Picture(lambda: cloud(19, 23, 0.96, WHITE), (80, 36)),
    "ui/rule.png": Picture(lambda: stroke("1,3 300,2.8 599,3", 3.6, WHITE), (600, 6)),
    "ui/dot.png": Picture(blot, (32, 32)),
    "ui/ring.png": Picture(ring, (96, 96)),
    "ui/arrow.png": Picture(arrow, (32, 32)),
}
