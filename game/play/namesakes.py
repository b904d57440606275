"""Finds Ink and Scroll files that replace the game's own by accident, which takes away all that those defined."""

from collections.abc import Iterator
from contextlib import suppress

from game.packs import File, Kind, Pack
from game.packs.file import kind_of
from game.problems import ContentError, Problem

CONSEQUENCES_SHOWN = 3  # there can be hundreds, all in the game's own files, and none names the cause
TELLING_LENGTH = 20  # shorter lines, such as `}` and `-> DONE`, are in every file


def namesakes(base: Pack, mod: Pack) -> Iterator[Problem]:
    """A replacement that is meant starts as a copy, so one that shares no line with the original is not."""
    originals = {(kind_of(file.path), file.id): file for file in base.files}
    for file in mod.files:
        with suppress(ContentError):  # loading reports a file that cannot be read
            kind = kind_of(file.path)
            original = originals.get((kind, file.id)) if kind in (Kind.INK, Kind.SCROLL) else None
            if original and _telling_lines(original).isdisjoint(_telling_lines(file)):
                what = f"replaces the game's own {original.path}, and all that was in it"
                yield from file.error(what, "to add to the game instead, give the file another name").problems


def _telling_lines(file: File) -> set[str]:
    return {line for line in map(str.strip, file.text().splitlines()) if len(line) >= TELLING_LENGTH}
