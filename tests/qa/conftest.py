import shlex

import pytest

from game import scroll
from game.cli.main import main

STORY = """VAR courage = 1
=== my_knot
The stair ends in the dark.
A door <b>stands</b> ahead & <img src=x onerror=alert(1)>.
+ [Open the door]
    ~ courage++
    The door swings open. # ward:Lid
    Safe again.
+ [Turn back]
    You turn back. # bg:nowhere
- -> DONE
"""
WARD = """define ward Lid {
  format 1; title "Lid"; ink 700; marks 560, 420;
  creature 600, 468;
  nest 150, 160 { wasps 6; }
  rock (0, 380), (540, 380), (540, 520), (660, 520), (660, 380), (1032, 380), (1032, 556), (0, 556);
  solution (410, 370), (790, 370);
}"""


def once(read):
    made = {}

    def remembering(sources, *more):
        key = tuple(sources)
        return made[key] if key in made else made.setdefault(key, read(sources, *more))

    return remembering


LOAD = once(scroll.load)


@pytest.fixture(autouse=True)
def content_read_once(monkeypatch):
    """Every command here would otherwise spend most of its time reading the same unchanging content."""
    monkeypatch.setattr(scroll, "load", LOAD)


@pytest.fixture
def desk(tmp_path, monkeypatch, mod, pytestconfig):
    """A tester's folder, with a small mod named `door` in it and no user folder chosen."""
    mod({"narrative/door.ink": STORY, "levels/lid.scroll": WARD}, "door")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))  # for the processes that it starts
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.delenv("INKHOUND_HOME")
    return tmp_path


@pytest.fixture
def qa(desk, capsys):
    """Runs `inkhound qa …` after writing the scripts given by name. Gives the exit status and all that it printed."""

    def qa(arguments, **scripts):
        for name, text in scripts.items():
            (desk / f"{name}.play").write_text(text, encoding="utf-8")
        status = main(["qa", *shlex.split(arguments)])
        return status, "".join(capsys.readouterr())

    return qa
