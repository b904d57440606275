"""Finds Ink and Scroll files that replace the game's own by accident, which takes away all that those defined."""

from collections.abc import Iterator
from contextlib import suppress

from game.packs import File, Kind, Pack
from game.problems import ContentError, Problem

CONSEQUENCES_SHOWN = 3  # there can be hundreds, all in the game's own files, and none names the cause
TELLING_LENGTH = 20  # shorter lines, such as `}` and `-> DONE`, are in every file


def namesakes(base: Pack, mod: Pack) -> Iterator[Problem]:
    """A replacement that is meant starts as a copy, so one that shares no line with the original is not."""
    originals = _texts(base)
    for key, file in _texts(mod).items():
        with suppress(ContentError):  # loading reports a file that cannot be read
            original = originals.get(key)
            if original and _telling_lines(original).isdisjoint(_telling_lines(file)):
                what = f"replaces the game's own {original.path}, and all that was in it"
                yield from file.error(what, "to add to the game instead, give the file another name").problems


def _texts(pack: Pack) -> dict[str, File]:
    suffixes = (*Kind.INK.value, *Kind.SCROLL.value)
    return {path: file for file in pack.files if (path := file.path.casefold()).endswith(suffixes)}


def _telling_lines(file: File) -> set[str]:
    return {line for line in map(str.strip, file.text().splitlines()) if len(line) >= TELLING_LENGTH}
