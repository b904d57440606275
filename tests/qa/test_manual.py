"""Follows docs/qa.md from top to bottom, as a tester would."""

import re
import shutil
from pathlib import Path
from xml.etree.ElementTree import parse

import pytest

MANUAL = (Path(__file__).parents[2] / "docs/qa.md").read_text(encoding="utf-8")


@pytest.mark.gl
def test_every_example_does_what_the_page_says(qa, desk, window):
    shutil.rmtree(desk / "door")
    for name, language, text in re.findall(r"(?:Save this as `(\S+)`:\n\n)?```(\w*)\n(.*?)```", MANUAL, re.DOTALL):
        if name:
            (desk / name).parent.mkdir(parents=True, exist_ok=True)
            (desk / name).write_text(text, encoding="utf-8")
        elif language == "python":
            exec(text, {})
        elif language == "yaml":
            assert qa(re.search("inkhound qa (.*)", text)[1])[0] == 0
            assert parse(desk / "results.xml").getroot().get("tests") == "1"
        else:
            assert language == "console"
            for command, shown in re.findall(r"\$ inkhound qa (.*)\n([^$]*)", text):
                status, said = qa(command)
                assert re.fullmatch(".*".join(map(re.escape, shown.split("…"))), said, re.DOTALL), said
                assert status == ("FAIL" in shown)
