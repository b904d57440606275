"""A line as the game receives it: its text, and the templates that a translation rewords.

Steps print fragments that know their spot in the source. Templates are worked out from those only when asked for.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from game.ink.runtime.machine import Frame, Step
from game.problems import Place

SPACES = re.compile(r"[ \t]+")
FIELD = re.compile(r"\{\{|\}\}|\{([0-9]{1,4})\}")
DEEPEST_SLOT = 32


class Tag(NamedTuple):
    text: str
    place: Place


@dataclass(frozen=True, slots=True)
class LineInfo:
    template: str
    place: Place


@dataclass(frozen=True, slots=True)
class Part:
    """One entry of `Program.lines` as it was shown. Each slot holds values and further parts."""

    id: str
    template: str
    slots: tuple[tuple[Part | str, ...], ...] = ()


Parts: TypeAlias = tuple[Part | str, ...]


class Passage(NamedTuple):
    """A run of source text that is translated as a whole; `before` and `after` are the spaces around it."""

    id: str
    info: LineInfo
    slots: int
    before: str
    after: str


class Spot(NamedTuple):
    """The `index`th piece of a passage, which may itself be in a slot of another."""

    passage: Passage
    index_in_passage: int
    slot: int | None
    outer: Spot | None


class Printing(Step):
    """A step whose text belongs at a spot."""

    __slots__ = ("spot",)
    spot: Spot | None


# Text, the step that printed it, and the call stack, which tells whose slot a function is filling.
Fragment: TypeAlias = tuple[str, Printing, Frame | None]


def tidy(text: str) -> str:
    return (SPACES.sub(" ", text) if "  " in text or "\t" in text else text).strip(" ")


def escape(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


def text_of(parts: Iterable[Part | str]) -> str:
    """With each template's slots filled in."""
    return "".join(part if isinstance(part, str) else _filled(part) for part in parts)


def _filled(part: Part) -> str:
    return FIELD.sub(lambda found: text_of(part.slots[int(found[1])]) if found[1] else found[0][0], part.template)


def _path(fragment: Fragment) -> list[Spot]:
    """The spots that hold a fragment, outermost first."""
    _, step, frame = fragment
    steps = [step]
    while frame and frame.is_function and len(steps) < DEEPEST_SLOT:
        if isinstance(frame.call, Printing):
            steps.append(frame.call)
        frame = frame.below
    path = []
    for step in steps:
        spot = step.spot
        while spot:
            path.append(spot)
            spot = spot.outer
    return path[::-1][:DEEPEST_SLOT]


def _continues(last: Spot, spot: Spot) -> bool:
    return spot.passage is last.passage and (
        spot.index_in_passage > last.index_in_passage or (spot is last and spot.slot is not None)
    )


def _nest(placed: list[tuple[str, list[Spot]]]) -> Parts:
    runs: list[list[tuple[str, list[Spot]]]] = []
    for text, path in placed:
        if runs and path and (last := runs[-1][-1][1]) and _continues(last[0], path[0]):
            runs[-1].append((text, path))
        else:
            runs.append([(text, path)])
    parts: list[Part | str] = []
    for run in runs:
        text, path = run[0]
        if not path:
            parts.append(text)
            continue
        passage = path[0].passage
        slots: list[list[tuple[str, list[Spot]]]] = [[] for _ in range(passage.slots)]
        for text, (spot, *inner) in run:
            if spot.slot is not None:
                slots[spot.slot].append((text, inner))
        parts += [passage.before, Part(passage.id, passage.info.template, tuple(map(_nest, slots))), passage.after]
    return tuple(part for part in parts if part)


def _without_margins(parts: Parts) -> Parts:
    solid = [index for index, part in enumerate(parts) if isinstance(part, Part) or part.strip(" \t")]
    return parts[solid[0] : solid[-1] + 1] if solid else ()


class Wording:
    """What lines and choices share."""

    __slots__ = ("_fragments", "_parts", "_step", "tags", "text")

    def __init__(
        self, text: str, tags: tuple[Tag, ...], step: Step, fragments: Sequence[Fragment], parts: Parts | None = None
    ) -> None:
        self.text = text
        self.tags = tags
        self._step = step
        self._fragments = fragments
        self._parts = parts

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.text!r})"

    @property
    def parts(self) -> Parts:
        """One part for each glued piece, with the spaces between. Plain data, fit to keep in a backlog."""
        if self._parts is None:
            fragments = self._fragments
            nested = _nest([(fragment[0], _path(fragment)) for fragment in fragments])
            if tidy(text_of(nested)) != tidy(self.text):
                # A function that prints several lines cuts its caller's passage in two, so leave the caller out.
                nested = _nest([(text, _path((text, step, None))) for text, step, _ in fragments])
            self._parts = _without_margins(nested) if tidy(text_of(nested)) == tidy(self.text) else (self.text,)
        return self._parts

    @property
    def ids(self) -> list[str]:
        """The id of every passage that gave some of the text."""
        return list(dict.fromkeys(spot.passage.id for fragment in self._fragments for spot in _path(fragment)))

    @property
    def id(self) -> str:
        """That of the first part; empty if there is no text."""
        return next((part.id for part in self.parts if isinstance(part, Part)), "")

    @property
    def place(self) -> Place:
        printed = (step.place for text, step, _ in self._fragments if text.strip())
        return next(printed, self.tags[0].place if self.tags else self._step.place)


class Line(Wording):
    """`unfinished` is true when the story stopped before the line's break, as in `Goodbye -> END`."""

    __slots__ = ("unfinished",)
    unfinished: bool
