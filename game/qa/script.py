"""Reads a `.play` file. The whole of it is checked before any of it runs."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.packs import File
from game.problems import ContentError, Place, Problem, suggest
from game.qa.step import Misuse, Step


@dataclass(frozen=True)
class Line:
    place: Place
    text: str
    step: Step
    arguments: list[Any]
    keywords: dict[str, Any]


def read_script(file: File, steps: Sequence[Step]) -> list[Line]:
    lines: list[Line] = []
    problems: list[Problem] = []
    for number, text in enumerate(file.text().split("\n"), 1):
        place = Place(file.label, number, len(text) - len(text.lstrip()) + 1)
        try:
            if line := _read_line(place, text.strip(), steps):
                lines.append(line)
        except ContentError as error:
            problems += error.problems
    if problems:
        raise ContentError(*problems)
    if not lines:
        raise file.error("has no steps", "begin with `new`")
    return lines


def _read_line(place: Place, text: str, steps: Sequence[Step]) -> Line | None:
    try:
        words = shlex.split(text, comments=True)
    except ValueError as error:
        raise ContentError(Problem(place, str(error).lower(), "close the quote")) from error
    if not words:
        return None
    folded = tuple(word.casefold() for word in words)
    matching = [step for step in steps if folded[: len(step.words)] == step.words]
    if not matching:
        names = [" ".join(step.words) for step in steps]
        typed = " ".join(words[:2]) if any(step.words[0] == folded[0] for step in steps) else words[0]
        raise ContentError(Problem(place, f"there is no step `{typed}`", suggest(typed, names)))
    step = max(matching, key=lambda step: len(step.words))
    try:
        return Line(place, text, step, *step.read(words[len(step.words) :]))
    except Misuse as error:
        raise ContentError(Problem(place, str(error), f"write `{step.usage}`")) from error
