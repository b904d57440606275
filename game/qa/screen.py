"""The real scenes, on a clock that the script drives, so that pictures repeat."""

import gc
import time
from collections.abc import Callable
from pathlib import Path

from game.play.game import Game
from game.play.session import Session
from game.qa.files import write_file
from game.qa.step import Failed
from game.render.window import Window
from game.scenes.app import App
from game.scenes.census import resources
from game.scenes.manager import STEP
from game.scenes.table import TABLE, SceneId
from game.scope import Scope
from game.ui import typesetting

DRAW_EVERY = 30  # ticks, offscreen; a step that takes no time counts as a few
STEP_TICKS = 10
REST_STEP = 0.1
REST_SECONDS = 4.2  # long enough for fades, the typewriter, toasts and a chapter's title
PAUSE_SECONDS, PAUSE_STEP = 2, 0.5
READING_SECONDS = 1.2  # in a window, after each line or move
READ_AT_LEISURE = (SceneId.DIALOGUE, SceneId.DUEL)


class Screen(Scope):
    def __init__(
        self,
        session: Session,
        size: tuple[int, int],
        first: Callable[[App], object],
        *,
        audible: bool = False,
        speed: float = 0,
    ) -> None:
        """With a `speed` it is in a window, and keeps to so many times real time. The window takes no input."""
        super().__init__()
        self.speed = speed
        self.by_hand = False  # the script is using keys and clicks, so the menus that are open are its own
        self._unanimated = self._undrawn = 0
        self._due = time.perf_counter()
        window = Window(size, onscreen=speed > 0)
        self.defer(window.close)
        try:
            self.app = App(window, session, first, audible=audible)
            self.defer(self.app.scope.close)
            self.app.browse = lambda address: False
            while self.app.manager.ids == [SceneId.BOOT]:
                self.app.animate(STEP)
        except BaseException:
            self.close()
            raise

    def tick(self, count: int, game: Game | None) -> None:
        """Step the rules and the scenes. Only a menu that the script has opened by hand holds the rules still."""
        for _ in range(count):
            if not self.by_hand:
                self.close_menus()
            if game and not self.app.manager.paused:
                game.tick()
            self.app.after_tick()
            self._unanimated += 1
            self._undrawn += 1
            if self.speed:
                self.keep_pace()
            elif self._undrawn >= DRAW_EVERY:
                self.draw()

    def keep_pace(self, seconds: float = STEP) -> None:
        """In a window: draw if there is time, and wait if there is more."""
        self._due = max(self._due, time.perf_counter() - DRAW_EVERY * STEP) + seconds / self.speed
        if self._due - time.perf_counter() > STEP / 2 or self._undrawn >= DRAW_EVERY:
            self.draw()
            time.sleep(max(0, self._due - time.perf_counter()))
        if self.app.window.closed:
            raise KeyboardInterrupt

    def linger(self) -> None:
        """In a window, give a watcher time to read."""
        if self.speed and (self.by_hand or self.app.manager.ids[-1] in READ_AT_LEISURE):
            for _ in range(round(READING_SECONDS / STEP)):
                self._unanimated += 1
                self._undrawn += 1
                self.keep_pace()

    def close_menus(self) -> None:
        """A script that goes on has read any pop-up, as a player would have."""
        self.by_hand = False
        while self.app.manager.paused:
            self.app.close(self.app.manager.ids[-1])

    def leave_menus(self) -> None:
        """Between games, go back to the title, from which any game can start."""
        self.close_menus()
        while self.app.session.game is None and (base := self.app.manager.ids[0]) is not SceneId.TITLE:
            ways = TABLE[base].switches
            self.app.switch(SceneId.TITLE if SceneId.TITLE in ways else ways[0])

    def resize(self, size: tuple[int, int]) -> None:
        window = self.app.window
        window.resize(size)
        for _ in range(100):  # a window manager answers in its own time
            self.draw()
            if window.size == size:
                return self.draw()
            time.sleep(0.02)
        raise Failed("the window would only be {}x{}".format(*window.size))

    def pause(self) -> None:
        """After a step, for as long as a player might, so that a fade is over and a line has been written out."""
        self._catch_up()
        if not self.speed:
            self.rest(PAUSE_SECONDS, PAUSE_STEP)
        self._undrawn += STEP_TICKS
        if self.speed or self._undrawn >= DRAW_EVERY:
            self.draw()

    def draw(self) -> None:
        self._catch_up()
        self.app.draw()
        if not self.speed:  # a window waits by itself
            self.app.window.finish()
        self._undrawn = 0

    def rest(self, seconds: float = REST_SECONDS, step: float = REST_STEP) -> None:
        """Let what is only for show play out. The rules stand still."""
        for _ in range(round(seconds / step)):
            self._wait_for_threads()
            self.app.animate(step)

    def resources(self) -> dict[str, int]:
        """What the scenes hold once all has come to rest."""
        self.rest()
        typesetting.forget()  # its caches are bounded, but a text with the time in it would grow them for long
        gc.collect()
        for _ in range(6):  # Panda3D frees what was on the GPU over the next few frames
            self.draw()
        return resources(self.app)

    def pose(self, rest: float = REST_SECONDS) -> None:
        self.rest(rest)
        self.draw()
        self.app.window.draw()  # a buffer made for this frame is first drawn in the next

    def photograph(self, path: Path, rest: float = REST_SECONDS) -> None:
        self.pose(rest)
        write_file(path, self.app.window.picture(path.suffix))

    def _catch_up(self) -> None:
        if not self.speed:
            self._wait_for_threads()
        self.app.animate(max(1, self._unanimated) * STEP)
        self._unanimated = 0

    def _wait_for_threads(self) -> None:
        self.app.pictures.wait()
        self.app.session.writer.wait()
