import re
from pathlib import Path

from game.packs import Packs
from game.problems import Place
from game.rules.content import Content

DOCS = Path(__file__).parents[3] / "docs"


def test_the_manual_s_example_is_a_floor_that_a_mod_can_start(mod):
    example = re.search(r"```\n(define floor.*?)```", (DOCS / "floors.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    content = Content(Packs.load([mod({"levels/cellar.scroll": example})]))
    assert content.parse("floor:Cellar", Place("test")).floor.ref == "test:Cellar"
