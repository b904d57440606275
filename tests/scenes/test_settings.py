import pytest
from panda3d.core import PNMImage

from game.play.session import Session
from game.play.settings import Settings
from game.rules.story.stage import Visual
from game.scenes.settings.rows import TABS, Dial
from game.scenes.table import SceneId
from tests.scenes.hands import click, controls, tap, top

pytestmark = pytest.mark.gl
SMALL = (320, 180)


def texts(node):
    return {text.node().text for text in node.find_all_matches("**/+TextNode") if not text.is_hidden()}


def test_every_setting_has_a_row_that_changes_it_and_is_kept(screen, home):
    app = screen("title", SMALL).app
    for dial in (row for _, rows in TABS for row in rows(app) if isinstance(row, Dial)):
        app.change_settings(dial.turned(app.settings, 1, go_round=True))
    kept, usual = Session(home).settings, Settings(quality="low")
    assert kept == app.settings
    assert {name for name in kept.__struct_fields__ if getattr(kept, name) == getattr(usual, name)} == {
        "format",
        "keys",
        "pad",
    }


@pytest.mark.parametrize(
    ("down", "right", "confirm", "back"),
    [("s", "d", "enter", "escape"), ("dpad_down", "stick_right", "face_a", "face_b")],
)
def test_four_buttons_reach_a_setting_and_a_volume_stops_at_its_end(screen, down, right, confirm, back):
    game = screen("story:day_one", SMALL)
    tap(game, back)
    for way in (right, *[down] * 4):
        if game.app.scopes[-1].focus.current.name != "Settings":
            tap(game, way)
    tap(game, confirm, right, right, down, down, *[right] * 5)
    assert game.app.settings.music_volume == 1


def test_a_rebound_key_acts_and_shows_and_the_key_it_displaced_is_not_lost(screen):
    game = screen("story:day_one", SMALL)
    dialogue = top(game)
    tap(game, "mouse3")
    click(game, "Settings")
    click(game, "Keys")
    tap(game, "wheel_down")
    click(game, "Journal" if "Journal" in controls(game) else "Next page")
    tap(game, "l", "mouse3", "mouse3", "l")
    assert game.app.manager.ids[-1] is SceneId.JOURNAL
    tap(game, "escape", "j")
    assert game.app.manager.ids[-1] is SceneId.BACKLOG
    assert game.app.settings.keys == {"journal": ("l",), "backlog": ("j",)}
    assert [label.text for label in dialogue._bar.labels][:2] == ["J", "Log"]


def test_a_rebind_that_is_left_alone_changes_nothing(screen):
    game = screen("title", SMALL)
    for name in ("Settings", "Pad", "Up"):
        click(game, name)
    tap(game, "g")
    game.rest(7)
    assert (game.app.manager.ids[-1], game.app.settings.pad) == (SceneId.SETTINGS, {})


def test_prompts_follow_the_device_last_used(screen):
    game = screen("story:day_one", SMALL)
    assert "Esc" in texts(game.app.scene_layer)
    tap(game, "dpad_up")
    assert {"B", "Esc"} & texts(game.app.scene_layer) == {"B"}


@pytest.mark.parametrize("pauses", [True, False])
def test_losing_the_focus_pauses_idles_and_lets_go_of_keys(screen, pauses):
    app = screen("floor:Threshold", SMALL, pause_when_away=pauses, frame_cap=60).app
    app.input.set_focus(True)
    app.input.press("d")
    app.input.set_focus(False)
    app.frame(0.05)
    assert app.input.direction == (0, 0)
    assert (app.manager.paused, app.mixer.hushed, app.shortest_frame > 0.1) == (pauses,) * 3
    app.input.set_focus(True)
    assert (app.manager.paused, app.shortest_frame) == (pauses, 1 / 60)


@pytest.mark.parametrize("on", [True, False])
def test_captions_write_out_clues_but_not_clicks(screen, on):
    game = screen("title", SMALL, captions=on)
    game.app.mixer.play("bark")
    game.app.mixer.play("confirm")
    game.rest(0.5)
    assert texts(game.app.kit.root) - texts(game.app.scene_layer) == ({"Smudge barks"} if on else set())
    game.rest(3)
    assert "Smudge barks" not in texts(game.app.kit.root)


@pytest.mark.parametrize("steady", [True, False])
def test_steady_stops_the_shake(screen, steady):
    app = screen("story:day_one", SMALL, steady=steady).app
    app.notices.effects.play(Visual.SHAKE)
    app.animate(0.1)
    assert app.scene_layer.get_transform().is_identity() == steady


def test_the_high_contrast_box_is_white_on_black(screen):
    game = screen("story:day_one", high_contrast=True)
    game.rest()
    game.draw()
    line = PNMImage(900, 70)
    line.copy_sub_image(game.app.window.screenshot(), 0, 0, 150, 640)
    shades = sorted(line.get_bright(x, y) for x in range(0, 900, 2) for y in range(70))
    assert shades[len(shades) // 2] == 0
    assert shades[-1] > 0.98
