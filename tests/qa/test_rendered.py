import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image

from game.play.bundle import Replay
from game.play.recording import Sent, Started, Take
from game.qa.replay_viewer import ReplayViewer
from game.qa.runner import run_script
from game.qa.setup import Setup
from game.qa.soak import run
from game.scenes.pause import PauseScene
from tests.counts import count
from tests.scenes.hands import tap

pytestmark = [pytest.mark.gl, pytest.mark.usefixtures("window")]
PLAYTHROUGHS = Path(__file__).parent.parent / "playthroughs"
SAMPLE = """new seed=7
resize 320x180
start story my_knot               # also: start floor ID, start ward ID, start duel ID
advance                           # one line
advance until choices
choose "Open the door"
expect story.text contains "door"
expect story.var.courage == 2
advance
draw 200,300 320,180 440,300      # in the ward's own units
wait 1
save slot1
load slot1
expect screenshot hall
"""


def state(said):
    return re.search(r"state (\w+)", said)[1]


def test_pictures_repeat_and_the_state_is_as_without_a_screen(qa, desk):
    headless = qa("run a.play --mod door", a=SAMPLE)[1]
    assert state(qa("run a.play --mod door --update-screenshots")[1]) == state(headless)
    stored = Image.open(desk / "a.expected/hall.png").convert("RGB")
    stored.paste((0, 255, 0), (0, 0, 32, 18))
    stored.save(desk / "a.expected/hall.png")
    status, said = qa("run a.play --mod door --render --report out")
    assert (status, "1.00% of the pixels differ" in said) == (1, True), said
    assert (desk / "out/index.html").read_text().count(
        'src="data:image/'
    ) == 11 + 3  # a frame for each step but an `expect`


def test_a_shipped_script_ends_in_the_same_state_through_the_scenes(tmp_path):
    script = PLAYTHROUGHS / count(quick="duel_lessons.play", full="chapter1.play")
    (tmp_path / "small.play").write_text(f"resize 160x90\ninclude '{script}'")
    rendered = run_script(tmp_path / "small.play", Setup(render=True, shots=tmp_path))
    assert (rendered.failure, rendered.hash) == ("", run_script(script, Setup()).hash)


def test_one_key_writes_a_bundle_of_real_input_that_replays_exactly(screen, home, qa):
    screen = screen("ward:FirstStroke", (320, 180))
    for x in range(500, 700, 40):
        screen.app.input.move(x, 250)
        screen.app.input.press("mouse1")
        screen.app.frame(0.03)
    screen.app.input.release("mouse1")
    screen.app.frame(0.05)
    tap(screen, "f8")
    (path,) = (home / "bugs").iterdir()
    assert Image.open(BytesIO(ZipFile(path).read("screenshot.png"))).size == (320, 180)
    assert "OpenGL" in json.loads(ZipFile(path).read("system.json"))["gpu"]
    assert screen.app.game.world.wards.mode.stroke
    assert f"exactly, state {screen.app.game.hash()}" in qa(f"replay {path}")[1]


def test_f3_shows_the_scene_stack_and_counts_and_takes_them_away_again(screen):
    screen = screen("ward:FirstStroke", (320, 180))
    before = screen.resources()
    tap(screen, "f3")
    rows = screen.app.diagnostics.rows
    assert (rows["scene 1"], rows["scene 2"], rows["buffers"]) == ("lobby", "ward", str(before["buffers"]))
    assert rows["frame"].endswith(" ms")
    tap(screen, "f3")
    assert screen.resources()["nodes"] == before["nodes"]


def test_a_paused_replay_moves_only_as_far_as_each_key_says(screen):
    screen = screen("title", (160, 90))
    entries = [Started(0, "ward", "FirstStroke"), Sent(9, b'{"type": "RetryWard"}')]
    watcher = ReplayViewer(Replay(takes=[Take(state=b'{"seed": 0}', entries=entries, end=20)]), screen, paused=True)
    keys, stops = ["arrow_right", "arrow_right", "n", "space"], []

    def press_when_still(dt):
        if watcher.still and keys and screen.app.session.game:
            stops.append(watcher.game.state.tick)
            screen.app.input.press(keys.pop(0))

    screen.app.frames.connect(press_when_still)
    watcher.play()
    assert (stops, watcher.game.state.tick) == ([0, 1, 2, 9], 20)


def test_mashing_finds_a_crash_in_a_menu(monkeypatch):
    monkeypatch.setattr(PauseScene, "__init__", lambda *_: 1 / 0)
    monkeypatch.setattr(run, "opening", lambda random, content: ["start story pavilion"])
    monkeypatch.setattr(run, "SMALL", "resize 160x90")
    soak = run.Soak(Setup(render=True), seed=0)
    finding = next(soak.run(lambda: soak.games < 3))
    assert (finding.kind, finding.lines[-1].split()[0] in ("key", "hold", "click")) == ("crash", True)
