"""The saves and the profile on disk. The profile is written along with every save."""

import logging
from collections.abc import Callable
from pathlib import Path

from game.play import profile
from game.play.mishaps import Mishaps
from game.play.profile import Profile
from game.play.saves import Saves
from game.play.store import Store
from game.play.writer import Writer
from game.problems import ContentError

log = logging.getLogger(__name__)


class Progress:
    def __init__(self, folder: Path, mishaps: Mishaps, *, durable: bool) -> None:
        self._attempt, self.writer = mishaps.attempt, Writer(mishaps.attempt)
        self._saves = Saves(folder, durable=durable)
        self._store = Store(folder / "profile.json", Profile, profile.FORMAT, durable=durable)
        self.profile = self._read_profile()

    @property
    def saves(self) -> Saves:
        """With every save that is under way written."""
        self.writer.wait()
        return self._saves

    def save(self, slot: str, json: Callable[[], bytes]) -> bool:
        """False if it failed, in which case the player has been told."""
        store = self.saves[slot]
        saved = self._attempt(lambda: store.write_json(json()))
        if saved:
            self.keep_profile()
        return saved

    def save_meanwhile(self, slot: str, json: Callable[[], bytes]) -> None:
        """Play need not wait for it. With no slot named, it is an autosave."""

        def write() -> None:
            self._saves[slot or self._saves.next_autosave()].write_json(json())
            self._write_profile()

        self.writer.add(write)

    def keep_profile(self) -> None:
        self.writer.wait()
        self._attempt(self._write_profile)

    def _write_profile(self) -> None:
        """Another running copy of the game may have added to the file since it was read."""
        if not self._store.is_own:
            stored = self._read_profile()
            self.profile.absorb(stored)
            if self.profile == stored:
                return
        self._store.write(self.profile)

    def _read_profile(self) -> Profile:
        try:
            stored, damage = self._store.read() if self._store.exists else (Profile(), None)
        except ContentError as error:
            stored, damage = Profile(), error
        if damage:
            log.warning("%s", damage)
        return stored
