"""From files to a Program: follows INCLUDE, and reports every problem at once."""

import posixpath
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.collector import collector_paused
from game.ink.compiler.names import Names
from game.ink.compiler.story import StoryCompiler
from game.ink.parser.files import FileParser
from game.ink.parser.syntax import File, Include, Item
from game.ink.runtime.program import Program
from game.problems import ContentError, Place, Problem, first_suggestions_only, suggest

LONGEST_STORY = 16_000_000
DEEPEST_INCLUDE = 48


@dataclass(frozen=True, slots=True)
class Source:
    """`name` is what INCLUDE calls it, and `label` what messages do. Its knots are `namespace:knot`, if it has one."""

    name: str
    text: str
    label: str
    namespace: str = ""


def compile_story(entry: str, read: Callable[[str], str]) -> Program:
    """`read` gives a file's text, or raises OSError or ContentError. INCLUDE starts from the folder of `entry`."""

    def find(include: Include, parent: Source) -> Source:
        reason = ""
        for name in _candidates(include, entry, parent.name):
            try:
                return Source(name, read(name), name)
            except OSError as error:
                reason = reason or error.strerror or "it is not there"
        fix = f"give its path from the folder of {entry}"
        raise include.place.error(f"cannot read `{include.path}`: {reason.lower()}", fix)

    return _Reader(find).compile([Source(name := posixpath.normpath(entry), read(entry), name)])


def compile_sources(sources: Sequence[Source]) -> Program:
    """All of them as one story. INCLUDE finds only these, first in its own namespace, and ignores letter case."""
    named = {(source.namespace, posixpath.normpath(source.name).casefold()): source for source in sources}

    def find(include: Include, parent: Source) -> Source:
        for namespace in (parent.namespace, ""):
            for name in _candidates(include, parent.name, "", posixpath.dirname(parent.name)):
                if source := named.get((namespace, name.casefold())):
                    return source
        fix = suggest(include.path, [source.name for source in sources], "add the file, or remove this line")
        raise include.place.error(f"there is no `{include.path}` to include", fix)

    return _Reader(find).compile(sources or [Source("", "", "the story")])


def _candidates(include: Include, *beside: str) -> list[str]:
    path = include.path.replace("\\", "/")
    return list(dict.fromkeys(posixpath.normpath(posixpath.join(posixpath.dirname(file), path)) for file in beside))


class _Reader:
    def __init__(self, find: Callable[[Include, Source], Source]) -> None:
        self.find = find
        self.files: dict[tuple[str, str], File] = {}
        self.top: list[Item] = []
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.length = 0

    @collector_paused()
    @first_suggestions_only()
    def compile(self, roots: Sequence[Source]) -> Program:
        try:
            for source in roots:
                self._read(source, depth=0)
            program = StoryCompiler(Names(self.files.values(), self.problems)).program(self.top, self.warnings)
        except RecursionError:
            problem = Problem(Place(roots[0].label), "the story's logic is nested too deeply", "split it up")
            raise ContentError(*self.problems, problem) from None
        if self.problems:
            raise ContentError(*sorted(set(self.problems)))
        return program

    def _read(self, source: Source, depth: int) -> None:
        if (source.name, source.label) in self.files:
            return
        self.length += len(source.text)
        if self.length > LONGEST_STORY:
            raise Place(source.label).error(f"the story is over {LONGEST_STORY:,} characters", "cut it")
        parser = FileParser(source.text, source.label, source.namespace)
        file = self.files[source.name, source.label] = parser.parse()
        self.problems += parser.problems
        self.warnings += parser.warnings
        for item in file.top.items:
            if not isinstance(item, Include):
                self.top.append(item)
            elif depth == DEEPEST_INCLUDE:
                self.problems.append(
                    Problem(item.place, f"INCLUDE goes over {depth} files deep", "include it higher up")
                )
            else:
                try:
                    self._read(self.find(item, source), depth + 1)
                except ContentError as error:
                    self.problems += error.problems
