import subprocess
import sys

import pytest

from game.audio.mixer import Mixer
from game.packs import Kind
from game.play.settings import Settings


@pytest.fixture
def mixer(packs):
    mixer = Mixer(packs, Settings(music_volume=1), audible=True)
    yield mixer
    mixer.close()


def volumes(mixer, seconds):
    mixer.prepare()  # reads it
    mixer.prepare()  # starts it
    for _ in range(round(seconds * 10)):
        mixer.update(0.1)
    return {id: voice.sound.get_volume() for id, voice in mixer.music.voices.items()}


def test_every_sound_in_the_game_loads(mixer, packs):
    assert [id for id in packs.names(Kind.SOUND, "audio") if mixer.load(id) is None] == []


def test_music_cross_fades_at_an_even_loudness(mixer):
    mixer.music.unclaimed = "title"
    assert volumes(mixer, 2) == {"title": 1}
    mixer.music.unclaimed = "court"
    midway = volumes(mixer, 0.6)
    assert midway == pytest.approx({"title": 0.5**0.5, "court": 0.5**0.5}, abs=0.01)
    assert volumes(mixer, 1) == {"court": 1}


def test_the_storys_music_comes_back_when_a_scene_lets_go(mixer):
    mixer.music.unclaimed = "below"
    release = mixer.music.claim("ward")
    assert volumes(mixer, 2) == {"ward": 1}
    release()
    assert volumes(mixer, 2) == {"below": 1}


def test_with_no_sound_device_it_says_so_and_goes_on(monkeypatch):
    monkeypatch.setenv("ALSOFT_DRIVERS", "none-such")
    code = (
        "from game.audio.mixer import *; mixer = Mixer(Packs.load(), Settings(), audible=True);"
        "mixer.play('bark'); mixer.music.unclaimed = 'title'; mixer.prepare(); mixer.update(1)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, "No sound device was found" in done.stderr) == (0, True)
