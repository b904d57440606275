from pathlib import Path

import numpy as np
import pytest
from panda3d.core import Datagram, Filename, MovieAudio

from build.sound.score import notes

AUDIO = Path(__file__).parents[2] / "audio"
SOUNDS = sorted(AUDIO.glob("*/*.ogg"))


def decoded(path):
    cursor = MovieAudio.get(Filename.from_os_specific(str(path))).open()
    data = Datagram()
    cursor.read_samples(round(cursor.length() * cursor.audio_rate()), data)
    return np.frombuffer(bytes(data), "<i2").reshape(-1, cursor.audio_channels()) / 32768


@pytest.mark.parametrize("path", SOUNDS, ids=lambda path: path.stem)
def test_sound_is_audible_unclipped_and_ends_without_a_click(path):
    samples = decoded(path)
    assert 0.05 < abs(samples).max() < 0.95
    if path.parent.name == "effects" and path.stem != "buzz":
        assert abs(samples[-1]).max() < 0.01
    else:
        assert abs(samples[0] - samples[-1]).max() <= np.percentile(abs(np.diff(samples, axis=0)), 99.9)


def test_all_audio_fits_in_five_megabytes():
    assert 0 < sum(path.stat().st_size for path in SOUNDS) < 5_000_000


def test_degree_five_is_a_fifth_above_degree_one():
    assert [ratio for _, ratio, _, _ in notes("1 5 1' 5,", 1)] == pytest.approx([1, 3 / 2, 2, 3 / 4], rel=0.002)


def test_a_short_bar_is_refused():
    with pytest.raises(ValueError, match="full bar"):
        list(notes("1 2 3 |", 1))
