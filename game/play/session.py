"""Content, the user's files and the game in progress: all that a player has, with or without a screen."""

import logging
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec

from game.packs import Packs, installed_mods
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
    def __init__(
        self, home: Path, mods: Sequence[Path] = (), defaults: Settings | None = None, progress: Path | None = None
    ) -> None:
        """Saves and the profile go in `progress`, if it is given, rather than in `home`."""
        self.mods_folder, self._mods = home / "mods", mods
        self.packs = self._find_packs()
        self.saves = Saves(progress or home)
        self._settings_file, self._profile_file = home / "settings.json", (progress or home) / "profile.json"
        self.events = Signal[Event]()
        self.game: Game | None = None
        self._autosaves = False
        self._unreadable: set[Path] = set()
        self.settings = self._read(self._settings_file, Settings, settings.FORMAT) or defaults or Settings()
        self.profile = self._read(self._profile_file, Profile, profile.FORMAT) or Profile()

    @cached_property
    def content(self) -> Content:
        """Read on first use, so that the window can open before it."""
        return Content(self.packs)

    def reload(self) -> None:
        """Read the packs again, between games. If that raises, the old content stays."""
        self.content = Content(self._find_packs())
        self.packs = self.content.packs

    def _find_packs(self) -> Packs:
        return Packs.load([*installed_mods(self.mods_folder), *self._mods])

    @property
    def in_campaign(self) -> bool:
        """False for a ward from the level select, which must not push the campaign out of the autosaves."""
        return self._autosaves and bool(self.game and self.game.state.modes)

    def new_game(self, seed: int, start: Effect | None = None, *, autosaves: bool = True) -> Game:
        game = self.empty_game(seed, autosaves=autosaves)
        game.start(start or self.content.opening)
        return game

    def empty_game(self, seed: int, *, autosaves: bool = False) -> Game:
        """A game with no mode yet, for a command to start one in."""
        return self._adopt(State(seed=seed), autosaves)

    def resume(self, game: Game) -> Game:
        """Take up again a game whose last mode had ended."""
        self.game = game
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
            self.saves.write(slot, self.game.world.snapshot(), [pack.name for pack in self.packs.order])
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
        self._write(self._settings_file, changed)

    def keep_profile(self) -> None:
        """Another running copy of the game may have added to the file since it was read."""
        self.profile.absorb(self._read(self._profile_file, Profile, profile.FORMAT) or Profile())
        self._write(self._profile_file, self.profile)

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

    def _read(self, path: Path, kind: type[T], newest_format: int) -> T | None:
        try:
            return read_json(path, kind, newest_format) if path.exists() else None
        except ContentError as error:
            if path not in self._unreadable:
                log.warning("%s", error)
            self._unreadable.add(path)
            return None

    def _write(self, path: Path, value: object) -> None:
        """A file that could not be read is left as it is, for its owner to mend or for a newer release."""
        if path not in self._unreadable:
            try:
                write_atomically(path, msgspec.json.encode(value, order="deterministic"))
            except OSError as error:
                self._tell_failure(path.parent, error)

    def _tell_failure(self, folder: Path, error: OSError) -> None:
        log.warning("%s: could not be written to (%s)", folder, error.strerror)
        self.events.emit(Toast(say("Could not save: {cause}", cause=error.strerror or str(error))))
