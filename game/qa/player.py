"""The player that a script directs. It has a player's means, commands and time, and with a screen it can look."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.play.game import Game
from game.play.session import Session
from game.play.words import SOURCE_LANGUAGE, Words
from game.qa.step import Failed
from game.rules.base import TICKS_A_SECOND, Command
from game.rules.world import World

if TYPE_CHECKING:
    from game.qa.screen import Screen


class Player:
    def __init__(self, session: Session, screen: "Screen | None", shots: Path) -> None:
        self.session, self.screen, self.shots = session, screen, shots
        self.words = Words(session.packs, SOURCE_LANGUAGE)  # scripts quote the story as it is written
        self.screenshots: list[Path] = []
        self._last: Game | None = None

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

    def send(self, command: Command) -> None:
        """A refusal fails the step."""
        refused = self.game.send(command)
        self.settle()
        if refused:
            raise Failed(f"the game refused: {self.words(refused.why)}")

    def tick(self, count: int = 1) -> None:
        game = self.game
        for _ in range(count):
            game.tick()
            if self.screen:
                self.screen.ticked()

    def wait_until(self, done: Callable[[], object], seconds: float, what: str) -> None:
        """Let game time pass. `what` finishes the sentence "waited 5 s for …"."""
        for _ in range(round(seconds * TICKS_A_SECOND)):
            if done():
                return
            self.tick()
        if not done():
            raise Failed(f"waited {seconds:g} s for {what}")

    def settle(self) -> None:
        self._last = self.session.game or self._last
        if self.screen:
            self.screen.app.settle()
