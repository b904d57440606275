"""Fills in the manual's generated tables. Run `python -m build.reference` after changing a schema, a tag or a step."""

import re
from dataclasses import replace
from pathlib import Path

from game.qa.reference import reference as steps_reference
from game.rules import captions, filter_chain
from game.rules.content import EFFECTS
from game.rules.duel import dialect as duel
from game.rules.dungeon import dialect as dungeon
from game.rules.story import dialect as story
from game.rules.story.options import MARKS
from game.rules.ward import dialect as ward
from game.scroll import Dialect, reference, tag_reference

DOCS = Path(__file__).parent.parent / "docs"
PAGES = (DOCS / "reference.md", DOCS / "qa.md")
GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def tables() -> dict[str, str]:
    """By the name that a page gives them."""
    return {
        "tags": tag_reference(EFFECTS),
        "marks": tag_reference(MARKS),
        "story": reference(story.DIALECT),
        "floors": reference(replace(dungeon.dialect(EFFECTS), actions=())),  # its actions are the tags
        "wards": reference(ward.DIALECT),
        "duels": reference(duel.DIALECT),
        "filters": reference(Dialect(kinds=[*filter_chain.DIALECT.kinds, *captions.DIALECT.kinds])),
        "steps": steps_reference(),
    }


def filled(page: Path) -> str:
    named = tables()
    return GENERATED.sub(lambda match: f"{match[1]}\n{named[match[2]]}\n{match[3]}", page.read_text("utf-8"))


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(filled(page), encoding="utf-8", newline="\n")
