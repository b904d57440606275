"""Weather particles, fog, and the splash of ink that covers a change of scene."""

import numpy as np

from build.art.brush import dry, splatter, stroke
from build.art.curves import circle, noise, rand
from build.art.palette import CINNABAR, INK, WHITE
from build.art.picture import Picture
from build.art.svg import dot, fade, glow, group, shape


def rain() -> str:
    return stroke("4,1 4,32 4,63", 3, fade((0, "#cfdbee", 0), (1, "#eef3fb", 0.9)), press=(0.2, 0.6, 1, 0.3), shake=0)


def snow() -> str:
    return glow(8, 8, 8, 8, WHITE) + dot(8, 8, 3.2, None, WHITE)


def petal() -> str:
    paint = fade((0, "#fbd0c0", 1), (0.6, "#ee9580", 1), (1, CINNABAR, 1))
    return shape("9,23! 5,14 8,5 15,1 16,4! 19,4 19,12 15,19", paint) + stroke("10,21 13,11", 1, CINNABAR, 0.5)


def ember() -> str:
    return glow(8, 8, 8, 8, "#f0702c") + glow(8, 8, 4, 4, "#fff3c4")


def fog() -> str:
    banks = ((320, 124, 270, 70), (190, 140, 150, 44), (450, 104, 150, 44))
    return group(*(glow(x, y, w, h, "#f1f0ec", 0.7) for x, y, w, h in banks), fx="mist")


def splash() -> str:
    """Solid within 200 units of its centre."""
    turns = np.linspace(0, 2 * np.pi, 90, endpoint=False)
    reach = 228 + 16 * noise(90, 9) + 10 * noise(90, 40)
    pool = circle(turns) * reach[:, None]
    jets = []
    for turn in np.linspace(0, 360, 26, endpoint=False) + rand(-7, 7, 26):
        tip, width = rand(250, 322), rand(18, 64)
        jets.append(
            group(
                stroke([(180, 0), (tip, rand(-5, 5))], width, press=(1.4, 0.9, 0.36, 0.17, 0.2)),
                dot(tip, 0, width * 0.24, width * 0.17),
                dot(tip + rand(18, 28), rand(-5, 5), width * 0.09),
                dry([(190, 22), (tip + 10, 40)], width * 0.5, dryness=0.9),
                group(splatter(rand(260, 310), 30, 9, 4, 5, opacity=1)),
                turn=turn,
            )
        )
    return group(shape(pool, INK), *jets, at=(360, 360), fx="rough")


PICTURES = {
    "effects/rain.png": Picture(rain, (8, 64)),
    "effects/snow.png": Picture(snow, (16, 16)),
    "effects/petal.png": Picture(petal, (24, 24)),
    "effects/ember.png": Picture(ember, (16, 16)),
    "effects/fog.png": Picture(fog, (640, 240)),
    "effects/splash.png": Picture(splash, (720, 720)),
}
