import re
import sys
from html.parser import HTMLParser
from xml.etree.ElementTree import parse

from game.packs import child

# Stands in for the game's own command, with two faults planted.
FAULTY = """
import os, sys, time
from game.cli.main import main
from game.rules.story.commands import Advance, RollBack
Advance.run = lambda self, world: time.sleep(1000)
RollBack.run = lambda self, world: os._exit(9)
sys.exit(main(sys.argv[1:]))
"""


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_a_hang_and_a_hard_crash_still_leave_their_reports(qa, desk, monkeypatch):
    monkeypatch.setattr(child, "command", lambda *arguments: [sys.executable, "-c", FAULTY, *arguments])
    for name, timeout in (("hangs", 4), ("dies", 600)):
        arguments = f"run {name}.play --timeout {timeout} --junit {name}.xml --report {name}"
        assert qa(arguments, hangs="new\nadvance", dies="new\nroll back")[0] == 1
    hang, death = (parse(desk / f"{name}.xml").find("testcase/error") for name in ("hangs", "dies"))
    assert hang.get("message").endswith("timed out after 4 s")
    assert death.get("message") == "dies.play:2:1: `roll back` ended the process with status 9"
    assert "roll back" in Page(desk / "dies/index.html").text


def test_scripts_in_one_home_do_not_see_each_others_saves(qa, desk, monkeypatch):
    monkeypatch.setenv("INKHOUND_HOME", str(desk / "home"))
    assert qa("run first.play", first="new\nsave before")[0] == 0
    status, said = qa("run a.play b.play --jobs 1", a="new\nsave mine", b="load before\nexpect saves lacks mine")
    assert (status, re.findall(r"\[\d/2\] ok", said)) == (0, ["[1/2] ok", "[2/2] ok"])


def test_the_report_shows_changes_and_coverage_and_keeps_story_text_as_text(qa, desk):
    script = "start story my_knot\nadvance\nchoose 1\nadvance\ndraw solution\nwait for outcome\nscreenshot end"
    assert qa("run a.play --mod door --report out --junit out.xml", a=script)[0] == 0
    page = Page(desk / "out/index.html")
    assert not page.tags & {"img", "script", "link"}
    assert "<img src=x onerror=alert(1)>" in page.text
    assert "story.var.courage 1 → 2" in page.text
    assert re.search(r"door\.ink 5 of 7\s+Not met:8: Safe again\.10: You turn back\.", page.text)
    assert "door 1 of 1" in page.text
    assert "`screenshot end` skipped" in parse(desk / "out.xml").findtext("testcase/system-out")
