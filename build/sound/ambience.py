"""Places, as loops of weather and small events."""

import numpy as np

from build.sound.instruments import chime, drum, gong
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


def cistern() -> Wave:
    """Falls near and far, and water lapping at the shelves."""
    loop, rng = Loop(SECONDS), np.random.default_rng(2)
    for seed, side in enumerate((-0.7, 0.7)):
        loop.add(0, 0.035 * hiss(SECONDS, 300, 2200, seed) + 0.04 * hiss(SECONDS, 70, 240, seed), side)
    for index in range(8):
        lap = hiss(2.2, 180, rng.uniform(500, 900), index) * curve(2.2, 0, 0.4, 1, 0.3, 0.5, 0.1, 0) ** 2
        loop.add(index * 3 + rng.uniform(0, 0.8), 0.22 * lap, rng.uniform(-0.8, 0.8))
    for start in rng.uniform(0, SECONDS, 110):
        loop.add(start, rng.uniform(0.02, 0.1) * drip(rng.uniform(300, 900)), rng.uniform(-0.6, 0.6))
    _drips(loop, 9, 0.45)
    return loop.in_hall(2.6, 0.7)


def gallery() -> Wave:
    """Still air, in which the glass sings to itself. Whatever sounds on the left is answered on the right."""
    loop = Loop(SECONDS)
    _wind(loop, 70, 160, 0.05, 1)
    _wind(loop, 2400, 3600, 0.004, 2)
    for index, ratio in enumerate((1, 1.5, 1.125, 1.6875)):
        rim = harmonics(np.full_like(clock(7), F5 * ratio), 1, 0.05, 0.1) * curve(7, 0, 0.5, 1, 0.4, 0) ** 2
        loop.add(index * 6, 0.012 * rim * (1 + 0.3 * np.sin(2 * np.pi * 3.1 * clock(7))), (-0.4, 0.4)[index % 2])
    for start, bells in ((2, "6 3'"), (10.5, "2' 5"), (18, "1' 6 2'")):
        for delay, side, gain in ((0, -0.8, 0.04), (1.1, 0.8, 0.022)):
            loop.add(start + delay, gain * phrase(chime, F5 * 2, bells, 0.19, 1.5), side)
    return loop.in_hall(3.8, 0.9) + 0.08 * crackle(SECONDS, 18, 900, 5000)


def foundry() -> Wave:
    """Furnaces breathing, and bronze ticking as it cools."""
    loop, rng = Loop(SECONDS), np.random.default_rng(4)
    _wind(loop, 40, 130, 0.14, 4)
    for index in range(4):
        bellows = hiss(4.5, 160, 800, index) * curve(4.5, 0, 0.6, 1, 0.2, 0.05, 0.35, 0) ** 2
        loop.add(index * 6, 0.13 * bellows, (-0.5, 0.5)[index % 2])
    for start in rng.uniform(0, SECONDS, 14):
        loop.add(start, rng.uniform(0.02, 0.08) * chime(rng.uniform(1400, 3000), 0.15), rng.uniform(-0.9, 0.9))
    for start in rng.uniform(0, SECONDS, 26):
        loop.add(start, rng.uniform(0.05, 0.2) * drip(rng.uniform(90, 190)), rng.uniform(-0.5, 0.5))
    loop.add(14, 0.05 * gong(F5 / 8, 6), 0.6)
    return loop.in_hall(2, 0.6) + 0.3 * crackle(SECONDS, 20, 500, 2500)


def tomb() -> Wave:
    """Shut air on one low note, a pulse like a slow heart, and very far off, a snore."""
    loop = Loop(SECONDS)
    _wind(loop, 60, 110, 0.05, 1)
    for index, ratio in enumerate((1, 1.5, 1, 1.125)):
        hum = harmonics(np.full_like(clock(10), F5 / 4 * ratio), 1, 0.3, 0.08) * curve(10, 0, 1, 0) ** 2
        loop.add(index * 6, 0.02 * hum, (-0.5, 0.5)[index % 2])
    for beat in range(0, SECONDS, 4):
        loop.add(beat, 0.06 * layered((0, drum(52, 0.14)), (0.32, 0.6 * drum(46, 0.14))), 0)
    for start in (5, 9.5, 14):
        rattle = 0.5 + 0.5 * np.sin(2 * np.pi * 27 * clock(1.5))
        loop.add(start, 0.06 * hiss(1.5, 140, 520) * rattle * curve(1.5, 0, 0.5, 1, 0), 0.4)
    loop.add(19, 0.03 * phrase(chime, F5 * 2, "3' 2' 6:2", 0.5, 2), -0.6)
    return loop.in_hall(4.5, 0.9) + 0.1 * crackle(SECONDS, 16, 900, 5000)


PLACES = (cave, garden, rain, cistern, gallery, foundry, tomb)
