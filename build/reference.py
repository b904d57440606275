"""Writes docs/reference.md from the schemas. Run `python -m build.reference` after changing one."""

from dataclasses import replace
from pathlib import Path

from game.rules.content import DIALECTS, EFFECTS
from game.rules.story.options import MARKS
from game.scroll import reference, tag_reference

PAGE = Path(__file__).parent.parent / "docs" / "reference.md"
HEAD = """# Reference

Every Ink tag, and every kind, attribute, action and query of Scroll. `python -m build.reference` writes this page from
the schemas. [Modding](modding.md) gets you started and [Scroll](scroll.md) gives the syntax; [floors](floors.md),
[wards](wards.md) and [duels](duels.md) explain the rules, and list the events that each thing really has.

## Tags

A tag follows a line of Ink, as in `Good evening. # speaker:shen # sfx:page`. A part in brackets may be left out. Each
tag is also an action in a floor's handlers: `# sfx:page` is `:sfx(page);`.
"""
MARKS_HEAD = "## Marks\n\nThese tags go on a choice, inside its brackets: `+ [The well #place:Well]`.\n"


def page() -> str:
    parts = [HEAD, tag_reference(EFFECTS), MARKS_HEAD, tag_reference(MARKS)]
    for dialect in DIALECTS:
        own = replace(dialect, actions=[action for action in dialect.actions if action not in EFFECTS])
        parts += [f"## {', '.join(f'`{kind.keyword}`' for kind in dialect.kinds)}\n", reference(own)]
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
