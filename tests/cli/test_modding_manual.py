"""docs/modding.md, followed as a newcomer would, and the tables and links of every page."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from build import reference
from game.cli.main import main
from game.rules.content import DIALECTS

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = DOCS / "example-mod"
MANUAL = (DOCS / "modding.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^`(\S+)`:\n\n```\n(.*?)```", MANUAL, re.DOTALL | re.MULTILINE))


@pytest.mark.parametrize("page", reference.PAGES, ids=lambda page: page.name)
def test_the_generated_tables_are_current(page):
    assert page.read_text(encoding="utf-8") == reference.filled(page), "run `python -m build.reference`"


def test_the_reference_has_every_kind():
    page = (DOCS / "reference.md").read_text(encoding="utf-8")
    assert [kind for dialect in DIALECTS for kind in dialect.kinds if f"**`{kind.keyword}`**" not in page] == []


def test_every_link_and_every_source_path_in_the_manual_leads_somewhere():
    for page in (DOCS.parent / "README.md", *DOCS.glob("*.md")):
        text = page.read_text(encoding="utf-8")
        for name, anchor in re.findall(r"\]\((?!https:)([^#)]*)#?([^)]*)\)", text):
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name}: {name}"
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE) if anchor else []
            assert not anchor or anchor in [each.lower().replace(" ", "-") for each in headings], anchor
        for path in re.findall(r"(?<!Write )`((?:game|tests|build(?!/out))/[\w/.]*)`", text):
            assert (DOCS.parent / path).exists(), f"{page.name}: {path}"


def test_the_manual_quotes_every_text_of_the_example_mod():
    texts = [path for path in EXAMPLE.rglob("*.*") if path.suffix in (".scroll", ".ink", ".glsl", ".toml")]
    assert {path.relative_to(EXAMPLE).as_posix(): path.read_text(encoding="utf-8") for path in texts} == FILES


def test_the_example_mod_plays():
    assert main(["qa", "run", str(EXAMPLE / "tour.play"), "--mod", str(EXAMPLE)]) == 0


@pytest.mark.gl
def test_every_command_of_the_manual_works(window, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PYTHONPATH", str(DOCS.parent))
    monkeypatch.chdir(tmp_path)
    for line in re.findall(r"^inkhound (.*)", MANUAL, re.MULTILINE):
        words = shlex.split(line)
        if "--start" in words:  # a picture stands in for the window
            words = ["shot", words[-1], *words[:-2], "-o", "shot.png", "--size", "320x180"]
        assert main(words) == 0, line
        if not Path("heron/mod.toml").exists():
            assert Path("heron/models/sprites/smudge.png").is_file()
            shutil.copytree(EXAMPLE, "heron", dirs_exist_ok=True)
    printed = capsys.readouterr().out
    assert "heron: errors: 0, warnings: 0" in printed
    assert "heron 1.0 (on): heron.zip\n  patches base:MoonlitStair.things" in printed
