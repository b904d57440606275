import pytest

from game.rules.ward import level
from game.rules.ward.scroll_text import read_ward
from game.scenes.table import SceneId

pytestmark = pytest.mark.gl


def open_editor(hands):
    player = hands("wards")
    player.click("New ward")
    return player


def saved(home):
    return {path.name: read_ward(path.read_text("utf-8")) for path in home.glob("mods/*/levels/wards/*.scroll")}


def test_a_ward_is_made_tested_solved_saved_and_then_listed(hands, home):
    player = open_editor(hands)
    player.click("Title")
    for letter in '墨 "qrz" den\r':
        player.input.typed.emit(letter)
        player.key("r") if letter == "r" else None
    player.click("Peg")
    player.drag(player.scene.board.scroll.to_screen(400, 300))
    player.click("More Size")

    player.click("Test")
    assert player.attempt.ward.all(level.Peg)[0].radius == 12
    player.key("escape")
    player.click("Solve")
    player.until(lambda: player.scene.draft.ward.solution)
    player.click("Save")
    ((name, ward),) = saved(home).items()
    assert (name, ward.title) == ("墨QrzDen.scroll", '墨 "qrz" den')
    assert ward.solution and ward.all(level.Peg)[0].at == (400, 300)

    player.click("Back")
    player.key("q")
    player.click("More Ink")
    player.click("Save")
    assert [ward.ink for ward in saved(home).values()] == [950]
    player.click("Back")
    player.key("enter")
    assert player.attempt.ward.title == '墨 "qrz" den'


def test_a_ward_with_no_nest_is_not_saved_and_changes_are_not_lost_at_one_press(hands, home):
    player = open_editor(hands)
    player.drag(player.scene.board.scroll.to_screen(190, 180))
    player.key("delete")
    player.click("Save")
    assert not saved(home) and "no nest" in player.app.kit.words(player.scene.jobs.news)
    player.key("escape")
    assert player.app.manager.ids == [SceneId.WARD_EDITOR]
    player.key("escape")
    assert player.app.manager.ids == [SceneId.WARD_SELECT]


def test_a_shipped_ward_is_saved_as_a_copy_and_a_locked_one_stays_shut(hands, home):
    player = hands("wards")
    player.key("s")
    player.key("enter")
    player.key("q")
    assert player.app.manager.ids == [SceneId.WARD_SELECT]
    player.key("w")
    player.key("q")
    player.click("Save")
    first, *_, copy = player.app.content.library.all(level.Ward)
    assert copy.pack == "my_wards" and copy.name != first.name and len(copy.pieces) == len(first.pieces)


def test_a_pad_drags_a_piece(hands):
    player = open_editor(hands)
    player.key("dpad_down", frames=22)
    player.input.press("face_a")
    player.key("dpad_left", frames=20)
    player.input.release("face_a")
    player.app.animate(0)
    x, y = player.scene.draft.ward.all(level.Creature)[0].at
    assert x < 660 and y == 424
