"""The tables of steps and state paths, in Markdown. The manual's are these."""

import inspect

from game.qa.paths import FACTS
from game.qa.runner import PARTS


def reference() -> str:
    lines = []
    for title, steps in PARTS.items():
        lines += [f"### {title}", "", "| Step | What it does |", "|---|---|"]
        lines += [f"| `{step.usage}` | {' '.join((inspect.getdoc(step.function) or '').split())} |" for step in steps]
        lines.append("")
    lines += ["### State paths", "", "| Path | Value |", "|---|---|"]
    return "\n".join([*lines, *(f"| `{fact.path}` | {fact.meaning} |" for fact in FACTS), ""])
