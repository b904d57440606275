"""Saved games: `saves/SLOT.json` in the user folder."""

import os
import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import msgspec

from game import __version__
from game.play.store import Store, TooNew
from game.problems import ContentError, Place
from game.rules.state import State

FORMAT = 1
AUTOSAVES = ("auto1", "auto2", "auto3")
QUICK, RESCUE = "quick", "rescue"
CHAPTER = "chapter-"  # begins the slot that holds a chapter's start, so that it can be replayed
LONGEST_NAME = 64
SLOT_NAME = re.compile(rf"(?!(con|prn|aux|nul|com\d|lpt\d)$)\w([\w -]{{0,{LONGEST_NAME - 2}}}\w)?", re.IGNORECASE)


class Heading(msgspec.Struct, kw_only=True):
    """What a list of saves shows. It is read without building the state."""

    format: int = FORMAT
    release: str = __version__
    saved_at: datetime
    chapter: str = ""
    ticks: int = 0
    mods: dict[str, str] = {}  # each name, with a digest of its story and definitions
    thumbnail: bytes = b""  # a JPEG


class Save(Heading, kw_only=True):
    state: State


class EncodedSave(Heading, kw_only=True):
    """The same in a file. Play changes a State in place, so it is encoded before another thread may have it."""

    state: msgspec.Raw


@dataclass(frozen=True)
class Listed:
    slot: str
    heading: Heading | None
    trouble: ContentError | None  # with a heading, it came from the previous copy


def is_automatic(slot: str) -> bool:
    return slot.casefold() in (*AUTOSAVES, QUICK, RESCUE) or slot.casefold().startswith(CHAPTER)


def chapter_slot(ref: str) -> str:
    return CHAPTER + re.sub(r"\W", "_", ref)[len(CHAPTER) - LONGEST_NAME :]


class Saves:
    def __init__(self, home: Path, *, durable: bool = True) -> None:
        self.folder, self._durable = home / "saves", durable
        self._autosaves = {slot: self._open(slot) for slot in AUTOSAVES}

    def __getitem__(self, slot: str) -> Store[Save]:
        """Letter case does not tell slots apart, since on most players' disks it does not tell files apart."""
        if not SLOT_NAME.fullmatch(slot):
            raise Place(slot).error("cannot name a save", "use letters, digits, spaces and dashes")
        return self._store(next((name for name in self._names() if name.casefold() == slot.casefold()), slot))

    def slots(self) -> list[str]:
        """Newest first."""
        return sorted(self._names(), key=lambda slot: self._store(slot).written, reverse=True)

    def listed(self, slot: str) -> Listed:
        try:
            return Listed(slot, *self._store(slot).read_as(Heading))
        except ContentError as error:
            return Listed(slot, None, error)

    def next_autosave(self) -> str:
        """The oldest, but never one that a newer release wrote."""
        oldest_first = sorted(AUTOSAVES, key=lambda slot: self._store(slot).written)
        free = (s for s in oldest_first if self._store(s).is_own or not isinstance(self.listed(s).trouble, TooNew))
        return next(free, AUTOSAVES[0])

    def _names(self) -> set[str]:
        try:
            files = [name.rpartition(".") for name in os.listdir(self.folder)]  # noqa: PTH208  (`Path`s are slow)
        except OSError:
            return set()
        return {stem for stem, _, suffix in files if suffix in ("json", "previous") and SLOT_NAME.fullmatch(stem)}

    def _store(self, slot: str) -> Store[Save]:
        return self._autosaves.get(slot) or self._open(slot)

    def _open(self, slot: str) -> Store[Save]:
        return Store(self.folder / f"{slot}.json", Save, FORMAT, durable=self._durable)
