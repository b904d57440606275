"""Loops, reverberation and loudness."""

import numpy as np

from build.sound.waves import RATE, Wave, band, filtered, frequencies, hiss, struck

CEILING = 0.8  # Vorbis overshoots a little, so stay well under full scale


def _room(seconds: float, seed: int) -> Wave:
    """An impulse response that dies away in `seconds`, the treble first."""
    bands = ((120, 900, 6), (900, 3000, 8), (3000, 7000, 14))
    tail = np.sum([hiss(seconds, low, high, seed) * struck(seconds, seconds / n, 0.02) for low, high, n in bands], 0)
    return np.asarray(tail / np.linalg.norm(tail))


def _echo(wave: Wave, seconds: float, seed: int) -> Wave:
    return np.fft.irfft(np.fft.rfft(wave) * np.fft.rfft(_room(seconds, seed), len(wave)), len(wave))


def in_room(wave: Wave, seconds: float, wet: float) -> Wave:
    padded = np.pad(wave, (0, round(seconds * RATE)))
    return padded + wet * _echo(padded, seconds, 0)


class Loop:
    """A stereo ring of tape: whatever rings past the end is heard at the start, so there is no join."""

    def __init__(self, seconds: float) -> None:
        self.tape = np.zeros((2, round(seconds * RATE)))

    def add(self, start: float, wave: Wave, pan: float = 0) -> None:
        where = (round(start * RATE) + np.arange(len(wave))) % self.tape.shape[1]
        self.tape[:, where] += np.sqrt([[(1 - pan) / 2], [(1 + pan) / 2]]) * wave

    def in_hall(self, seconds: float, wet: float) -> Wave:
        centre = self.tape.mean(0)
        return band(self.tape + wet * np.array([_echo(centre, seconds, side) for side in (1, 2)]), 35, 12000)


def _loudness(wave: Wave, window: float) -> float:
    """Decibels in the loudest `window` seconds, with the bass discounted as the ear and small speakers do."""
    hertz = frequencies(wave)
    heard = filtered(wave, hertz / np.hypot(hertz, 130) * (1 + 0.6 * hertz / np.hypot(hertz, 2000)))
    span = round(window * RATE)
    energy = np.pad(np.atleast_2d(heard**2).mean(0), span).cumsum()
    return float(10 * np.log10((energy[span:] - energy[:-span]).max() / span))


def levelled(wave: Wave, decibels: float, window: float) -> Wave:
    """Bring to a loudness, rounding off the few peaks that would pass the ceiling."""
    scaled = wave * 10 ** ((decibels - _loudness(wave, window)) / 20)
    knee = CEILING * 0.6
    over = np.maximum(abs(scaled) - knee, 0)
    return np.asarray(scaled + np.sign(scaled) * ((CEILING - knee) * np.tanh(over / (CEILING - knee)) - over))


def trimmed(wave: Wave) -> Wave:
    """Cut the inaudible tail, and fade both ends so that neither clicks."""
    kept = wave[: np.flatnonzero(abs(wave) > abs(wave).max() * 0.003)[-1]]
    steps = np.arange(len(kept))
    return np.asarray(kept * np.minimum(1, steps / 24) * np.minimum(1, steps[::-1] / 640))
