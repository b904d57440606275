from dataclasses import dataclass

import pytest

from game.problems import ContentError, Place
from game.scroll import Definition, Dialect, Evaluator, Handle, Handler, Source, Text, load
from tests.scroll.kinds import Bed, Garden, Path, Point, Season, Seed, Sow, Weather, errors, garden, read


@pytest.mark.parametrize(
    ("body", "field", "expected"),
    [
        ("width -3;", "width", -3),
        ("hedgeHeight 2.5e-1;", "hedge_height", 0.25),
        ("HEDGE_HEIGHT 2;", "hedge_height", 2.0),
        ("walled;", "walled", True),
        ("walled False;", "walled", False),
        (r'title "Say \"墨\".\nNow // then";', "title", 'Say "墨".\nNow // then'),
        ("keeper day_one.gate;", "keeper", "day_one.gate"),
        ("rows 1, 2; rows 3;", "rows", ((1, 2), (3,))),
        ("/* width 1; */ width 2; // width 3;\n", "width", 2),
        ("width 7; hedgeHeight width / 2;", "hedge_height", 3.5),
        ("hedgeHeight 7; width hedgeHeight / 2;", "width", 3),
    ],
)
def test_an_attribute_is_read_by_its_fields_type(body, field, expected):
    value = getattr(garden(body), field)
    assert (value, type(value)) == (expected, type(expected))


def test_a_union_of_blocks_keeps_source_order_and_takes_leading_values():
    parts = garden("bed 1, 2 { shaded; } as Front; path { points (0, 0), (1, -2); points 5, 5; } bed (3, 4);").parts
    assert [type(part) for part in parts] == [Bed, Path, Bed]
    assert (parts[0].at, parts[0].shaded, parts[0].ref) == ((1, 2), True, "base:G.Front")
    assert parts[1].points == (Point(0, 0), Point(1, -2), Point(5, 5))
    assert parts[2].ref == "base:G.bed#1"


def test_a_nested_block_reads_a_number_set_around_it():
    assert garden("width 8; bed 0, 0 { depth width * 2; }").parts[0].depth == 16


def test_an_attribute_cannot_read_a_later_one():
    assert "`width` has no value here" in errors("define garden { hedgeHeight width; width 3; }")[0]


def test_lines_lose_their_indent_and_know_where_each_character_is():
    plan = read('define garden {\n  plan """\n    ##\n     x\n  """;\n} as G;').find(Garden, "G").plan
    assert plan.rows == ("##", " x")
    assert plan.place_of(1, 1) == Place("a.scroll", 4, 6)


def test_an_expression_is_worked_out_in_play():
    opens = garden("opens $.var(keys) >= 2;").opens
    assert [opens.value(Weather({"keys": keys})) for keys in (1, 2)] == [False, True]


def test_handles_may_be_listed_defined_in_place_or_defined_later_in_another_pack():
    library = read(
        "define garden { seeds Pine, plum; seeds Moss { height 2; } } as G;",
        mod="define seed Pine {} define seed as Plum;",
    )
    seeds = [library[handle] for handle in library.find(Garden, "G").seeds]
    assert [(seed.ref, seed.height) for seed in seeds] == [("mod:Pine", 1), ("mod:Plum", 1), ("base:Moss", 2)]


def test_a_name_means_the_one_in_its_own_pack_unless_it_says_another():
    library = read("define seed as Pine;", mod="define seed as Pine; define garden { seeds Pine, base:Pine; } as G;")
    assert [handle.ref for handle in library.find(Garden, "g").seeds] == ["mod:Pine", "base:Pine"]
    with pytest.raises(ContentError, match="write `base:Pine` or `mod:Pine`"):
        library.find(Seed, "pine")


def test_a_packs_name_may_have_hyphens_or_be_quoted():
    mods = {"my-mod": "define seed as Pine;", "我的 mod": "define seed as Pine;"}
    library = read('define garden { seeds My-Mod:Pine, "我的 mod:Pine"; } as G;', **mods)
    assert [handle.ref for handle in library.find(Garden, "G").seeds] == ["my-mod:Pine", "我的 mod:Pine"]


def test_two_definitions_can_each_have_a_block_of_the_same_name():
    library = read(
        "define garden { bed 1, 1 as Front; favourite Front; } as A;"
        "define garden { bed 2, 2 as Front; favourite Front; } as B;"
        "define garden { favourite A.Front; } as C;"
    )
    assert [library[each.favourite].at for each in library.all(Garden)] == [(1, 1), (2, 2), (1, 1)]


def test_kinds_have_names_of_their_own():
    library = read("define seed { season lateSummer; } as 梅; define garden { seeds 梅; } as 梅;")
    assert library.get(Seed, "base:梅").season is Season.LATE_SUMMER
    assert library.get(Seed, "gone:梅") is None


def test_texts_are_listed_with_their_places():
    library = read('define garden {\n title "East"; keeper "Wu";\n on spring { :sayAloud("Rain"); } }')
    assert library.texts == (("East", Place("a.scroll", 2, 8)), ("Rain", Place("a.scroll", 3, 24)))


def nested(depth):
    return "define garden { bed 0, 0 {" + "inner 0, 0 {" * (depth - 2) + "}" * depth + " as G;"


def test_blocks_nest_200_deep_and_no_deeper():
    assert len(read(nested(200)).all(Bed)) == 199
    assert "nested more than 200 deep" in errors(nested(201))[0]


def test_a_later_attribute_reads_an_earlier_one_of_any_type():
    @dataclass(frozen=True, kw_only=True)
    class Label(Definition):
        title: Text = ""
        caption: Text = ""
        picture: str = ""
        at: tuple[int, int] = (0, 0)
        to: tuple[int, int] = (0, 0)
        season: Season = Season.SPRING
        seed: Handle[Seed] | None = None
        late: bool = False
        handlers: tuple[Handler[Season], ...] = ()

    text = """define seed as Plum;
    define label {
      title "Plum"; caption title; picture title; at 3, 4; to at; season lateSummer; late season == lateSummer;
      seed Plum; on spring if late { :sow(seed, 1, season); }
    } as L;"""
    label = load([Source("base", "a", text)], [Dialect((Seed, Label), (Sow,))]).find(Label, "L")
    Evaluator().run(label.handlers[0], None, (done := []).append)
    assert (label.caption, label.picture, label.to) == ("Plum", "title", (3, 4))
    assert done == [Sow(Handle("base:Plum", Seed), 1, Season.LATE_SUMMER)]
