import pytest

from game.packs import Kind, Packs
from game.play.session import Session
from game.scenes.app import App
from game.scenes.table import SceneId
from tests.scenes.hands import click, controls, tap
from tests.scenes.tour import writing

pytestmark = pytest.mark.gl
SMALL = (320, 180)


def test_boot_draws_with_no_assets_at_all(window, home):
    session = Session(home)
    session.loadout.packs = Packs([])
    app = App(window, session, lambda app: None, audible=False)
    app.frame(0)
    assert window.screenshot().get_average_xel().x > 0
    app.scope.close()


def test_escape_pauses_and_continue_resumes_where_the_player_quit(screen):
    first = screen("title", SMALL)
    assert "Continue" not in controls(first)
    click(first, "New game")
    first.app.input.press("d")
    for _ in range(20):
        first.app.step()
    tap(first, "escape")
    where = first.app.game.hash()
    first.app.step()
    assert (first.app.manager.ids[-1], first.app.game.hash()) == (SceneId.PAUSE, where)
    click(first, "Save and quit")
    assert first.app.manager.ids == [SceneId.TITLE]

    second = screen("title", SMALL)
    click(second, "Continue")
    tap(second, "enter")
    assert (second.app.manager.ids, second.app.game.hash()) == ([SceneId.FLOOR], where)


def test_the_gallery_has_a_card_with_the_path_of_every_asset(screen, packs):
    gallery, seen = screen("gallery", SMALL), set()
    ids = {file.path for kind in Kind for file in packs.under(kind)} | {"base"}
    for _ in range(len(ids) // 18 + 1):
        seen |= {
            text.node().text.replace("\n", "") for text in gallery.app.scene_layer.find_all_matches("**/+TextNode")
        }
        tap(gallery, "arrow_right")
    assert ids <= seen


def test_the_gallery_hides_a_picture_of_the_story_until_it_is_seen_or_asked_for(screen):
    gallery = screen("gallery", SMALL)
    gallery.app.session.profile.pictures.add("arrest")
    for _ in range(4):
        if "models/cgs/kitchen_door.jpg" not in controls(gallery):
            tap(gallery, "arrow_right")
    assert "models/cgs/arrest.jpg" not in controls(gallery)
    click(gallery, "models/cgs/kitchen_door.jpg")
    assert "models/cgs/kitchen_door.jpg" not in controls(gallery)
    tap(gallery, "enter")
    assert "models/cgs/unmasked.jpg" not in controls(gallery)


def test_the_title_names_the_endings_that_have_been_reached(screen):
    game = screen("gallery", SMALL)
    game.app.session.profile.endings.add("base:RoadSouth")
    tap(game, "escape")
    written = {label.text for label, _ in writing(game)}
    assert {"Endings found: 1 of 4", "The Road South"} <= written
    assert "The Missing Stroke" not in written
