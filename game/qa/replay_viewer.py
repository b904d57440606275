"""A replay through the real scenes. In a window it can be paused, stepped and sped up."""

import math
import time

from game.play.bundle import Replay
from game.play.recording import Started, Take
from game.qa.export import spell
from game.qa.replay import Replayer
from game.qa.screen import Screen
from game.rules.base import Command, Refused
from game.scenes.manager import STEP
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.geometry import SAFE, Rect
from game.ui.label import Align, Style
from game.ui.palette import AMBER, INK, SHELL, thinned

KEYS = "Space pause · → one tick · N next command · ↑ ↓ speed · Esc stop"
SLOWEST, FASTEST = 1 / 8, 64
BAR = Rect(0, 0, SAFE.width, 28)


class ReplayViewer(Replayer):
    def __init__(self, replay: Replay, screen: Screen, *, paused: bool = False) -> None:
        super().__init__(replay, screen.app.session)
        self._screen, self.paused = screen, paused
        self._ticks_allowed: float = 0  # while paused; a command ends the allowance
        self._last = ""
        app = screen.app
        screen.defer(app.input.capture(self._press))
        canvas = Canvas(screen, app.kit, app.kit.root, Focus(app.kit))
        canvas.fill(BAR, thinned(INK, 0.8))
        canvas.label(KEYS, BAR.inset(12, 0), Style(14, SHELL, Align.RIGHT, middle=True))
        self._status = canvas.label("", BAR.inset(12, 0), Style(14, AMBER, middle=True))

    @property
    def still(self) -> bool:
        return self.paused and self._ticks_allowed <= 0

    def play(self) -> None:
        """A watcher who has paused keeps the last frame until the next key."""
        super().play()
        self._screen.draw()
        self._ticks_allowed, self._last = 0, "the end"
        self._wait()

    def begin(self, take: Take) -> None:
        self._screen.leave_menus()
        self._end = take.end
        super().begin(take)

    def start(self, entry: Started) -> None:
        self._screen.leave_menus()
        super().start(entry)
        self._screen.app.settle()

    def send(self, command: Command) -> Refused | None:
        self._wait()
        self._screen.close_menus()
        self._ticks_allowed, self._last = 0, spell(command)[:48]
        refused = super().send(command)
        self._screen.app.settle()
        return refused

    def tick(self) -> None:
        self._wait()
        self._ticks_allowed -= 1
        self._screen.tick(1, self.game)

    def _wait(self) -> None:
        screen = self._screen
        self._poll()
        while self.still:
            screen.draw()
            time.sleep(STEP)
            self._poll()

    def _poll(self) -> None:
        if self._screen.speed:
            self._screen.app.input.poll(0)
            pace = "paused" if self.paused else f"{self._screen.speed:g}×"
            self._status.set(f"{pace} · tick {self.game.state.tick} of {self._end} · {self._last}")
        if self._screen.app.window.closed:
            raise KeyboardInterrupt

    def _press(self, key: str) -> None:
        match key:
            case "space":
                self.paused, self._ticks_allowed = not self.paused, 0
            case "arrow_right" | "n":
                self.paused, self._ticks_allowed = True, math.inf if key == "n" else 1
            case "arrow_up" | "arrow_down":
                self._screen.speed = min(FASTEST, max(SLOWEST, self._screen.speed * (2 if key == "arrow_up" else 0.5)))
            case "escape":
                raise KeyboardInterrupt
