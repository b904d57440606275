"""Raw material: tones, noises, filters and envelopes. Filters are circular, so what loops still loops."""

import numpy as np
from numpy.typing import NDArray

RATE = 32000
Wave = NDArray[np.float64]  # samples, or for stereo two rows of them


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, *values: float) -> Wave:
    """Pass through evenly spaced values."""
    time = clock(seconds)
    return np.asarray(np.interp(time, np.linspace(0, time[-1], len(values)), values))


def struck(seconds: float, decay: float, attack: float = 0.002) -> Wave:
    time = clock(seconds)
    return np.asarray((1 - np.exp(-time / attack)) * np.exp(-time / decay) * np.minimum(1, (seconds - time) / 0.03))


def phase(hertz: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(hertz) / RATE


def mixed(waves: list[Wave]) -> Wave:
    return np.asarray(np.sum(waves, 0))


def harmonics(hertz: Wave, *levels: float) -> Wave:
    turn = phase(hertz)
    return mixed([level * np.sin(number * turn) for number, level in enumerate(levels, 1)])


def frequencies(wave: Wave) -> Wave:
    return np.asarray(np.fft.rfftfreq(wave.shape[-1], 1 / RATE) + 1e-3, np.float64)


def filtered(wave: Wave, gains: Wave) -> Wave:
    return np.fft.irfft(np.fft.rfft(wave) * gains, wave.shape[-1])


def band(wave: Wave, low: float, high: float) -> Wave:
    hertz = frequencies(wave)
    return filtered(wave, 1 / np.sqrt((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6)))


def hiss(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """A band of noise, about as strong as a sine of height one half."""
    wave = band(np.random.default_rng([seed, int(low), int(high)]).normal(size=round(seconds * RATE)), low, high)
    return np.asarray(0.35 * wave / wave.std())


def sweep(seconds: float, *centres: float) -> Wave:
    """Noise whose pitch passes through `centres`."""
    blends = np.eye(len(centres))
    bands = [hiss(seconds, centre * 0.7, centre * 1.4, index) for index, centre in enumerate(centres)]
    return mixed([noise * curve(seconds, *blend) for noise, blend in zip(bands, blends, strict=True)])


def crackle(seconds: float, per_second: float, low: float, high: float) -> Wave:
    rng, count = np.random.default_rng(int(per_second)), round(seconds * RATE)
    wave = band((rng.random(count) < per_second / RATE) * rng.uniform(-1, 1, count) ** 3, low, high)
    return np.asarray(wave / abs(wave).max())


def modes(seconds: float, hertz: float, *partials: tuple[float, float, float]) -> Wave:
    """A struck body, from each partial's ratio, level and decay time."""
    turn = 2 * np.pi * hertz * clock(seconds)
    audible = [partial for partial in partials if partial[0] * hertz < RATE * 0.45]
    return mixed([level * np.sin(ratio * turn) * struck(seconds, decay, 0.0007) for ratio, level, decay in audible])


def layered(*sounds: tuple[float, Wave]) -> Wave:
    """Mix sounds that start at the given seconds."""
    result = np.zeros(max(round(start * RATE) + len(wave) for start, wave in sounds))
    for start, wave in sounds:
        result[round(start * RATE) :][: len(wave)] += wave
    return result
