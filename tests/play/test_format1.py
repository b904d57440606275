"""The files in format1/ are as the first release stored them. They never change, and every release must open them."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from game.play.session import Session
from game.problems import ContentError
from game.rules.ward.scroll_text import read_ward

FIXTURES = Path(__file__).parent / "format1"
MODES = {
    "talk": ["story", "floor", "story"],
    "floor": ["story", "floor"],
    "ward": ["story", "floor", "ward"],
    "duel": ["story", "floor", "duel"],
    "map": ["story"],
    "testimony": ["story"],
}


@pytest.fixture
def session(home):
    shutil.copytree(FIXTURES, home)
    return Session(home)


def holds(now, stored):
    """Everything that was stored is still there. There may be more, and sets come in any order."""
    if isinstance(stored, dict):
        return all(key in now and holds(now[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        in_order = len(now) == len(stored) and all(map(holds, now, stored))
        return in_order or sorted(map(str, now)) == sorted(map(str, stored))
    return now == stored


def whole(value, name):
    return holds(json.loads(msgspec.json.encode(value)), json.loads((FIXTURES / name).read_bytes()))


@pytest.mark.parametrize("slot", MODES)
def test_a_save_opens_whole_and_plays_on(session, slot):
    assert whole(session.saves[slot].read()[0], f"saves/{slot}.json")
    game = session.load(slot)
    for _ in range(10):
        game.tick()
    assert [mode.__struct_config__.tag for mode in game.state.modes] == MODES[slot]


def test_the_settings_and_the_profile_open_whole(session):
    assert whole(session.settings, "settings.json") and session.settings.language == "zh_TW"
    assert whole(session.profile, "profile.json") and session.profile.stars["base:FirstStroke"] == 3


def test_a_ward_from_the_editor_opens():
    ward = read_ward((FIXTURES / "ward.scroll").read_text(encoding="utf-8"))
    assert (ward.title, ward.ink, len(ward.pieces)) == ("Underfoot", 700, 4)


@pytest.mark.parametrize(
    ("slot", "damage"),
    [
        ("duel", lambda mode: mode["bout"]["fighters"][0].update(side=7)),
        ("duel", lambda mode: mode["bout"]["sides"][1].update(front=0)),
        ("floor", lambda mode: mode["hero"].update(x=1e300)),
    ],
)
def test_a_save_that_is_good_json_but_makes_no_sense_is_damaged(session, slot, damage):
    save = json.loads(session.saves[slot].path.read_bytes())
    damage(save["state"]["modes"][-1])
    session.saves[slot].path.write_text(json.dumps(save))
    with pytest.raises(ContentError, match="is damaged"):
        session.load(slot)
