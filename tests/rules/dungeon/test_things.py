from game.rules.dungeon import using
from game.rules.dungeon.commands import Approach, Interact, ResetRoom, WalkTo
from game.rules.dungeon.events import ClipPlayed, Remarked
from tests.rules.dungeon.cellar import Cellar

ROOM = """
    #######
    #..>..#
    ###D###
    #.....#
    #.a.b.#
    #.....#
    #..@..#
    #######
"""
WEIGHTED = """stairs ">" as Out; gate "D" as Gate; block "b" as Block;
    plate "a" { on press { :open(Gate); } on release { :close(Gate); } } as Plate;"""


def test_a_locked_door_opens_only_with_its_key_which_is_then_spent():
    cellar = Cellar(
        ROOM, 'stairs ">"; door "D" { key Brass; } as Door; key "a" { title "Brass"; } as Brass; chest "b";'
    )
    cellar.use("Door")
    assert not cellar.is_on("Door")
    assert "Locked" in cellar.heard(Remarked)[0].words.template
    cellar.use("Brass")
    assert [key.title for key in using.keys_held(cellar.visit)] == ["Brass"]
    cellar.use("Door")
    assert cellar.is_on("Door")
    assert using.keys_held(cellar.visit) == []


def test_a_chest_gives_a_hidden_key_and_opens_once():
    things = """stairs ">"; door "D" { key Brass; } as Door; key "a" { title "Brass"; hidden; } as Brass;
        chest "b" { on open { :give(Brass); :clip(Box, shine); } } as Box;"""
    cellar = Cellar(ROOM, things)
    assert cellar.game.send(Approach("Brass"))
    cellar.use("Box")
    assert cellar.game.send(Interact("Box"))
    assert cellar.heard(ClipPlayed) == [ClipPlayed("Box", "shine")]
    cellar.use("Door")
    assert cellar.is_on("Door")


def test_a_lever_works_both_ways():
    things = """stairs ">"; gate "D" as Gate; chest "b";
        lever "a" { on pull { :open(Gate); } on release { :close(Gate); } } as Lever;"""
    cellar = Cellar(ROOM, things)
    states = []
    for name in ("Gate", "Lever", "Lever"):
        cellar.use(name)
        states.append(cellar.is_on("Gate"))
    assert states == [False, True, False]


def test_a_plate_holds_a_gate_for_a_block_but_not_for_a_player_who_leaves():
    cellar = Cellar(ROOM, WEIGHTED)
    cellar.do(Approach("Plate"))
    assert cellar.is_on("Gate")
    cellar.do(WalkTo(1.5, 5.5))
    cellar.do(WalkTo(5.5, 4.5))
    assert not cellar.is_on("Gate")
    cellar.steer(-1, 0, 1)
    assert cellar.visit.mode.moved == {"Block": (2, 4)}
    cellar.use("Out")
    assert cellar.game.state.modes == []
    assert cellar.game.state.dungeon.finished == ["base:Cellar"]


def test_brushing_past_a_block_does_not_push_it():
    cellar = Cellar(ROOM, WEIGHTED)
    cellar.do(WalkTo(4.5, 5.3))
    cellar.steer(0, -1, 0.1)
    assert cellar.visit.mode.moved == {}


def test_a_block_cannot_be_pushed_into_a_doorway():
    cellar = Cellar("#####\n#...#\n##D##\n#.b.#\n#.@.#\n#####", 'gate "D" as G; block "b"; on enter { :open(G); }')
    cellar.steer(0, -1, 1)
    assert cellar.visit.mode.moved == {}


def test_resetting_frees_a_jammed_block_and_returns_the_player():
    cellar = Cellar(ROOM, WEIGHTED)
    assert cellar.game.send(ResetRoom())
    cellar.do(WalkTo(3.5, 4.5))
    cellar.steer(1, 0, 1)
    assert cellar.visit.mode.moved == {"Block": (5, 4)}
    cellar.do(ResetRoom())
    assert (cellar.visit.mode.moved, cellar.at) == ({}, (3.5, 6.5))
    cellar.do(WalkTo(5.5, 4.5))
    assert cellar.at == (5.5, 4.5)


def test_a_gate_waits_for_the_player_to_leave_it():
    things = """stairs ">"; gate "D" as Gate; trigger "D" { on enter { :close(Gate); } } chest "a"; chest "b";
        on enter { :open(Gate); }"""
    cellar = Cellar(ROOM, things)
    cellar.do(WalkTo(3.5, 2.5))
    cellar.wait(1)
    assert cellar.is_on("Gate")
    cellar.do(WalkTo(3.5, 5.5))
    assert not cellar.is_on("Gate")


def test_something_that_appears_on_the_player_does_not_trap_them():
    things = 'prop "x" { model urn; hidden; } as Urn; trigger "x" { on enter { :show(Urn); } }'
    cellar = Cellar("#######\n#.....#\n#@.x..#\n#.....#\n#######", things)
    cellar.do(WalkTo(3.5, 2.5))
    cellar.do(WalkTo(1.5, 1.5))
    assert cellar.visit.here == (1, 1)


def test_the_prompt_goes_to_what_the_player_faces():
    cellar = Cellar(ROOM, 'stairs ">"; door "D"; chest "a" as West; chest "b" as East;')
    cellar.do(WalkTo(3.5, 4.5))
    for across, name in ((-1, "West"), (1, "East")):
        cellar.steer(across, 0, 1 / 60)
        assert using.focus(cellar.visit).id == name


def test_a_block_that_starts_on_a_plate_presses_it():
    assert Cellar(ROOM.replace("b", "."), WEIGHTED.replace('"b"', '"a"')).is_on("Gate")
