"""Reads a `.play` file and those that it includes. The whole of it is checked before any of it runs."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from os.path import isfile, normpath, realpath
from pathlib import Path
from typing import Any

from game.packs import File
from game.problems import ContentError, Place, Problem, first_suggestions_only, suggest
from game.qa.step import BadArgument, Failed, Need, Step
from game.rules.content import Content

INCLUDE, TRY = "include", "try"
DEEPEST_INCLUDE = 20
MOST_LINES = 1_000_000


@dataclass(frozen=True)
class Line:
    place: Place
    text: str
    step: Step
    arguments: list[Any]
    keywords: dict[str, Any]
    tried: bool  # it may fail without failing the script

    @property
    def need(self) -> Need:
        looks = any(getattr(argument, "on_screen", False) for argument in self.arguments)
        return Need.LOOKING if looks else self.step.need


@first_suggestions_only()
def check_names(lines: Sequence[Line], content: Content) -> None:
    """The part of the check that needs the content."""
    problems = []
    for line in {line.place: line for line in lines if not line.tried}.values():
        try:
            if line.step.check:
                line.step.check(content, *line.arguments, **line.keywords)
        except Failed as error:
            problems.append(Problem(line.place, str(error)))
        except ContentError as error:  # one that has a line is in the content itself
            problems += [each if each.place.line else replace(each, place=line.place) for each in error.problems]
    if problems:
        raise ContentError(*dict.fromkeys(problems))


def read_script(path: Path, steps: Sequence[Step]) -> list[Line]:
    reader = _Reader(steps)
    lines = reader.read(path, ())
    if reader.problems:
        raise ContentError(*reader.problems)
    if not lines:
        raise File.loose(path).error("has no steps", "begin with `new`")
    return lines


def read_line(place: Place, text: str, steps: Sequence[Step]) -> Line:
    words = _split(place, text)
    if tried := len(words) > 1 and words[0].casefold() == TRY:
        del words[0]
    folded = tuple(word.casefold() for word in words)
    matching = [step for step in steps if folded[: len(step.words)] == step.words]
    if not matching:
        names = [INCLUDE, *(" ".join(step.words) for step in steps)]
        typed = " ".join(words[: 2 if any(step.words[:1] == folded[:1] for step in steps) else 1])
        raise place.error(f"there is no step `{typed}`", suggest(typed, names))
    step = max(matching, key=lambda step: len(step.words))
    try:
        return Line(place, text, step, *step.read(words[len(step.words) :], Path(place.file).parent), tried)
    except BadArgument as error:
        what, _, fix = str(error).partition("; ")
        raise place.error(what, fix or f"write `{step.usage}`") from error


def _split(place: Place, text: str) -> list[str]:
    if "\0" in text:  # no path can hold one
        raise place.error("this line has a NUL character", "save the script as UTF-8 text")
    try:
        return shlex.split(re.sub(r"\s", " ", text), comments=True)  # pasted lines bring no-break and wide spaces
    except ValueError as error:
        raise place.error(str(error).lower(), "close the quote") from error


class _Reader:
    def __init__(self, steps: Sequence[Step]) -> None:
        self.problems: list[Problem] = []
        self._steps = steps
        self._read: dict[str, list[Line]] = {}

    def read(self, path: Path, within: tuple[str, ...]) -> list[Line]:
        file, lines = File.loose(path), list[Line]()
        for number, text in enumerate(file.text().split("\n"), 1):
            place = Place(file.label, number, len(text) - len(text.lstrip()) + 1)
            try:
                words = _split(place, text.strip())
                if words and words[0].casefold() == INCLUDE:
                    lines += self._include(place, words[1:], path, (*within, realpath(path)))
                elif words:
                    lines.append(read_line(place, text.strip(), self._steps))
            except ContentError as error:
                self.problems += error.problems
            if len(lines) > MOST_LINES:
                self.problems.append(Problem(place, f"the script has over {MOST_LINES:,} steps", "split it up"))
                return []
        return lines

    def _include(self, place: Place, words: Sequence[str], path: Path, within: tuple[str, ...]) -> list[Line]:
        if len(words) != 1:
            raise place.error("`include` takes one file", "write `include FILE`")
        wanted = Path(normpath(path.parent / words[0]))
        if not isfile(wanted):  # noqa: PTH113  (`Path.is_file` raises for a name that is too long)
            raise place.error(f"there is no file {wanted}", "give its path from this script's folder")
        if (key := realpath(wanted)) in within:
            raise place.error(f"{wanted} includes itself", "break the circle")
        if len(within) > DEEPEST_INCLUDE:
            raise place.error(f"includes are nested over {DEEPEST_INCLUDE} deep", "flatten them")
        if key not in self._read:
            self._read[key] = self.read(wanted, within)
        return self._read[key]
