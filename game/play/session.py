"""Content, the user's files and the game in progress: all that a player has, with or without a screen."""

import logging
from pathlib import Path
from typing import TypeVar

import msgspec

from game.play import profile, settings
from game.play.game import Game
from game.play.home import read_json, write_atomically
from game.play.profile import Profile
from game.play.saves import Saves
from game.play.settings import Settings
from game.problems import ContentError
from game.rules.base import Effect, Event, Fault, Mistake
from game.rules.content import Content
from game.rules.phrase import say
from game.rules.state import State
from game.rules.story.events import AutosaveAsked, Toast
from game.scope import Signal

log = logging.getLogger(__name__)

T = TypeVar("T")


class Session:
    def __init__(self, content: Content, home: Path, defaults: Settings) -> None:
        self.content, self.home = content, home
        self.saves = Saves(home)
        self.events = Signal[Event]()
        self.game: Game | None = None
        self._autosaves = False
        self._unreadable: set[str] = set()
        self.settings = self._read("settings", Settings, settings.FORMAT) or defaults
        self.profile = self._read("profile", Profile, profile.FORMAT) or Profile()

    @property
    def in_campaign(self) -> bool:
        """False for a ward from the level select, which must not push the campaign out of the autosaves."""
        return self._autosaves and bool(self.game and self.game.state.modes)

    def new_game(self, seed: int, start: Effect | None = None, *, autosaves: bool = True) -> Game:
        game = self._adopt(State(seed=seed), autosaves)
        game.start(start or self.content.opening)
        return game

    def load(self, slot: str) -> Game:
        game = self._adopt(self.saves.read(slot).state, autosaves=True)
        game.announce()
        return game

    def save(self, slot: str) -> bool:
        """False if it failed, in which case the player has been told."""
        if self.game is None:
            return False
        try:
            self.saves.write(slot, self.game.world.snapshot(), [pack.name for pack in self.content.packs.order])
        except OSError as error:
            self._tell_failure(self.saves.folder, error)
            return False
        self.keep_profile()
        return True

    def autosave(self) -> bool:
        return not self.in_campaign or self.save(self.saves.next_autosave())

    def end_game(self) -> None:
        self.game = None
        self.keep_profile()

    def change_settings(self, changed: Settings) -> None:
        self.settings = changed
        self._write("settings", changed)

    def keep_profile(self) -> None:
        """Another running copy of the game may have added to the file since it was read."""
        self.profile.absorb(self._read("profile", Profile, profile.FORMAT) or Profile())
        self._write("profile", self.profile)

    def _adopt(self, state: State, autosaves: bool) -> Game:
        self.game, self._autosaves = Game(self.content, state), autosaves
        self.game.events.connect(self._hear)
        return self.game

    def _hear(self, event: Event) -> None:
        self.profile.note(event)
        if isinstance(event, AutosaveAsked):
            self.autosave()
        elif isinstance(event, Mistake | Fault):
            log.warning("%s", event.problem)
        self.events.emit(event)

    def _read(self, name: str, kind: type[T], newest_format: int) -> T | None:
        path = self.home / f"{name}.json"
        try:
            return read_json(path, kind, newest_format) if path.exists() else None
        except ContentError as error:
            if name not in self._unreadable:
                log.warning("%s", error)
            self._unreadable.add(name)
            return None

    def _write(self, name: str, value: object) -> None:
        """A file that could not be read is left as it is, for its owner to mend or for a newer release."""
        if name not in self._unreadable:
            try:
                write_atomically(self.home / f"{name}.json", msgspec.json.encode(value, order="deterministic"))
            except OSError as error:
                self._tell_failure(self.home, error)

    def _tell_failure(self, folder: Path, error: OSError) -> None:
        log.warning("%s: could not be written to (%s)", folder, error.strerror)
        self.events.emit(Toast(say("Could not save: {cause}", cause=error.strerror or str(error))))
