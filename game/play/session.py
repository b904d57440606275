"""Content, the user's files and the game in progress: all that a player has, with or without a screen."""

import logging
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec

from game.packs import Packs
from game.play import profile, settings
from game.play.game import Game
from game.play.mods import Lineup, Mods
from game.play.profile import Profile
from game.play.recording import Recording
from game.play.saves import EncodedSave, Save, Saves, chapter_slot
from game.play.settings import Settings
from game.play.settings_file import read_settings
from game.play.store import Store, TooNew
from game.play.system_language import best_match, system_languages
from game.play.words import language_codes
from game.play.writer import Write, Writer
from game.problems import ContentError
from game.rules.assists import Assists, SetAssists
from game.rules.base import Effect, Event, Fault, Mistake
from game.rules.content import Content
from game.rules.phrase import Phrase, say
from game.rules.state import State
from game.rules.story.events import AutosaveAsked, ChapterBegan, Toast
from game.scope import Signal

log = logging.getLogger(__name__)

T = TypeVar("T")

RECORDINGS_KEPT = 10


class Session:
    def __init__(
        self,
        home: Path,
        mods: Sequence[Path] = (),
        defaults: Settings | None = None,
        progress: Path | None = None,
        *,
        durable: bool = True,
    ) -> None:
        """Saves and the profile go in `progress`, if it is given, rather than in `home`.
        In a throw-away folder they need not be `durable`, and waiting for the disk is a tenth of a script's time."""
        self.home, self.mods_folder, self.mods = home, home / "mods", Mods(home, mods)
        self.lineup = self.mods.find()
        self.packs = self.lineup.packs
        self.forgiving = False  # a broken mod in `mods` is turned off like an installed one, rather than raised
        self.packs_changed = Signal[Packs]()
        self._saves, self.writer = Saves(progress or home, durable=durable), Writer(self._attempt)
        self.events = Signal[Event]()
        self.game: Game | None = None
        self.photograph: Callable[[], Callable[[], bytes]] = lambda: bytes  # a screen puts its camera here
        self.recordings: deque[Recording] = deque(maxlen=RECORDINGS_KEPT)  # of the last games, for a bug bundle
        # Scripts pin these two, so that their runs repeat.
        self.now: Callable[[], datetime] = lambda: datetime.now(UTC)
        self.new_seed: Callable[[], int] = lambda: secrets.randbits(32)
        self._autosaves = False
        self._absent_mods: dict[str, str] = {}  # that the loaded save had, so that later saves still record them
        self.mods_differ = False  # the loaded save had a mod that is now missing or changed
        self._settings = Store(home / "settings.json", Settings, settings.FORMAT)
        self._profile = Store((progress or home) / "profile.json", Profile, profile.FORMAT, durable=durable)
        self.settings = read_settings(self._settings, defaults or Settings())
        if self.settings.language == settings.FOLLOW_SYSTEM:
            self.settings = self.settings.changed(language=best_match(system_languages(), language_codes(self.packs)))
        self.profile = self._read(self._profile) or Profile()

    @cached_property
    def content(self) -> Content:
        """Read on first use, so that the window can open before it."""
        lineup, content = self.lineup.build()
        given = [problem for mod in lineup.mods if mod.path in self.mods.given for problem in mod.problems]
        if given and not self.forgiving:
            raise ContentError(*given)
        self._use_lineup(lineup)
        return content

    def switch_content(self, lineup: Lineup, content: Content) -> None:
        """Go on with other content, as a load of the present state would. If that raises, the old content stays."""
        game = self.game and self.game.carried_to(content)
        self.content = content
        self.recordings.clear()  # they would not replay on this content
        self._use_lineup(lineup)
        if game:
            self.adopt(game, self._autosaves).announce()

    def turn_off(self, name: str) -> None:
        """Before the content is read."""
        self.mods.switch(name, on=False)
        self.mods.given = [mod.path for mod in self.lineup.mods if mod.path in self.mods.given and mod.name != name]
        self._use_lineup(self.mods.find())

    def _use_lineup(self, lineup: Lineup) -> None:
        if lineup is not self.lineup:
            self.lineup, self.packs = lineup, lineup.packs
            self.packs_changed.emit(self.packs)

    @property
    def saves(self) -> Saves:
        """With every save that is under way written."""
        self.writer.wait()
        return self._saves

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
        self._absent_mods, self.mods_differ = {}, False
        return self.adopt(Game(self.content, State(seed=seed)), autosaves)

    def resume(self, game: Game) -> Game:
        """Take up again a game whose last mode had ended."""
        self.game = game
        return game

    def load(self, slot: str) -> Game:
        """Raises ContentError, and then the game in progress goes on."""
        opened: list[Game] = []
        save, damage = self.saves[slot].read_as(Save, lambda save: opened.append(Game.loaded(self.content, save.state)))
        game = self.adopt(opened[-1], autosaves=True)
        if damage:
            self._tell(damage, say("Its previous copy was loaded"), say("The save is damaged"))
        self._compare_mods(save.mods)
        game.announce()
        return game

    def load_newest(self) -> Game | None:
        """The newest save that opens. The player is told of each that does not."""
        for slot in self.saves.slots():
            try:
                return self.load(slot)
            except ContentError as error:
                self.tell_unopened(slot, error)
        return None

    def tell_unopened(self, slot: str, error: ContentError) -> None:
        why = say("It is from a newer version of the game") if isinstance(error, TooNew) else say("It is damaged")
        self._tell(error, why, say("Could not open “{slot}”", slot=slot))

    def save(self, slot: str) -> bool:
        """False if it failed, in which case the player has been told."""
        if self.game is None:
            return False
        store, json = self.saves[slot], self.capture(self.game)
        saved = self._attempt(lambda: store.write_json(json()))
        if saved:
            self.keep_profile()
        return saved

    def capture(self, game: Game) -> Callable[[], bytes]:
        """The game as it is now. The function that this gives finishes the save's JSON, later and on any thread."""
        state, develop = game.world.snapshot(), self.photograph()
        save = EncodedSave(
            saved_at=self.now(),
            chapter=state.story.chapter,
            ticks=state.tick,
            mods=self._absent_mods | self.content.mods,
            state=msgspec.Raw(msgspec.json.encode(state)),
        )
        return lambda: msgspec.json.encode(msgspec.structs.replace(save, thumbnail=develop()))

    def _save_meanwhile(self, game: Game, slot: str = "") -> None:
        """Play need not wait for it. With no slot named, it is an autosave."""
        json = self.capture(game)

        def write() -> None:
            self._saves[slot or self._saves.next_autosave()].write_json(json())
            self._write_profile()

        self.writer.add(write)

    def autosave(self) -> bool:
        return not self.in_campaign or self.save(self.saves.next_autosave())

    def end_game(self) -> None:
        self.game = None
        self.keep_profile()

    def change_settings(self, changed: Settings) -> None:
        self.settings = changed
        self._attempt(lambda: self._settings.write(changed))
        self._send_assists()

    def _send_assists(self) -> None:
        wanted = Assists(self.settings.slow_wards, self.settings.easy_duels)
        if self.game and self.game.state.assists != wanted:
            self.game.send(SetAssists(wanted))

    def keep_profile(self) -> None:
        self.writer.wait()
        self._attempt(self._write_profile)

    def _write_profile(self) -> None:
        """Another running copy of the game may have added to the file since it was read."""
        if not self._profile.is_own:
            stored = self._read(self._profile) or Profile()
            self.profile.absorb(stored)
            if self.profile == stored:
                return
        self._profile.write(self.profile)

    def adopt(self, game: Game, autosaves: bool) -> Game:
        self.game, self._autosaves = game, autosaves
        self.recordings.append(game.recording)
        game.events.connect(self._hear)
        self._send_assists()
        return game

    def note_mods(self, saved: dict[str, str]) -> None:
        present = self.content.mods
        self._absent_mods = {name: digest for name, digest in saved.items() if name not in present}
        self.mods_differ = not saved.items() <= present.items()

    def _compare_mods(self, saved: dict[str, str]) -> None:
        present = self.content.mods
        self.note_mods(saved)
        for name, digest in saved.items():
            if name not in present:
                self.events.emit(Toast(say("“{mod}” is missing", mod=name), say("This save used a mod")))
            elif present[name] != digest:
                self.events.emit(Toast(say("“{mod}” has changed", mod=name), say("This save used a mod")))

    def _hear(self, event: Event) -> None:
        self.profile.note(event)
        if isinstance(event, AutosaveAsked | ChapterBegan) and self.game and self.in_campaign:
            self._save_meanwhile(self.game, chapter_slot(event.chapter) if isinstance(event, ChapterBegan) else "")
        elif isinstance(event, Mistake | Fault):
            log.warning("%s", event.problem)
        self.events.emit(event)

    def _read(self, store: Store[T]) -> T | None:
        try:
            value, damage = store.read() if store.exists else (None, None)
        except ContentError as error:
            value, damage = None, error
        if damage:
            log.warning("%s", damage)
        return value

    def _attempt(self, write: Write) -> bool:
        try:
            write()
        except TooNew as error:
            file = Path(error.problems[0].place.file).name
            self._tell(error, say("A newer version of the game wrote {file}", file=file), say("Could not save"))
        except OSError as error:
            self._tell(error, say("{cause}", cause=error.strerror or str(error)), say("Could not save"))
        else:
            return True
        return False

    def _tell(self, error: Exception, words: Phrase, heading: Phrase) -> None:
        log.warning("%s", error)
        self.events.emit(Toast(words, heading))
