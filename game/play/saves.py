"""Saved games: `saves/SLOT.json` in the user folder."""

import logging
import re
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from game import __version__
from game.play.home import read_json, write_atomically
from game.problems import ContentError, Place, Problem
from game.rules.state import State

log = logging.getLogger(__name__)

FORMAT = 1
AUTOSAVES = ("auto1", "auto2", "auto3")
SLOT_NAME = re.compile(r"\w[\w -]{0,63}")


class Save(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    release: str = __version__
    saved_at: datetime
    packs: list[str]
    state: State


class Saves:
    def __init__(self, home: Path) -> None:
        self.folder = home / "saves"

    def path(self, slot: str) -> Path:
        if not SLOT_NAME.fullmatch(slot):
            raise ContentError(Problem(Place(slot), "cannot name a save", "use letters, digits, spaces and dashes"))
        return self.folder / f"{slot}.json"

    def write(self, slot: str, state: State, packs: list[str]) -> None:
        save = Save(saved_at=datetime.now(UTC), packs=packs, state=state)
        write_atomically(self.path(slot), msgspec.json.encode(save))

    def read(self, slot: str) -> Save:
        return read_json(self.path(slot), Save, FORMAT)

    def slots(self) -> list[str]:
        """Newest first."""
        return [path.stem for path in sorted(self.folder.glob("*.json"), key=_age, reverse=True)]

    def newest(self) -> str | None:
        """The newest slot that opens."""
        for slot in self.slots():
            try:
                self.read(slot)
            except ContentError as error:
                log.warning("%s", error)
            else:
                return slot
        return None

    def next_autosave(self) -> str:
        return min(AUTOSAVES, key=lambda slot: _age(self.path(slot)))


def _age(path: Path) -> int:
    return path.stat().st_mtime_ns if path.exists() else 0
