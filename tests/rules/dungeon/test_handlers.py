import pytest

from game.rules.base import Fault
from game.rules.dungeon.commands import Approach, Move, WalkTo
from game.rules.story.commands import Advance
from game.rules.story.events import Toast
from game.rules.ward.commands import LeaveWard
from tests.rules.dungeon.cellar import Cellar

ROOM = """
    #########
    #...>...#
    ####D####
    #.......#
    #@..x...#
    #########
"""
INK = """
    VAR asked = false
    === talk ===
    Hello.
    ~ asked = true
    Goodbye.
    -> DONE
    === order ===
    Open up. # open:Gate
    -> DONE
    === silence ===
    -> DONE
"""
WAY_OUT = 'stairs ">" as Out; gate "D" as Gate;'
WARD = """define ward Hive { format 1; title "Hive"; ink 500; marks 400, 300; creature 500, 400; nest 100, 100;
    rock (0, 450), (1000, 450), (1000, 550), (0, 550); }"""


def toasts(cellar):
    return [toast.words.template for toast in cellar.heard(Toast)]


def finish_talking(cellar):
    while cellar.game.state.modes and not cellar.game.world.on_floor:
        cellar.do(Advance())


@pytest.mark.parametrize("saving", [False, True])
def test_a_handler_waits_for_its_knot_and_then_sees_what_the_knot_changed(saving):
    person = """person "x" { sprite ghost; on use {
        :toast("before");
        if not $.var(asked) { :knot(talk); :toast("same branch"); } else { :toast("other branch"); }
        if $.var(asked) { :open(Gate); }
    } } as Ghost;"""
    cellar = Cellar(ROOM, WAY_OUT + person, INK)
    cellar.use("Ghost")
    cellar.do(Advance())
    assert (toasts(cellar), cellar.is_on("Gate")) == (["before"], False)
    if saving:
        cellar.reload()
    finish_talking(cellar)
    assert (toasts(cellar), cellar.is_on("Gate")) == (["before", "same branch"], True)


def test_a_knot_with_nothing_to_say_does_not_hold_a_handler_up():
    cellar = Cellar(ROOM, WAY_OUT + 'lever "x" { on pull { :knot(silence); :open(Gate); } } as Lever;', INK)
    cellar.use("Lever")
    assert cellar.is_on("Gate")


def test_an_ink_tag_opens_a_gate_whose_handler_runs_after_the_knot():
    things = """stairs ">"; gate "D" { on open { :toast("creak"); } } as Gate;
        person "x" { sprite ghost; on use { :knot(order); } } as Ghost;"""
    cellar = Cellar(ROOM, things, INK)
    cellar.use("Ghost")
    assert (cellar.is_on("Gate"), toasts(cellar)) == (True, [])
    finish_talking(cellar)
    assert toasts(cellar) == ["creak"]


@pytest.mark.parametrize(("repeats", "times"), [("", 1), ("repeats;", 3)])
def test_a_trigger_is_set_off_once_for_its_whole_reach(repeats, times):
    cellar = Cellar(ROOM, WAY_OUT + f'trigger "x" {{ reach 1; {repeats} on enter {{ :toast("here"); }} }}')
    for x in (7.5, 1.5, 7.5):
        cellar.do(WalkTo(x, 4.5))
    assert toasts(cellar) == ["here"] * times


def test_the_player_stands_still_after_a_story_that_they_walked_into():
    cellar = Cellar(ROOM, WAY_OUT + 'trigger "x" { on enter { :knot(talk); } }', INK)
    cellar.do(Move(1, 0))
    cellar.wait(2)
    finish_talking(cellar)
    cellar.wait(1)
    assert cellar.visit.here == (4, 4)


def test_the_stairs_end_the_floor_only_after_their_knot():
    cellar = Cellar(ROOM.replace("x", ".").replace("D", "."), 'stairs ">" { on use { :knot(talk); } } as Out;', INK)
    cellar.use("Out")
    assert len(cellar.game.state.modes) == 2
    finish_talking(cellar)
    assert cellar.game.state.modes == []


def test_a_nest_that_is_left_unwarded_still_bars_the_way():
    cellar = Cellar(ROOM.replace("x", "."), 'stairs ">" as Out; nest "D" { ward Hive; } as Nest;', more=WARD)
    for _ in range(2):
        cellar.use("Nest")
        cellar.reload()
        cellar.do(LeaveWard())
        assert cellar.game.send(Approach("Out"))


def test_things_that_set_each_other_off_for_ever_are_stopped_and_reported():
    things = """stairs ">"; gate "D" { on open { :close(Gate); } on close { :open(Gate); } } as Gate;
        lever "x" { on pull { :open(Gate); } } as Lever;"""
    cellar = Cellar(ROOM, things)
    cellar.use("Lever")
    cellar.wait(1)
    assert [str(fault.problem.place) for fault in cellar.heard(Fault)] == ["cellar.scroll:10:13"]


def test_a_game_loaded_in_mid_stride_goes_on_exactly_as_it_would_have():
    things = 'stairs ">"; seal "D"; person "x" { sprite dog; } as Dog; on enter { :follow(Dog); }'
    kept, loaded = Cellar(ROOM, things), Cellar(ROOM, things)
    for cellar in (kept, loaded):
        cellar.game.send(WalkTo(7.2, 3.4))
    for _ in range(12):
        kept.wait(0.17)
        loaded.wait(0.17)
        loaded.reload()
    assert loaded.game.hash() == kept.game.hash()
