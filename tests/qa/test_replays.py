import json
import re
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZipFile

import pytest

from game.play.bundle import write_bundle
from game.play.rescue import logging_to, rescue
from game.qa.commands import KINDS
from game.qa.driver import Driver
from game.rules.ward import puzzle
from game.rules.ward.commands import GoOn

FIXTURES = Path(__file__).parent / "fixtures"
PLAYED = """new seed=3
steer north 0.4
start story my_knot
advance until choices
save early
choose "Turn back"
roll back
load early
setting easy_duels true
choose "Open the door"
advance
draw 100,100 200,100
wait for outcome
try go on
retry ward
draw solution
wait for outcome
go on"""


@pytest.fixture
def recorded(desk):
    """Writes bug.zip, and gives the state hash that it ended on."""
    with Driver([desk / "door"]) as game:
        for step in PLAYED.splitlines():
            game.do(step)
        write_bundle(desk / "bug.zip", game.player.session, None)
        return game["hash"]


def edited(desk, change):
    replay = json.loads(ZipFile(desk / "bug.zip").read("replay.json"))
    change(replay)
    (desk / "replay.json").write_text(json.dumps(replay))


def test_a_replay_and_its_script_both_end_in_the_recorded_state(qa, desk, recorded):
    status, said = qa("replay bug.zip --mod door --export out/again.play")
    assert (status, f"exactly, state {recorded}" in said) == (0, True)
    assert "choose 'Open the door'\nadvance\nbrush along 100.0,100.0 200.0,100.0" in Path("out/again.play").read_text()
    status, said = qa("run out/again.play --mod door")
    assert (status, f"state {recorded}" in said) == (0, True)


def test_a_divergence_names_the_checkpoint_and_the_field(qa, desk, recorded):
    ward = desk / "door/levels/lid.scroll"
    ward.write_text(ward.read_text().replace("marks 560, 420", "marks 560, 300"))
    status, said = qa("replay bug.zip --mod door")
    assert (status, "without the mod `door` as it is now" in said) == (1, True)
    assert re.search(r"at checkpoint 2 \(tick \d+\), in wards.stars.door:Lid\n  recorded: 3\n  replayed: 2", said), said


def test_a_replay_from_another_platform_carries_on_with_the_recorded_ward_outcomes(qa, desk, recorded, monkeypatch):
    edited(desk, lambda replay: replay.update(platform="plan9 mips"))
    monkeypatch.setattr(puzzle, "LAST_TICK", 30)  # here, any stroke wins before a wasp arrives
    status, said = qa("replay replay.json --mod door")
    assert (status, f"with differences, state {recorded}" in said) == (0, True)
    assert said.count("after 0.50 s it is won here, and was undecided when recorded") == 2


def test_a_crash_writes_a_bundle_without_home_paths_that_crashes_again(qa, desk, monkeypatch):
    monkeypatch.setenv("HOME", str(desk))
    monkeypatch.setattr(GoOn, "run", lambda self, world: (desk / "墨" / "secret").read_text())
    with Driver([desk / "door"]) as game, logging_to(game.player.session.home):
        game.do("start ward Lid")
        with pytest.raises(FileNotFoundError) as crash:
            game.do("go on")
        home = game.player.session.home
        rescue(game.player.session, crash.value)
        (bundle,) = (home / "bugs").iterdir()
        files = {name: ZipFile(bundle).read(name).decode() for name in ZipFile(bundle).namelist()}
        status, said = qa(f"replay {bundle} --mod door")
    assert set(files) == {"replay.json", "save.json", "log.txt", "crash.txt", "settings.json", "system.json"}
    assert "'~/墨/secret'" in files["log.txt"]
    assert not [name for name, text in files.items() if str(desk) in text or str(home) in text]
    assert (status, "crashed after 0 ticks, as it did when recorded" in said) == (1, True)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("not a replay", "is not a whole bug bundle"),
        ('{"format": 99, "takes": 7}', "from a newer Inkhound"),
        ('{"takes": []}', "nothing to replay"),
        ('{"takes": [{"state": {"seed": 0}, "end": 999999999999}]}', "over 200 hours"),
        ('{"takes": [{"state": {"seed": 0}, "entries": [["send", 0, {"type": "Fly"}]]}]}', "no command `Fly`"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(qa, desk, text, told):
    (desk / "a.zip").write_text(text)
    status, said = qa("replay a.zip")
    assert (status, said.startswith("a.zip: "), told in said) == (1, True, True)


@pytest.mark.parametrize("compression", [ZIP_DEFLATED, ZIP_BZIP2, ZIP_LZMA])
def test_a_damaged_zip_is_refused_however_it_was_compressed(qa, desk, compression):
    with ZipFile(path := desk / "a.zip", "w", compression) as bundle:
        bundle.writestr("replay.json", '{"takes": []}')
    path.write_bytes(path.read_bytes()[:42] + b"\xff" * 9 + path.read_bytes()[51:])
    assert qa("replay a.zip")[1].startswith("a.zip: is not a whole bug bundle")


def test_a_bundle_of_the_first_format_still_plays(qa, desk):
    """Never write this fixture again. The state may gain fields, so it is judged by where its script ends up."""
    qa(f"replay {FIXTURES / 'format1.zip'} --mod door --export old.play")
    steps = (desk / "old.play").read_text().rpartition("expect hash")[0]
    ending = "expect story.text == 'Safe again.'\nexpect ward.best.Lid == 3\nexpect story.var.courage == 2"
    assert qa("run a.play --mod door", a=steps + ending)[0] == 0


def test_no_command_that_a_replay_may_hold_has_lost_its_name_or_a_field():
    for line in (FIXTURES / "commands.txt").read_text().splitlines():
        name, *fields = line.split()
        assert set(fields) <= set(KINDS[name].__struct_fields__)
