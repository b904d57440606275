"""The executables in a real window, with real keys."""

import json
import shutil
import subprocess
import time
from dataclasses import replace

import pytest

from tests.shipped.copies import ROOT, finish

PATIENCE = 120


@pytest.fixture(params=["linux", pytest.param("wine", marks=pytest.mark.release)])
def clicked(request, display):
    """The program that a player clicks."""
    game = request.getfixturevalue(request.param)
    command = [*game.command[:-1], game.content / "Inkhound.exe"] if request.param == "wine" else game.command
    return replace(game, command=command, env=game.env | {"DISPLAY": display.name})


def play_until_saved(game, display, home):
    """Enter takes the title's first choice, and F5 saves once there is a game. Gives the saved state."""
    save = game.desk / home / "saves/quick.json"
    before = save.exists() and save.read_bytes()
    process = game.start(INKHOUND_HOME=home)
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline and before == (save.exists() and save.read_bytes()):
        display.press("Return", "F5")
    display.close_window("Inkhound")
    finish(process, timeout=PATIENCE)
    return json.loads(save.read_bytes())["state"]


def test_a_saved_game_is_continued_after_a_restart(clicked, display):
    first = play_until_saved(clicked, display, "玩家 home")
    second = play_until_saved(clicked, display, "玩家 home")
    assert second["seed"] == first["seed"]  # a new game would have drawn another
    assert second["tick"] > first["tick"]


def test_every_scene_opens(frozen, display):
    assert "1 passed" in frozen.run("qa", "run", "every_scene.play", "--speed", "50", DISPLAY=display.name)


def test_a_dropped_in_mod_shows_its_model_drawing_and_story(frozen, display):
    home = frozen.desk / "模組 home"
    shutil.copytree(ROOT / "docs/example-mod", home / "mods/蒼鷺")
    home.chmod(0o777)
    script = shutil.copy(home / "mods/蒼鷺/tour.play", frozen.desk)
    printed = frozen.run("qa", "run", script, "--speed", "50", DISPLAY=display.name, INKHOUND_HOME=home.name)
    assert "1 passed" in printed
    assert "蒼鷺" not in printed  # a file that fails to load is named, and the game goes on
    assert list(home.glob("cache/**/*.png"))  # the portrait, which a second process drew


def test_with_no_display_the_game_says_so(linux):
    assert "no display" in linux.run(status=1)


def test_the_game_runs_through_a_link_on_the_path(linux, new_folder):
    folder = new_folder("bin")
    (folder / "inkhound").symlink_to(linux.command[0])
    assert "1 passed" in replace(linux, command=["inkhound"]).run("qa", "run", "chapter1.play", PATH=folder)


def test_the_game_is_added_to_the_desktop_menu(linux, new_folder):
    home = new_folder("menu")
    replace(linux, command=[linux.content / "add-to-menu.sh"]).run(HOME=home)
    entry = home / ".local/share/applications/inkhound.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    fields = dict(line.partition("=")[::2] for line in entry.read_text("utf-8").splitlines())
    assert fields["Exec"] == f'"{linux.command[0]}"'
    assert fields["Icon"] == str(linux.content / "inkhound.png")
