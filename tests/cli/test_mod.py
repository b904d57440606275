from dataclasses import replace
from zipfile import ZipFile

import pytest
from PIL import Image

from game.cli.main import main
from game.packs import Packs, open_pack
from game.packs.pack import base_folder
from game.play.checking import wards
from game.play.checking.exits import shut_in
from game.rules.content import Content
from game.rules.ward import solver
from game.rules.ward.level import Ward
from tests.rules.dungeon.cellar import content_of


def run(capsys, *words):
    status = main(["mod", *map(str, words)])
    printed = capsys.readouterr()
    return status, printed.out + printed.err


def test_the_base_game_has_no_errors_and_no_warnings(capsys):
    assert run(capsys, "check", base_folder()) == (0, f"{base_folder()}: errors: 0, warnings: 0\n")


def test_a_new_mod_is_sound_and_is_never_written_over(capsys, tmp_path):
    assert run(capsys, "new", tmp_path / "池塘 v1.2")[0] == 0
    assert run(capsys, "check", tmp_path / "池塘 v1.2")[1].endswith("errors: 0, warnings: 0\n")
    assert run(capsys, "new", tmp_path / "池塘 v1.2")[0] == 1


def test_copying_a_file_by_its_bare_name_suggests_its_path(capsys, tmp_path):
    assert "did you mean `models/sprites/smudge.png`" in run(capsys, "new", tmp_path, "--copy", "smudge.png")[1]


def test_a_packed_mod_keeps_its_name_and_leaves_out_what_is_not_read(capsys, mod, tmp_path):
    folder = mod({"levels/a.scroll": "", "README.md": "Hi", "art/dog.psd": ""}, "koi")
    run(capsys, "pack", folder, "-o", tmp_path / "koi (1).zip")
    assert sorted(ZipFile(tmp_path / "koi (1).zip").namelist()) == ["README.md", "levels/a.scroll", "mod.toml"]
    assert open_pack(tmp_path / "koi (1).zip").name == "koi"


def test_check_reports_every_kind_of_problem_at_once(capsys, mod):
    files = {
        "levels/a.scroll": 'patch floor MoonlitStair { person "@" { offset -2, 0;\n'
        "sprite smuge;\non use { :knot(tlk); } } }\n"
        'define sideStory { title "A"; knot talk; unlocked nope; finished vat_read; }',
        "narrative/a.ink": "=== talk ===\nHi. # bg:palase # sound:x\n* [Go] Gone.",
        "models/sprites/bad.png": "GIF89a",
        "models/props/bad.glb": "glTF",
        "audio/music/a.mp3": "",
        "audio/music/b.ogg": "ID3",
        "audio/music/c.ogg": "OggS",
    }
    status, printed = run(capsys, "check", mod(files))
    assert status == 1
    for expected in (
        "a.scroll:2:1: there is no `smuge` in models/sprites/; did you mean `smudge`?",
        "a.scroll:3:1: there is no knot `tlk`",
        "the story has no variable `nope`",
        "did you mean `palace`?",
        "there is no tag `sound`",
        "a.ink:3",
        "bad.png: is not really a PNG or JPEG",
        "bad.glb: is not a whole glTF",
        "a.mp3: the game does not read .mp3 files; export it as Ogg",
        "b.ogg: is not really an Ogg",
        "c.ogg: is not a sound that can be played",
    ):
        assert expected in printed


def test_mistakes_in_scroll_do_not_hide_those_in_ink(capsys, mod):
    printed = run(capsys, "check", mod({"levels/a.scroll": "define crd {}", "narrative/a.ink": "-> nowhere"}))[1]
    assert "a.scroll:1" in printed and "a.ink:1" in printed


def test_warnings_alone_pass(capsys, mod):
    status, printed = run(capsys, "check", mod({"narrative/a.ink": "== a ==\nHm. # char:shen:robe:cross\n-> DONE"}))
    assert (status, "warning: there is no `cross`" in printed) == (0, True)


@pytest.mark.parametrize(
    ("things", "reachable"),
    [
        ('gate "G" as G; lever "a" { on pull { :open(G); } } lever "b";', True),
        ('gate "G" as G; lever "b" { on pull { :open(G); } } lever "a";', False),
        ('door "G" { key K; } key "a" { title "K"; } as K; lever "b";', True),
        ('door "G" { key K; } key "b" { title "K"; } as K; lever "a";', False),
        ('prop "G" { model urn; } lever "a"; lever "b";', False),
    ],
)
def test_stairs_behind_what_cannot_be_opened_are_found(things, reachable):
    content = content_of("#######\n#a.#.b#\n#@.G.>#\n#######", things + 'stairs ">";')
    found = list(shut_in(content.library[content.start("floor", "Cellar").floor], []))
    assert [each.problem.place.line for each in found] == ([] if reachable else [5])


def test_a_ward_is_replayed_before_it_is_searched(packs, monkeypatch):
    monkeypatch.setattr(solver, "MOST_SKETCHES", 2)
    ward = Content(Packs(packs.order)).library.find(Ward, "FirstStroke")
    assert list(wards.unsolved(ward)) == []
    [finding] = wards.unsolved(replace(ward, ink=50, solution=()))
    assert "no stroke wins" in str(finding) and not finding.warning


@pytest.mark.parametrize("name", ["evidence", "campaign"])
def test_a_file_named_like_the_game_s_own_is_blamed_for_what_it_takes_away(capsys, mod, name):
    folder = mod({f"narrative/{name}.scroll": 'define evidence { title "A"; about "B"; picture watch_roll; }'})
    for verb in (["check"], ["list", "--mod"]):
        printed = run(capsys, *verb, folder)[1]
        assert f"{name}.scroll: replaces the game's own narrative/{name}.scroll" in printed
        assert len(printed.splitlines()) < 8


def test_check_tells_of_misspelt_evidence_and_uneven_sprite_sheets(capsys, mod):
    ink = '=== talk\n~ temp name = "Any"\n{holds("watchroll")} {holds(name)} {holds("WatchRol")}\n-> DONE'
    folder = mod({"narrative/a.ink": ink})
    (folder / "models/sprites").mkdir(parents=True)
    for name, size in {"even": (12, 8), "wide": (13, 8), "tall": (12, 9), "flame": (35, 7)}.items():
        Image.new("RGBA", size).save(folder / f"models/sprites/{name}.png")
    printed = run(capsys, "check", folder)[1]
    assert "a.ink:3:37: " in printed and "did you mean `WatchRoll`?" in printed
    assert "is 13x8 pixels, which does not divide into 6 by 4 cells; make it 18x8" in printed
    assert printed.endswith("errors: 1, warnings: 2\n")


def test_check_tells_of_things_variables_and_pictures_that_are_named_wrongly(capsys, mod):
    scroll = """patch ward FirstStroke { lure 330, 200 { when "WellSconse"; } }
    patch card Kindling { picture "penknife.jpg"; }
    patch floor MoonlitStair { on enter if $.var(wit) and $.var(nervee) { :autosave(); } }"""
    printed = run(capsys, "check", mod({"levels/a.scroll": scroll}))[1]
    assert "a.scroll:1:42: no floor has a thing named `WellSconse`" in printed
    assert "no `penknife.jpg` in models/cards/; write the name without its ending" in printed
    assert printed.count("warning: the story has no variable") == 1
    assert "`nervee`; did you mean `nerve`?" in printed
