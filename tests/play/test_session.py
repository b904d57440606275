import json
import os

import pytest

from game.play.home import log_file
from game.play.rescue import logging_to, rescue
from game.play.session import Session
from game.play.words import Words
from game.problems import ContentError
from game.rules.dungeon.state import FloorMode
from game.rules.story.commands import Advance
from game.rules.story.events import Toast

CELLAR = '''define floor { title "Cellar"; map """
  #####
  #@..#
  #####
"""; } as Cellar;'''
TALE = "VAR barrels = 0\n=== tale\n~ barrels = 3\nDown. # floor:Cellar\nUp again.\n-> DONE"


def opened(home, mods=()):
    """A session, and a list that fills with what it tells the player."""
    session, told = Session(home, mods), []
    words = Words(session.packs, "en")
    session.events.connect(lambda event: isinstance(event, Toast) and told.append(words(event.words)))
    return session, told


def line(session):
    return session.game.world.mode.line.words.template


@pytest.fixture
def session(home):
    session = Session(home)
    session.new_game(0, session.content.start("story", "cells"))
    return session


def age(session, *slots):
    """Oldest first, whatever the disk's clock can tell apart."""
    for second, slot in enumerate(slots, 1):
        os.utime(session.saves[slot].path, (second, second))


def test_autosaves_rotate_through_three_slots(session):
    for _ in range(3):
        session.autosave()
    age(session, "auto2", "auto3", "auto1")
    assert (sorted(session.saves.slots()), session.saves.next_autosave()) == (["auto1", "auto2", "auto3"], "auto2")


def test_continue_takes_the_newest_that_opens_and_says_what_it_passed(session, home):
    session.save("first")
    wanted = line(session)
    session.game.send(Advance())
    session.save("broken")
    session.saves["broken"].path.write_text("{")
    session.saves.folder.joinpath("later.json").write_text('{"format": 99}')
    age(session, "first", "broken", "later")
    again, told = opened(home)
    again.load_newest()
    assert (line(again), told) == (wanted, ["It is from a newer version of the game", "It is damaged"])


@pytest.mark.parametrize(
    "damage", [lambda save: save.pop("state"), lambda save: save["state"]["story"].update(ink={"x": 1})]
)
def test_a_damaged_save_falls_back_to_its_previous_copy_and_says_so(session, home, damage):
    session.save("slot")
    wanted = line(session)
    session.game.send(Advance())
    session.save("slot")
    save = json.loads(session.saves["slot"].path.read_text())
    damage(save)
    session.saves["slot"].path.write_text(json.dumps(save))
    again, told = opened(home)
    again.load("SLOT")
    assert (line(again), told) == (wanted, ["Its previous copy was loaded"])


def test_the_player_is_told_when_a_save_fails(home):
    session, told = opened(home)
    session.new_game(0, session.content.start("story", "cells"))
    home.mkdir()
    session.saves.folder.write_text("a file is in the way")
    assert (session.save("slot"), len(told)) == (False, 1)


@pytest.mark.parametrize("slot", ["../out", "nul", "a/b", "", "end "])
def test_a_slots_name_cannot_be_a_path(session, slot):
    with pytest.raises(ContentError, match="cannot name a save"):
        session.save(slot)


def test_a_chapter_can_be_replayed_from_its_start(home):
    session = Session(home)
    start = session.new_game(7).hash()
    for _ in range(30):
        session.game.tick()
    assert session.load("chapter-base_NightOne").hash() == start


def test_two_running_copies_both_add_to_the_profile(home):
    one, other = Session(home), Session(home)
    one.profile.stars["base:A"], other.profile.stars["base:A"], other.profile.stars["base:B"] = 3, 1, 2
    one.keep_profile()
    other.keep_profile()
    assert Session(home).profile.stars == {"base:A": 3, "base:B": 2}


def test_a_save_outlives_its_mod_and_keeps_the_mods_data_for_its_return(home, mod):
    folder = mod({"levels/cellar.scroll": CELLAR, "narrative/tale.ink": TALE}, "wine")
    session = Session(home, [folder])
    session.new_game(0, session.content.start("story", "cells"))
    session.game.world.apply(session.content.start("story", "tale"))
    session.game.send(Advance())
    session.game.world.mode.hero.x += 1
    walked_to = session.game.world.mode.hero.x
    session.save("slot")

    without, told = opened(home)
    without.load("slot")
    assert "“wine” is missing" in told
    assert "scratched a poem" in line(without)
    without.save("slot")

    (folder / "narrative/more.ink").write_text("=== more\nMore.\n-> DONE")
    back, told = opened(home, [folder])
    world = back.load("slot").world
    world.apply(back.content.start("floor", "Cellar"))
    assert (told, world.story.variables.get("barrels")) == (["“wine” has changed"], 3)
    assert isinstance(world.mode, FloorMode) and world.mode.hero.x == walked_to


def test_an_unexpected_error_leaves_a_rescue_save_and_a_log(session, home):
    wanted = line(session)
    with logging_to(home):
        lines = [Words(session.packs, "en")(each) for each in rescue(session, ZeroDivisionError("planted"))]
    assert lines[:2] == [
        f"Your game was saved as {home}/saves/rescue.json",
        f"The cause is written in {log_file(home)}",
    ]
    assert "ZeroDivisionError: planted" in log_file(home).read_text()
    session.load("rescue")
    assert line(session) == wanted
