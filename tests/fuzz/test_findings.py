"""One small input for each kind of fault that fuzzing has found, unless a test beside its code has it."""

import json
from pathlib import Path

import pytest

from game.play.session import Session
from game.problems import ContentError
from game.qa.runner import STEPS
from game.qa.script import read_script


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    session = Session(tmp_path_factory.mktemp("home"))
    session.saves.folder.mkdir()
    return session


def loaded(session, name, **changes):
    """A stored save, with these fields of its top mode replaced."""
    save = json.loads(Path(f"tests/play/format1/saves/{name}.json").read_bytes())
    save["state"]["modes"][-1] |= changes
    session.saves["changed"].path.write_text(json.dumps(save))
    return session.load("changed")


@pytest.mark.parametrize("changes", [{"goal": -300}, {"due": [{"handler": -9}]}, {"moved": {"Block": [10**400, 0]}}])
def test_a_floor_saved_with_a_number_out_of_all_range_is_damaged(session, changes):
    with pytest.raises(ContentError, match="is damaged"):
        loaded(session, "floor", **changes)


def test_a_duel_saved_with_more_ink_than_could_be_drawn_is_damaged(session):
    bout = json.loads(Path("tests/play/format1/saves/duel.json").read_bytes())["state"]["modes"][-1]["bout"]
    with pytest.raises(ContentError, match=r"is damaged.*\.ink"):
        loaded(session, "duel", bout=bout | {"ink": 10**7})


def test_a_portrait_saved_with_no_outfit_is_damaged(session):
    with pytest.raises(ContentError, match=r"is damaged.*\.picture"):
        loaded(session, "testimony", stage={"portraits": [{"person": "base:Shen", "picture": "", "position": "left"}]})


def test_a_save_may_name_a_goal_that_its_floor_has_lost(session):
    assert loaded(session, "floor", goal=300).world.dungeon.visit.goal is None


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("include " + "x" * 300, "there is no file"),
        ("save to a\0b", "a NUL"),
        ("new seed=7\u200b", "`7<U+200B>` is not a whole"),
    ],
)
def test_a_bad_line_of_a_script_is_refused_with_its_cause(tmp_path, line, told):
    (path := tmp_path / "a.play").write_text(line, encoding="utf-8")
    with pytest.raises(ContentError) as caught:
        read_script(path, STEPS)
    assert told in str(caught.value)
