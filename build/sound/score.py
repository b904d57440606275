"""Reads numbered notation, and plays it onto a loop.

A note is a degree of the pentatonic scale (1 2 3 5 6; 0 rests), then `'` or `,` for each octave up or down, then
`:beats` unless it lasts one step. `/` before it slides up from the degree below. `|` ends a bar of four beats.
"""

import re
from collections.abc import Iterator

import numpy as np

from build.sound import instruments
from build.sound.instruments import Instrument
from build.sound.mixing import Loop
from build.sound.waves import Wave, layered

SEMITONES = {"1": 0, "2": 2, "3": 4, "5": 7, "6": 9}
NOTE = re.compile(r"(/?)([012356])([',]*)(?::([\d.]+))?")
F3, F4, F5 = 174.61, 349.23, 698.46  # everything is in one key, so effects agree with whatever music is playing


def notes(text: str, step: float) -> Iterator[tuple[float, float, float, float]]:
    """Each note's beat, its ratio to degree 1, its length in beats, and the ratio that it slides in from."""
    beat = 0.0
    for word in text.split():
        if word == "|" and abs(beat / 4 - round(beat / 4)) < 1e-6:
            continue
        match = NOTE.fullmatch(word)
        if not match:
            raise ValueError(f"{word!r} at beat {beat} is neither a note nor the end of a full bar: {text}")
        slides, degree, octaves, beats = match.groups()
        length = float(beats or step)
        if degree != "0":
            ratio = 2 ** (SEMITONES[degree] / 12 + octaves.count("'") - octaves.count(","))
            yield beat, ratio, length, 2 ** (-(3 if degree in "15" else 2) / 12) if slides else 1
        beat += length


def phrase(instrument: Instrument, root: float, text: str, step: float, ring: float = 0) -> Wave:
    """A few notes by themselves, `step` seconds to the beat, each held `ring` seconds longer than written."""
    played = notes(text, 1)
    return layered(*((at * step, instrument(root * up, held * step + ring, slide)) for at, up, held, slide in played))


class Piece:
    def __init__(self, tempo: float, bars: int) -> None:
        self._beat = 60 / tempo
        self.loop = Loop(bars * 4 * self._beat)
        self._rng = np.random.default_rng(bars)
        self._kit = {
            "D": instruments.drum(),
            "d": 0.45 * instruments.drum(92, 0.12),
            "t": 0.35 * instruments.drum(175, 0.07),
            "K": 0.4 * instruments.block(),
            "k": 0.22 * instruments.block(1100),
            "c": 0.3 * instruments.cymbal(),
            "G": 0.8 * instruments.gong(),
            "g": 0.3 * instruments.gong(440, 1.2, 0.06),
        }

    def _place(self, beat: float, wave: Wave, pan: float) -> None:
        """Players lean on the beat and are never quite exact."""
        weight = (1 if beat % 1 == 0 else 0.82) * self._rng.uniform(0.88, 1.05)
        self.loop.add(beat * self._beat + self._rng.uniform(0.01, 0.022), wave * weight, pan)

    def play(
        self, bar: float, instrument: Instrument, root: float, text: str, gain: float, pan: float = 0, step: float = 1
    ) -> None:
        for beat, ratio, length, slide in notes(text, step):
            self._place(bar * 4 + beat, gain * instrument(root * ratio, length * self._beat, slide), pan)

    def drums(self, bar: float, pattern: str, gain: float) -> None:
        """Sixteen letters to the bar; a dot rests."""
        for index, letter in enumerate(pattern.replace(" ", "")):
            if letter != ".":
                self._place(
                    bar * 4 + index / 4, gain * self._kit[letter], 0.3 * (letter in "Kkg") - 0.3 * (letter == "c")
                )
