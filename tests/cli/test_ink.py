import io
import re

import pytest

from game.cli.main import main
from tests.bench.harness import Unavailable
from tests.ink.playing import corpus

PROOF_CASES = 130


@pytest.fixture
def ink(monkeypatch, capsys):
    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(["ink", *map(str, arguments)]), *capsys.readouterr()

    return run


@pytest.fixture
def story(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(text, name="story.ink"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return name

    return write


@pytest.fixture
def folder():
    try:
        return corpus()
    except Unavailable as reason:
        pytest.skip(str(reason))


def test_every_ink_proof_case_gives_its_transcript(ink, folder):
    cases = sorted(path.parent for path in folder.glob("proof/*/story.ink"))
    assert len(cases) == PROOF_CASES
    for case in cases:
        status, out, _ = ink("play", case / "story.ink", typed=(case / "input.txt").read_text(encoding="utf-8"))
        assert (case.name, status, out) == (case.name, 0, (case / "transcript.txt").read_text(encoding="utf-8"))


def test_play_asks_again_after_a_wrong_answer_and_stops_at_the_end_of_input(ink, story):
    status, out, err = ink("play", story("墨犬 # a # b\n* One\n* Two\n- \n* Three"), typed="\n9\nx\n 2 \r\n")
    assert (status, out) == (0, "墨犬\n# tags: a, b\n\n1: One\n2: Two\n?> Two\n\n1: Three\n?> \n")
    assert err.count("type a number from 1 to 2") == 2


def test_play_shows_the_lines_before_an_error(ink, story):
    status, out, err = ink("play", story("-> k\n== k\nLast words."))
    assert (status, out) == (1, "Last words.\n")
    assert err.startswith("story.ink:3:1: dead end")


@pytest.mark.parametrize("tool", ["play", "explore"])
def test_a_story_that_cannot_be_read_or_compiled_exits_1(ink, story, tool):
    status, _, err = ink(tool, story("INCLUDE gone.ink\n-> nowhere"))
    assert (status, [line.split(":")[1] for line in err.splitlines()]) == (1, ["1", "2"])
    status, _, err = ink(tool, "missing.ink")
    assert (status, err.split(" (")[0]) == (1, "missing.ink: cannot be read")


def test_an_include_may_differ_in_letter_case(ink, story):
    story("Found.", "Part One.ink")
    assert ink("play", story("INCLUDE part one.INK"))[:2] == (0, "Found.\n")


def test_explore_reports_coverage_endings_and_dead_ends(ink, story):
    status, out, _ = ink("explore", story("-> k\n== k\n* [Win] Won. -> END\n* [Fall] Down.\n* {false} Never. -> END"))
    assert status == 1
    assert "Line coverage: 4 of 5 (80.0%)" in out
    assert "Lines never reached: 1\n  story.ink:5: Never.\n" in out
    assert "Endings: 1\n  story.ink:3: Won.\n    choices: 1\n" in out
    assert re.search(r"story.ink:4:1: dead end.*\n    choices: 2\n      2: Fall\n", out)


def test_explore_exits_0_for_a_sound_story(ink, story):
    assert ink("explore", story("* a\n* {false} b\n- -> END"))[0] == 0


def test_explore_finds_the_dead_end_in_the_intercept_and_play_follows_its_choices(ink, folder):
    path = folder / "intercept" / "TheIntercept.ink"
    status, out, _ = ink("explore", path, "--seconds", 2)
    [choices] = re.findall(r"TheIntercept.ink:763:\d+: dead end.*\n +choices: (.*)", out)
    assert status == 1
    status, _, err = ink("play", path, typed=choices.replace(" ", "\n"))
    assert (status, ":763:" in err) == (1, True)
