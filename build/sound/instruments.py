"""The band. A pitched instrument takes a frequency, a length, and the frequency ratio that it slides in from."""

from collections.abc import Callable
from functools import cache

import numpy as np

from build.sound.waves import RATE, Wave, clock, curve, harmonics, hiss, layered, modes, phase, struck

Instrument = Callable[[float, float, float], Wave]


def _pitch(hertz: float, seconds: float, slide: float, vibrato: float) -> Wave:
    """The player slides into the note, lets it sound plain, and only then shakes it."""
    time = clock(seconds)
    shake = vibrato * np.clip((time - 0.3) / 0.5, 0, 1) * np.sin(2 * np.pi * 5.1 * time)
    return np.asarray(hertz * np.interp(time, (0.06, 0.17), (slide, 1)) * (1 + shake))


def _string(pitch: Wave, decay: float, pluck_at: float, bright: float) -> Wave:
    """Plucking near the bridge thins some partials; stiffness sharpens the high ones, and they die first."""
    seconds, turn, hertz = len(pitch) / RATE, phase(pitch), pitch[-1]
    wave = np.zeros(len(pitch))
    for number in range(1, min(28, int(9000 / hertz))):
        level = np.sin(np.pi * number * pluck_at) / number**1.15 / np.hypot(1, number * hertz / bright)
        level *= number * hertz / np.hypot(number * hertz, 140)  # a small soundboard radiates little bass
        life = decay / (1 + 0.12 * number + (number * hertz / 1700) ** 1.6)
        span = min(seconds, life * 9)
        ring = 0.6 * struck(span, life * 0.3, 0.001) + 0.4 * struck(span, life * 1.3, 0.001)
        wave[: len(ring)] += level * ring * np.sin(number * np.sqrt(1 + 6e-5 * number**2) * turn[: len(ring)] + number)
    body = modes(0.15, 190, (1, 0.05, 0.03), (2.3, 0.04, 0.02)) + 0.12 * hiss(0.15, 900, bright) * struck(0.15, 0.005)
    return layered((0, wave * np.minimum(1, (seconds - clock(seconds)) / 0.25)), (0, body))


@cache
def zheng(hertz: float, seconds: float, slide: float = 1) -> Wave:
    """The bright long zither; its strings are left to ring, but for the lowest, which would muddy."""
    return _string(_pitch(hertz, seconds + min(1.4, hertz / 250), slide, 0.009 * (seconds > 0.9)), 1.5, 0.14, 4200)


@cache
def qin(hertz: float, seconds: float, slide: float = 1) -> Wave:
    """The scholar's silk-stringed zither, dark and slow."""
    return _string(_pitch(hertz, seconds * 1.3 + 0.25, slide, 0.007 * (seconds > 1.2)), 2.1, 0.17, 1300)


@cache
def pipa(hertz: float, seconds: float, slide: float = 1) -> Wave:
    """The lute. It cannot sustain, so a long note is a roll of the fingers."""
    pluck = _string(_pitch(hertz, 0.6, 1, 0), 0.55, 0.09, 5000) * 1.5
    if seconds < 0.6:
        return pluck if slide == 1 else layered((0, 0.6 * pipa(hertz * slide, 0.1)), (0.06, pluck))
    starts = np.arange(0, seconds - 0.08, 0.075) + 0.006 * np.sin(np.arange(0, seconds - 0.08, 0.075) * 170)
    rolled = [(start, pluck * (0.38 + 0.1 * np.sin(index * 2.1))) for index, start in enumerate(starts[1:])]
    return layered((0, pluck), *rolled)


@cache
def flute(hertz: float, seconds: float, slide: float = 1) -> Wave:
    length = seconds + 0.08
    time, pitch = clock(length), _pitch(hertz, length, slide, 0.008)
    pitch *= 1 - 0.012 * np.exp(-time / 0.03) + 0.003 * hiss(length, 2, 9)
    breath = np.minimum(1, time / 0.06) * np.minimum(1, (length - time) / 0.13) * curve(length, 0.8, 1, 0.9, 0.6)
    tone = harmonics(pitch, 1, 0.1, 0.06) + breath**2 * harmonics(pitch, 0, 0.22, 0.16, 0.05, 0.04, 0.015)
    air = 0.1 * hiss(length, hertz * 0.9, hertz * 2.2) + 0.03 * hiss(length, 2000, 6000)
    return np.asarray(0.3 * breath * (tone * (1 + 0.15 * hiss(length, 3, 14)) + air * (1 + 3 * np.exp(-time / 0.05))))


@cache
def sheng(hertz: float, seconds: float, slide: float = 1) -> Wave:
    """The mouth organ, which sounds a fifth with every note."""
    length = seconds + 0.6
    pitch = _pitch(hertz, length, slide, 0)
    reeds = sum(harmonics(pitch * ratio, 1, 0.45, 0.3, 0.12, 0.08, 0.04) for ratio in (0.999, 1.4983, 2.003))
    return np.asarray(0.07 * reeds * np.sin(np.pi * clock(length) / length) ** 0.9)


@cache
def chime(hertz: float, seconds: float, slide: float = 1) -> Wave:
    """Bronze, which cannot slide."""
    ring = seconds * 0.35
    partials = ((1, 0.4, ring), (1.004, 0.15, ring), (2.76, 0.16, ring * 0.4), (5.4, 0.07, ring * 0.15))
    return modes(seconds * 2, hertz, *partials)


def drum(hertz: float = 78, decay: float = 0.22) -> Wave:
    seconds = decay * 6
    turn = phase(hertz * (1 + 0.5 * np.exp(-clock(seconds) / 0.025)))
    skin = ((1, 0.8, 1), (1.59, 0.45, 0.5), (2.14, 0.35, 0.35), (2.92, 0.25, 0.25), (4.1, 0.15, 0.15))
    head = sum(level * np.sin(ratio * turn) * struck(seconds, decay * life) for ratio, level, life in skin)
    return np.asarray(head + 0.6 * hiss(seconds, 200, 1800) * struck(seconds, 0.015))


def block(hertz: float = 820) -> Wave:
    wood = modes(0.2, hertz, (1, 0.6, 0.028), (1.58, 0.25, 0.016), (2.9, 0.15, 0.008))
    return wood + 0.4 * hiss(0.2, 1000, 5000) * struck(0.2, 0.003, 0.0003)


def gong(hertz: float = 110, seconds: float = 4, bend: float = -0.03) -> Wave:
    """The opera's large gong sags in pitch and its small one rises; the shimmer swells after the blow."""
    rng = np.random.default_rng(3)
    turn = phase(hertz * (1 + bend * (1 - np.exp(-clock(seconds) / 0.25))))
    wave = 0.4 * np.sin(turn) * struck(seconds, seconds / 4)
    for ratio in 1.4 + 15 * rng.random(36) ** 1.8:
        ring = struck(seconds, seconds / (4 + ratio / 3), 0.002 + 0.008 * ratio * rng.random())
        wave += 0.2 / ratio**0.8 * np.sin(ratio * turn + rng.uniform(0, 6)) * ring
    return wave


def cymbal(seconds: float = 0.7) -> Wave:
    rng = np.random.default_rng(5)
    brass = modes(seconds, 1, *((hertz, 0.04, seconds / rng.uniform(5, 9)) for hertz in rng.uniform(700, 6500, 40)))
    return brass + 0.4 * hiss(seconds, 2500, 8000) * struck(seconds, seconds / 7)
