"""The player that a script directs. It has a player's means, commands and time, and with a screen it can look."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from game.play.game import Game
from game.play.session import Session
from game.play.settings import Quality, Settings
from game.play.words import SOURCE_LANGUAGE, Words
from game.problems import ContentError, Problem
from game.qa.script import Line
from game.qa.setup import Setup
from game.qa.step import Failed, Need
from game.rules.base import TICKS_A_SECOND, Command, Event, Fault, Mistake
from game.rules.story.events import TextRead
from game.rules.world import World
from game.scope import Signal

if TYPE_CHECKING:
    from game.qa.screen import Screen

SIZE = (1280, 720)
PINNED = Settings(quality=Quality.LOW, language=SOURCE_LANGUAGE, window_size=SIZE, pause_when_away=False)
PINNED_TIME = datetime(2000, 1, 1, 12).astimezone().astimezone(UTC)  # noon wherever it is shown
EVENTS_KEPT = 8


@contextmanager
def open_session(setup: Setup) -> Iterator[Session]:
    """With all that could differ between two runs pinned."""
    with TemporaryDirectory() as spare:
        session = Session(setup.home or Path(spare), setup.mods, PINNED, setup.progress, durable=bool(setup.home))
        session.settings, session.now, session.new_seed = PINNED, lambda: PINNED_TIME, lambda: 0
        yield session


@contextmanager
def open_player(session: Session, setup: Setup) -> Iterator["Player"]:
    with ExitStack() as stack:
        screen = None
        if setup.render:
            from game.qa.screen import Screen
            from game.scenes.launch import jump

            screen = stack.enter_context(Screen(session, SIZE, lambda app: jump(app, "title"), speed=setup.speed))
        yield Player(session, screen, setup)


class Player:
    def __init__(self, session: Session, screen: "Screen | None", setup: Setup) -> None:
        self.session, self.screen, self.setup = session, screen, setup
        self.words = Words(session.packs, SOURCE_LANGUAGE)  # scripts quote the story as it is written
        self.history: list[Line] = []  # up to and including the step in hand
        self.events: deque[Event] = deque(maxlen=EVENTS_KEPT)
        self.performing = Signal[Line]()
        self.sent = Signal[Command]()
        # What the step in hand has to show for itself.
        self.printed: list[str] = []
        self.warnings: list[Problem] = []
        self.pictures: dict[str, bytes] = {}
        self._faults: list[Problem] = []
        self._last: Game | None = None
        session.events.connect(self._hear)

    @property
    def started(self) -> bool:
        return bool(self.session.game or self._last)

    @property
    def game(self) -> Game:
        """A game that has ended can still be asked about."""
        self._last = self.session.game or self._last
        if self._last is None:
            raise Failed("no game has been started; begin with `new` or `load`")
        return self._last

    @property
    def world(self) -> World:
        return self.game.world

    def perform(self, line: Line) -> bool:
        """False if it was tried and did not work. Raises Failed or ContentError, and lets any crash through."""
        self.history.append(line)
        self.performing.emit(line)
        self.printed, self.warnings, self.pictures, self._faults = [], [], {}, []
        worked = True
        if self.screen and line.need is Need.INPUT:
            self.screen.by_hand = True
        try:
            line.step.function(self, *line.arguments, **line.keywords)
        except (Failed, ContentError):
            if not (line.tried or self._faults):
                raise
            worked = False
        self.settle()
        if self.screen:
            self.screen.pause()
        if self._faults:
            raise ContentError(*self._faults)
        return worked

    def start_over(self) -> None:
        """Back to the title, with the settings as a script finds them."""
        self.session.end_game()
        self.settle()
        self._last = None
        self.leave_menus()
        (self.screen.app if self.screen else self.session).change_settings(PINNED)

    def forget(self) -> None:
        """Let go of what is kept on purpose, so that it is not taken for a leak."""
        self.history = []
        self.session.recordings.clear()

    def leave_menus(self) -> None:
        """Before a game is begun or loaded."""
        if self.screen:
            self.screen.leave_menus()

    def send(self, command: Command) -> None:
        """A refusal fails the step."""
        game = self.game
        if self.screen:
            self.screen.close_menus()
        refused = game.send(command)
        self.settle()
        if refused:
            raise Failed(f"the game refused: {self.words(refused.why)}")
        self.sent.emit(command)
        if self.screen:
            self.screen.linger()

    def tick(self, count: int = 1) -> None:
        if self.screen:
            self._last = self.session.game or self._last
            self.screen.tick(count, self._last)
        else:
            tick = self.game.tick
            for _ in range(count):
                tick()

    def wait_until(self, done: Callable[[], object], seconds: float, what: str) -> None:
        """Let game time pass. `what` finishes the sentence "waited 5 s for …"."""
        tick = self.tick if self.screen else self.game.tick
        for _ in range(round(seconds * TICKS_A_SECOND)):
            if done():
                return
            tick()
        if not done():
            raise Failed(f"waited {seconds:g} s for {what}")

    def settle(self) -> None:
        self._last = self.session.game or self._last
        if self.screen:
            self.screen.app.settle()

    def _hear(self, event: Event) -> None:
        if not isinstance(event, TextRead):  # its id would tell a tester nothing
            self.events.append(event)
        if isinstance(event, Fault):
            self._faults.append(event.problem)
        elif isinstance(event, Mistake):
            self.warnings.append(event.problem)
