"""The executables, run from a prompt."""

import re

import pytest

from game import __version__


def test_the_version_is_printed(frozen):
    assert frozen.run("--version").strip() == f"Inkhound {__version__}"


def test_wrong_usage_exits_with_2(frozen):
    assert "usage: inkhound" in frozen.run("qa", "dance", status=2)


def test_a_failing_script_exits_with_1_and_is_quoted_in_chinese(frozen):
    script = frozen.write("失敗 的.play", 'new\nchoose "沒有這個選項"\n')
    printed = frozen.run("qa", "run", script, status=1)
    assert "失敗 的.play:2" in printed
    assert "沒有這個選項" in printed


def test_a_chinese_story_with_an_include_is_told(frozen):
    frozen.write("第二章.ink", "== two\n墨點聞到了{1 + 2}卷書。\n-> END\n")
    assert "墨點聞到了3卷書。" in frozen.run("ink", "play", frozen.write("故事.ink", "INCLUDE 第二章.ink\n-> two\n"))


def test_a_ward_is_solved(frozen):
    assert "firststroke" in frozen.run("ward", "solve", "FirstStroke").casefold()


def test_the_first_chapter_plays(frozen):
    assert "1 passed" in frozen.run("qa", "run", "chapter1.play")


def test_the_campaign_plays_to_an_ending(frozen):
    assert "1 passed" in frozen.run("qa", "run", min(frozen.desk.glob("ending_*.play")).name)


def test_a_mod_is_made_checked_packed_and_listed(frozen):
    frozen.run("mod", "new", "我的模組")
    frozen.run("mod", "check", "我的模組")
    frozen.run("mod", "pack", "我的模組")
    assert "(on)" in frozen.run("mod", "list", "--mod", "我的模組.zip")


def test_scripts_run_side_by_side_and_are_reported(frozen):
    scripts = [frozen.write(f"{name}.play", "new\nwait 1\n") for name in ("一", "二")]
    assert "2 passed" in frozen.run("qa", "run", *scripts, "--jobs", "2", "--junit", "結果.xml", "--report", "報告")
    assert "二" in (frozen.desk / "結果.xml").read_text("utf-8")
    assert "二" in (frozen.desk / "報告/index.html").read_text("utf-8")


def test_a_failure_leaves_a_bundle_that_replays(frozen):
    script = frozen.write("wrong.play", 'new\nwait 1\nchoose "nothing"\n')
    frozen.run("qa", "run", script, "--report", "failed", status=1)
    (bundle,) = (frozen.desk / "failed").rglob("*.zip")
    frozen.run("qa", "replay", bundle.relative_to(frozen.desk))


@pytest.mark.gl
def test_the_first_chapter_plays_rendered(frozen):
    assert "1 passed" in frozen.run("qa", "run", "chapter1.play", "--render")


@pytest.mark.gl
def test_the_whole_campaign_ends_in_the_same_state_rendered(linux):
    headless, rendered = (linux.run("qa", "run", "ending_road_south.play", *how) for how in ([], ["--render"]))
    assert "1 passed" in rendered
    assert re.findall(r"state \w{16}", rendered)[0] in headless
