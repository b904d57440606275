"""Ink, inkle's language for branching stories: a compiler, and a runtime that knows nothing of the game.
`compile_story` makes a `Program`, and a `Story` plays it; docs/reference.md lists where it differs from inkle's."""

from game.ink.compiler.sources import Source, compile_sources, compile_story
from game.ink.runtime.choices import Choice
from game.ink.runtime.machine import DEFAULT_FLOW, Snapshot
from game.ink.runtime.program import Program
from game.ink.runtime.story import Story
from game.ink.runtime.values import InkList, Target, Value, show
from game.ink.runtime.wording import Line, LineInfo, Part, Tag

__all__ = [
    "DEFAULT_FLOW",
    "Choice",
    "InkList",
    "Line",
    "LineInfo",
    "Part",
    "Program",
    "Snapshot",
    "Source",
    "Story",
    "Tag",
    "Target",
    "Value",
    "compile_sources",
    "compile_story",
    "show",
]
