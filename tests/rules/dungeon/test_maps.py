import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.problems import ContentError
from tests.rules.dungeon.cellar import Cellar, content_of

BOX = "#####\n#@.x#\n#####"


@pytest.mark.parametrize(
    ("map", "things", "message"),
    [
        ("###\n#.#\n###", "", "3:1: this map has no start"),
        ("####\n#@@#\n####", "", "4:3: this map has a second start"),
        ("####\n#@.\n####", "", "4:3: the floor lies open here"),
        ("#.##\n#@.#\n####", "", "3:2: the floor lies open here"),
        ("####\n#@\t#\n####", "", "4:3: this map has a tab"),
        (BOX, "", "4:4: nothing is marked `x`"),
        (BOX, 'chest "x"; chest "y";', "7:18: the map has no `y`"),
        (BOX, 'chest "x"; chest "#";', "7:18: `#` cannot be a mark"),
        (BOX.replace(".", "x"), 'chest "x" as Box;', "4:4: `Box` is named, but its mark is in the map twice"),
        (BOX.replace(".", "#"), 'stairs "x";', "4:4: no way leads from the start to these stairs"),
        (BOX, 'mirror "x" { moonlit; facing northEast; }', "7:23: a mirror that faces a corner cannot catch"),
        (BOX, 'chest "x" { on pull { } }', "7:13: a chest never hears `pull`; allowed here: `open`"),
        ("#" * 600, "", "3:1: this map is 600 by 1 tiles"),
    ],
)
def test_a_bad_floor_is_told_where_it_is_wrong(map, things, message):
    with pytest.raises(ContentError) as caught:
        content_of(map, things)
    assert f"cellar.scroll:{message}" in str(caught.value)


def test_a_handler_cannot_name_a_thing_on_another_floor():
    other = 'define floor { title "Attic"; map """\n####\n#@D#\n####\n"""; door "D" as Hatch; } as Attic;'
    with pytest.raises(ContentError, match=r"Attic.Hatch` is on another floor"):
        content_of(BOX, 'lever "x" { on pull { :open(Hatch); } }', more=other)


def test_any_character_can_be_a_mark():
    cellar = Cellar(BOX.replace("x", "箱"), 'chest "箱" as 箱子;')
    cellar.use("箱子")
    assert cellar.is_on("箱子")


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text("###...@~Ox ", max_size=5), max_size=4))
def test_any_map_gives_a_floor_or_a_located_error(rows):
    walled = "\n".join(["#######", *(f"#{row:.<5}#" for row in rows), "#######"])
    try:
        assert Cellar(walled, 'seal "x";' * ("x" in walled)).visit
    except ContentError as error:
        assert all(problem.place.line for problem in error.problems)
