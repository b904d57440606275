import re

import pytest

from game.problems import ContentError
from game.qa.driver import Driver
from game.qa.runner import STEPS
from game.qa.script import read_script
from game.rules.story.commands import Advance

OPENED = 'new seed=7\nstart story my_knot\nadvance until choices\nchoose "Open the door"\n'


def test_every_slip_is_named_before_anything_runs(qa):
    script = "new\nadvanse\nexpect story.txet == a\nexpect mode is a\ndraw 1;2\nkey escpae\nexpect mode.x == 1\nwait -1"
    status, said = qa("run a.play", a=script)
    assert status == 1
    assert re.findall(r"a\.play:(\d):1", said) == list("2345678")
    assert all(f"did you mean `{word}`?" in said for word in ("advance", "story.text", "escape"))


def test_names_are_checked_against_the_content_before_anything_runs(qa, desk):
    script = "new\nsave to early.json\nexpect story.var.corage == 1\nstart ward Lidd\nsetting quality best\ngive Zzz"
    status, said = qa("run a.play --mod door", a=script)
    assert (status, re.findall(r"a\.play:(\d):1", said), (desk / "early.json").exists()) == (1, list("3456"), False)
    assert "did you mean `courage`?" in said


@pytest.mark.parametrize(
    ("check", "meant"),
    [
        ("expect mode != flor", "floor"),
        ("expect story.evidence lacks WatchRol", "WatchRoll"),
        ("expect duel.deck.1 != kindling", "Kindling"),
        ("wait until floor.id lacks Tomv", "SealedTomb"),
    ],
)
def test_a_value_that_the_path_can_never_have_is_an_error(qa, check, meant):
    sound = "new empty\nexpect floor.id lacks Tomb\nexpect floor.id == ''\nexpect story.evidence.count != 9\n"
    status, said = qa("run a.play", a=sound + check)
    assert (status, "a.play:5:1" in said, "can never" in said, f"`{meant}`" in said) == (1, True, True, True)


def test_a_script_can_check_that_a_removed_mod_s_thing_is_gone(qa, mod):
    mod({"narrative/a.scroll": 'define evidence { title "A"; about "B"; picture watch_roll; } as Feather;'}, "heron")
    assert qa("run a.play --mod heron", a="new empty\ngive Feather\nsave to old.json")[0] == 0
    status, said = qa("run b.play", b="load from old.json\nexpect story.evidence lacks Feather")
    assert (status, "`Feather`, unless it is from the save's mods" in said) == (0, True)
    assert qa("run c.play", c="load from old.json\nexpect mode != flor")[0] == 1


def test_includes_nest_from_their_own_folder_and_may_not_go_round(desk):
    (desk / "parts").mkdir()
    (desk / "a.play").write_bytes("\ufeff  NEW seed=3 \r\n\r\ninclude parts/夜.part # twice\r\n".encode())
    (desk / "parts/夜.part").write_text("include b.part\ninclude b.part")
    (desk / "parts/b.part").write_text("advance")
    assert [line.step.words for line in read_script(desk / "a.play", STEPS)] == [("new",), ("advance",), ("advance",)]
    (desk / "parts/b.part").write_text("include ../a.play")
    with pytest.raises(ContentError, match=r"b\.part:1:1: .*a\.play includes itself"):
        read_script(desk / "a.play", STEPS)


def test_a_script_can_set_up_dump_wait_and_change_settings(qa):
    script = """
    set courage 5
    give WatchRoll
    save to state.json
    new
    load from state.json
    expect story.evidence.1 == WatchRoll
    dump story.var.cour
    advance
    setting slow_wards true
    try go on
    draw solution
    wait 15
    expect ward.phase == running
    wait until ward.phase == won timeout=6
    wait until ward.phase == lost timeout=0.5
    """
    status, said = qa("run a.play --mod door", a=OPENED + script)
    assert (status, "a.play:12:5: story.var.courage = 5" in said) == (1, True)
    assert 'after 0.5 s the state is otherwise\n  expected: ward.phase == lost\n  actual:   "won"' in said


def test_a_failure_lists_what_was_on_offer(qa):
    _, said = qa("run a.play --mod door", a=OPENED.replace("Open the door", "Knock"))
    assert 'story.choices = ["Open the door", "Turn back"]' in said


def test_a_warning_is_printed_and_the_script_goes_on(qa, caplog):
    status, _ = qa("run a.play --mod door", a=OPENED.replace("Open the door", "Turn back"))
    assert (status, "there is no `nowhere`" in caplog.text) == (0, True)


def test_an_exception_in_the_game_fails_even_a_step_that_is_only_tried(qa, monkeypatch):
    monkeypatch.setattr(Advance, "run", lambda self, world: 1 / 0)
    status, said = qa("run a.play", a="new\ntry advance")
    assert (status, "a.play:2:1: `try advance` made the game crash" in said, "ZeroDivision" in said) == (1, True, True)


def test_a_script_that_clicks_does_not_pass_without_a_screen(qa):
    status, said = qa("run a.play", a="click 'New game'")
    assert (status, "needs the screen; add --render" in said) == (1, True)


def test_the_state_does_not_depend_on_where_a_mod_lies(desk):
    hashes = set()
    for path in ("door", desk / "door"):
        with Driver([path]) as game:
            for step in OPENED.splitlines():
                game.do(step)
            hashes.add(game["hash"])
    assert len(hashes) == 1


def test_the_driver_takes_values_and_fails_as_an_assertion(desk):
    with Driver(["door"]) as game:
        game.do("start ward", "Lid")
        game.do("draw", (410, 370), (790, 370))
        assert game["ward.ink_used"] == 380
        with pytest.raises(AssertionError, match="has not held yet"):
            game.do("go on")
        with pytest.raises(LookupError, match=r"did you mean `ward\.phase`"):
            game["ward.faze"]


def test_a_script_waits_for_the_disk_only_in_a_folder_that_is_kept(qa, desk, monkeypatch):
    flushed = []
    monkeypatch.setattr("os.fsync", flushed.append)
    assert (qa("run a.play", a="new\nsave one\nload one")[0], flushed) == (0, [])
    monkeypatch.setenv("INKHOUND_HOME", str(desk / "home"))
    assert qa("run a.play")[0] == 0
    assert flushed
