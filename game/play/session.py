"""The game in progress, joined to all else that a player has, with or without a screen.
`Loadout` holds the mods and the content, `Progress` the saves and the profile, and `Mishaps` tells of a bad file."""

import logging
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from game.packs import Packs
from game.play import settings
from game.play.game import Game
from game.play.loadout import Loadout
from game.play.mishaps import Mishaps
from game.play.mods import Lineup
from game.play.progress import Progress
from game.play.recording import Recording
from game.play.saves import EncodedSave, Save, Saves, chapter_slot
from game.play.settings import Settings
from game.play.settings_file import read_settings
from game.play.store import Store
from game.play.system_language import best_match, system_languages
from game.play.words import language_codes
from game.problems import ContentError
from game.rules.assists import Assists, SetAssists
from game.rules.base import Effect, Event, Fault, Mistake
from game.rules.content import Content
from game.rules.phrase import say
from game.rules.state import State
from game.rules.story.events import AutosaveAsked, ChapterBegan, Toast
from game.scope import Signal

log = logging.getLogger(__name__)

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
        self.home, self.mods_folder = home, home / "mods"
        self.events = Signal[Event]()
        self.loadout = Loadout(home, mods)
        self.mishaps = Mishaps(self.events.emit)
        self._progress = Progress(progress or home, self.mishaps, durable=durable)
        self.packs_changed = self.loadout.packs_changed
        self.profile, self.writer = self._progress.profile, self._progress.writer
        self.game: Game | None = None
        self.differing_mods: list[str] = []  # that the loaded save had, and that are now missing or changed
        self.photograph: Callable[[], Callable[[], bytes]] = lambda: bytes  # a screen puts its camera here
        self.recordings: deque[Recording] = deque(maxlen=RECORDINGS_KEPT)  # of the last games, for a bug bundle
        # Scripts pin these two, so that their runs repeat.
        self.now: Callable[[], datetime] = lambda: datetime.now(UTC)
        self.new_seed: Callable[[], int] = lambda: secrets.randbits(32)
        self._autosaves = False
        self._absent_mods: dict[str, str] = {}  # that the loaded save had, so that later saves still record them
        self._settings = Store(home / "settings.json", Settings, settings.FORMAT)
        self.settings = read_settings(self._settings, defaults or Settings())
        if self.settings.language == settings.FOLLOW_SYSTEM:
            self.settings = self.settings.changed(language=best_match(system_languages(), language_codes(self.packs)))

    @property
    def content(self) -> Content:
        return self.loadout.content

    @property
    def packs(self) -> Packs:
        return self.loadout.packs

    @property
    def lineup(self) -> Lineup:
        return self.loadout.lineup

    @property
    def saves(self) -> Saves:
        return self._progress.saves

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
        self.note_mods({})
        return self.adopt(Game(self.content, State(seed=seed)), autosaves)

    def resume(self, game: Game) -> Game:
        """Take up again a game whose last mode had ended."""
        self.game = game
        return game

    def adopt(self, game: Game, autosaves: bool) -> Game:
        self.game, self._autosaves = game, autosaves
        self.recordings.append(game.recording)
        game.events.connect(self._hear)
        self._send_assists()
        return game

    def switch_content(self, lineup: Lineup, content: Content) -> None:
        """Go on with other content, as a load of the present state would. If that raises, the old content stays."""
        game = self.game and self.game.carried_to(content)
        self.recordings.clear()  # they would not replay on this content
        self.loadout.switch(lineup, content)
        if game:
            self.adopt(game, self._autosaves).announce()

    def end_game(self) -> None:
        self.game = None
        self.keep_profile()

    def load(self, slot: str) -> Game:
        """Raises ContentError, and then the game in progress goes on."""
        opened: list[Game] = []
        save, damage = self.saves[slot].read_as(Save, lambda save: opened.append(Game.loaded(self.content, save.state)))
        game = self.adopt(opened[-1], autosaves=True)
        if damage:
            self.mishaps.tell_restored(damage)
        self.note_mods(save.mods)
        for name in self.differing_mods:
            missing = name in self._absent_mods
            words = say("“{mod}” is missing", mod=name) if missing else say("“{mod}” has changed", mod=name)
            self.events.emit(Toast(words, say("This save used a mod")))
        game.announce()
        return game

    def load_newest(self) -> Game | None:
        """The newest save that opens. The player is told of each that does not."""
        for slot in self.saves.slots():
            try:
                return self.load(slot)
            except ContentError as error:
                self.mishaps.tell_unopened(slot, error)
        return None

    def note_mods(self, saved: dict[str, str]) -> None:
        """Those of the save that the game in progress came from."""
        self._absent_mods = {name: digest for name, digest in saved.items() if name not in self.content.mods}
        self.differing_mods = [name for name, digest in saved.items() if self.content.mods.get(name) != digest]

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

    def save(self, slot: str) -> bool:
        """False if it failed, in which case the player has been told."""
        return self.game is not None and self._progress.save(slot, self.capture(self.game))

    def autosave(self) -> bool:
        return not self.in_campaign or self.save(self.saves.next_autosave())

    def keep_profile(self) -> None:
        self._progress.keep_profile()

    def change_settings(self, changed: Settings) -> None:
        self.settings = changed
        self.mishaps.attempt(lambda: self._settings.write(changed))
        self._send_assists()

    def _send_assists(self) -> None:
        wanted = Assists(self.settings.slow_wards, self.settings.easy_duels)
        if self.game and self.game.state.assists != wanted:
            self.game.send(SetAssists(wanted))

    def _hear(self, event: Event) -> None:
        self.profile.note(event)
        if isinstance(event, AutosaveAsked | ChapterBegan) and self.game and self.in_campaign:
            slot = chapter_slot(event.chapter) if isinstance(event, ChapterBegan) else ""
            self._progress.save_meanwhile(slot, self.capture(self.game))
        elif isinstance(event, Mistake | Fault):
            log.warning("%s", event.problem)
        self.events.emit(event)
