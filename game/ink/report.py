"""What a search found, as text for a writer."""

from collections.abc import Iterator

from game.ink.runtime.wording import FIELD
from game.ink.search import Findings, Route
from game.problems import Place

WIDTH = 90
MOST_CHOICES_SPELLED = 100


def report(findings: Findings) -> Iterator[str]:
    extent = "that is all of them" if findings.complete else "there are more"
    seeds = f" with {findings.seeds} seeds" if findings.program.is_random else ""
    yield f"Branches searched: {findings.branches:,}{seeds}; {extent}."
    yield from _coverage(findings)
    yield f"\nEndings: {len(findings.endings)}"
    for place, route in sorted(findings.endings.items()):
        yield f"  {_line_of(place)}: {_brief(findings.last_lines[place])}".rstrip()
        yield f"    {_numbers(findings, route)}"
    yield f"\nDead ends and errors: {len(findings.problems)}"
    for problem, route in sorted(findings.problems.items()):
        yield str(problem)
        yield f"    {_numbers(findings, route)}"
        yield from (f"      {step.number}: {_brief(step.text)}" for step in route.choices()[-MOST_CHOICES_SPELLED:])


def _coverage(findings: Findings) -> Iterator[str]:
    worded = {name: info for name, info in findings.program.lines.items() if FIELD.sub("", info.template).strip()}
    missed = sorted((info.place, info.template) for name, info in worded.items() if name not in findings.reached)
    reached = len(worded) - len(missed)
    # Rounded down, so that 100% means every line.
    yield f"Line coverage: {reached:,} of {len(worded):,} ({1000 * reached // len(worded) / 10 if worded else 100}%)"
    yield f"\nLines never reached: {len(missed)}"
    yield from (f"  {_line_of(place)}: {_brief(template)}" for place, template in missed)


def _line_of(place: Place) -> Place:
    return Place(place.file, place.line)


def _brief(text: str) -> str:
    return text if len(text) <= WIDTH else f"{text[:WIDTH].rstrip()}…"


def _numbers(findings: Findings, route: Route) -> str:
    numbers = " ".join(str(step.number) for step in route.choices()) or "none"
    return f"choices: {numbers}" + (f" (with --seed {route.seed})" if findings.program.is_random else "")
