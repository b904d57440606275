from pathlib import Path

import pytest

from game.packs import Packs
from game.rules.content import Content
from tests.rules.duel.arena import Arena


@pytest.fixture(scope="session")
def yard(tmp_path_factory):
    """The base game with the practice yard as a mod."""
    mod = tmp_path_factory.mktemp("mods") / "yard"
    (mod / "levels").mkdir(parents=True)
    (mod / "levels/yard.scroll").write_bytes(Path(__file__).with_name("yard.scroll").read_bytes())
    (mod / "narrative").mkdir()
    (mod / "narrative/yard.ink").write_text("=== challenge ===\nReady.\n# duel:FalseRoll\nAfter.\n-> DONE\n")
    return Content(Packs.load([mod]))


@pytest.fixture
def arena(yard):
    return lambda *duel, **setting: Arena(yard, *duel, **setting)
