"""Places, as loops of weather and small events."""

import numpy as np

from build.sound.instruments import chime
from build.sound.mixing import Loop
from build.sound.score import F5, phrase
from build.sound.waves import Wave, clock, crackle, curve, harmonics, hiss, layered, struck

SECONDS = 24


def drip(hertz: float) -> Wave:
    """A bubble rises in pitch as it closes."""
    return harmonics(hertz * curve(0.14, 1, 1.5, 1.9), 1) * struck(0.14, 0.022, 0.0006)


def _wind(loop: Loop, low: float, high: float, gain: float, gusts: int) -> None:
    for seed, side in enumerate((-0.8, 0.8)):
        turn = 2 * np.pi * clock(SECONDS) / SECONDS
        swell = 1 + 0.45 * np.sin(gusts * turn + seed) + 0.2 * np.sin((2 * gusts + 1) * turn + 2 * seed)
        loop.add(0, gain * swell * hiss(SECONDS, low, high, seed), side)


def _drips(loop: Loop, count: int, gain: float) -> None:
    rng = np.random.default_rng(count)
    for index in range(count):
        start = (index + rng.uniform(0, 0.8)) * SECONDS / count
        loop.add(start, gain * rng.uniform(0.25, 1) * drip(rng.uniform(650, 1500)), rng.uniform(-0.9, 0.9))


def cave() -> Wave:
    loop = Loop(SECONDS)
    _wind(loop, 55, 190, 0.1, 2)
    _wind(loop, 330, 470, 0.025, 3)
    _drips(loop, 13, 0.6)
    wet = loop.in_hall(3.2, 0.9)
    return wet + 0.3 * crackle(SECONDS, 22, 900, 5000)  # the torch is close, so it is dry


def garden() -> Wave:
    loop, rng = Loop(SECONDS), np.random.default_rng(8)
    _wind(loop, 150, 700, 0.05, 2)
    _wind(loop, 1500, 4500, 0.014, 3)
    songs = ((0.09, 5, (3900, 4400, 3000)), (0.26, 2, (2100, 2900, 2750, 2300)), (0.045, 11, (4300, 3500)))
    for index in range(10):
        length, count, contour = songs[index % 3]
        call = harmonics(curve(length, *contour) * rng.uniform(0.94, 1.06), 1, 0.08) * curve(length, 0, 1, 0.7, 0) ** 2
        song = layered(*((note * length * 1.45, call * rng.uniform(0.6, 1)) for note in range(count)))
        loop.add(index * 2.4 + rng.uniform(0, 1.4), song * rng.uniform(0.03, 0.09), (-0.7, 0.6, 0.1)[index % 3])
    for start, bells in ((3, "5 2' 6:2 3'"), (15.5, "6 3':2 2'")):
        loop.add(start, 0.07 * phrase(chime, F5 * 2, bells, 0.23, 1.5), 0.5)
    return loop.in_hall(1.2, 0.3)


def rain() -> Wave:
    loop = Loop(SECONDS)
    for seed, side in enumerate((-1, 1)):
        sheet = 0.1 * hiss(SECONDS, 500, 5000, seed) + 0.06 * hiss(SECONDS, 100, 700, seed)
        loop.add(0, sheet + 0.5 * crackle(SECONDS, 300 + seed, 900, 6000), side)
    _wind(loop, 200, 1400, 0.03, 2)
    _drips(loop, 70, 0.13)
    loop.add(11, 0.3 * hiss(7, 40, 130) * curve(7, 0, 1, 0.5, 0.8, 0.3, 0.15, 0.05, 0))
    return loop.in_hall(0.9, 0.25)


PLACES = (cave, garden, rain)
