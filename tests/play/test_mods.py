import shutil

import pytest

from game.play.conflicts import conflicts
from game.play.mods import Mods
from game.play.session import Session
from game.problems import ContentError
from game.rules.dungeon.commands import Approach
from game.rules.story.commands import Advance
from game.rules.ward.level import Ward

WARD = "define ward Pit { format 1; creature 600, 400; nest 100, 100; }"


@pytest.fixture
def install(mod):
    return lambda name, files: mod(files, f"home/mods/{name}")


def states(lineup):
    return {mod.name: "on" if mod.on else " ".join(map(str, mod.problems)) for mod in lineup.mods}


def test_order_follows_needs_then_the_manifests_number_then_the_name(install, home):
    for name, manifest in {"a": 'needs = ["c"]', "b": "order = 5", "c": "", "D": ""}.items():
        install(name, {"mod.toml": manifest})
    assert [pack.name for pack in Mods(home, []).find().packs.order] == ["base", "c", "a", "d", "b"]


def test_missing_old_and_circular_needs_are_explained(install, home):
    needs = {"a": '"b"', "b": '"a"', "c": '"a"', "d": '"gone"', "e": '"f >= 1.10"', "g": '"f >= 1.9.0"'}
    for name, need in needs.items():
        install(name, {"mod.toml": f"needs = [{need}]"})
    install("f", {"mod.toml": 'version = "1.9"'})
    found = states(Mods(home, []).find())
    assert "a needs b needs a" in found["a"] and "`a`, which is off" in found["c"]
    assert "`gone`, which is not installed" in found["d"] and "1.10 or later (yours: 1.9)" in found["e"]
    assert found["f"] == found["g"] == "on"


def test_a_broken_mod_goes_off_with_those_that_need_it_and_the_rest_run(install, home):
    install("bad", {"narrative/a.ink": "Fine.\n-> nowhere"})
    install("child", {"mod.toml": 'needs = ["bad"]'})
    install("good", {"levels/a.scroll": WARD})
    (home / "mods/torn.zip").write_bytes(b"PK")
    session = Session(home)
    assert session.content.library.find(Ward, "Pit").ref == "good:Pit"
    found = states(session.lineup)
    assert "a.ink:2" in found["bad"] and "which is off" in found["child"] and "nor a zip" in found["torn"]


def test_a_mod_that_breaks_the_base_games_own_files_is_the_one_blamed(install, home):
    install("a", {"levels/a.scroll": WARD})
    install("b", {"narrative/main.ink": "Nothing."})
    lineup, _ = Mods(home, []).find().build()
    assert [mod.name for mod in lineup.mods if mod.on] == ["a"]


def test_a_broken_mod_named_to_a_tool_is_an_error(mod, home):
    with pytest.raises(ContentError, match=r"a\.scroll:1"):
        Session(home, [mod({"levels/a.scroll": "define"})]).content  # noqa: B018


def test_two_mods_with_the_same_files_and_names_each_reach_their_own(install, home):
    for name, step in (("a", -1), ("b", 1)):
        person = f'person "@" {{ offset {step}, 0; sprite scribe; on use {{ :knot(intro); }} }} as X;'
        floor = f"patch floor Cellar {{ {person} }}"
        install(name, {"levels/a.scroll": WARD + floor, "narrative/a.ink": f"== intro ==\nFrom {name}.\n-> DONE"})
    install("c", {"levels/a.scroll": 'define floor Cellar { title "C"; map """\n#####\n#.@.#\n#####\n"""; }'})
    session = Session(home)
    for name in "ab":
        game = session.new_game(0, session.content.start("floor", "Cellar"))
        game.send(Approach(f"{name}:Cellar.X", use=True))
        for _ in range(60):
            game.tick()
        assert game.world.mode.line.words.template == f"From {name}."
        assert session.content.library.find(Ward, f"{name}:Pit")


def test_a_footprint_is_solid_all_over(mod, home):
    map = 'map """\n######\n#@p..#\n#....#\n######\n""";'
    floor = f'define floor C {{ title "C"; {map} prop "p" {{ model urn; footprint 2, 2; }} }}'
    session = Session(home, [mod({"levels/a.scroll": floor})])
    ground = session.new_game(0, session.content.start("floor", "C")).world.dungeon.visit.ground
    assert [ground.is_open((x, 2)) for x in range(1, 5)] == [True, False, False, True]


def test_only_real_conflicts_are_listed(install, home):
    for name, cost, picture in (("a", 0, "1"), ("b", 2, "1"), ("c", 3, "2")):
        files = {"levels/a.scroll": f"patch card WillowSwitch {{ cost {cost}; }}", "models/ui/logo.png": picture}
        install(name, files | {"mod.toml": 'needs = ["b"]' if name == "c" else ""})
    found = [(each.subject, each.loser, each.winner) for each in conflicts(Session(home).content)]
    assert found == [("models/ui/logo", "a", "c"), ("WillowSwitch.cost", "a", "b")]


def test_two_mods_that_declare_one_variable_each_keep_their_own_as_they_come_and_go(install, home):
    def counter(name, step):
        ink = f"VAR met = 0\nCONST STEP = {step}\n== {name}\n~ met += STEP\nMet {{met}}.\nAgain. # set:met:100\n-> DONE"
        return install(name, {"narrative/a.ink": ink})

    def session_after(knot, load):
        session = Session(home)
        (session.load("slot") if load else session.empty_game(0)).start(session.content.start("story", knot))
        session.save("slot")
        return session

    counter("b", 2)
    session_after("b", load=False)
    first = counter("a", 5)
    world = (session := session_after("b", load=True)).game.world
    assert (world.story.variables.get("a/met"), world.story.variables.get("b/met")) == (0, 4)
    session.game.send(Advance())
    assert (world.story.variables.get("a/met"), world.story.variables.get("b/met")) == (0, 100)
    shutil.rmtree(first)
    assert session_after("b", load=True).game.world.story.variables.get("met") == 6


def test_ink_means_its_own_mods_ward_and_evidence_where_another_has_the_same_names(install, home):
    for name in "ab":
        clue = 'define evidence Clue { title "C"; about "C"; picture c; }'
        ink = '== intro\n{not holds("Clue"):\n# ward:Pit\n}\n-> DONE'
        install(name, {"levels/a.scroll": WARD + clue, "narrative/a.ink": ink})
    session = Session(home)
    assert session.new_game(0, session.content.start("story", "b:intro")).world.mode.ward == "b:Pit"
