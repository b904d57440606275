"""The real scenes, offscreen, on a clock that the script drives, so that pictures repeat."""

from collections.abc import Callable
from pathlib import Path

from game.play.session import Session
from game.problems import ContentError, Place, Problem
from game.render.window import Window
from game.scenes.app import App
from game.scenes.manager import STEP
from game.scenes.table import SceneId
from game.scope import Scope

DRAW_EVERY = 30  # ticks
REST_STEP = 0.1
REST_SECONDS = 4.2  # long enough for fades, the typewriter, toasts and a chapter's title


class Screen(Scope):
    def __init__(
        self, session: Session, size: tuple[int, int], first: Callable[[App], object], *, audible: bool = False
    ) -> None:
        super().__init__()
        self._undrawn = 0
        window = Window(size, onscreen=False)
        self.defer(window.close)
        try:
            self.app = App(window, session, first, audible=audible)
            self.defer(self.app.scope.close)
            while self.app.manager.ids == [SceneId.BOOT]:
                self.app.animate(STEP)
        except BaseException:
            self.close()
            raise

    def ticked(self) -> None:
        """The script has stepped the rules once."""
        self.app.after_tick()
        self._undrawn += 1
        if self._undrawn >= DRAW_EVERY:
            self.draw()

    def close_menus(self) -> None:
        """A script that goes on has read any pop-up, as a player would have."""
        while self.app.manager.paused:
            self.app.close(self.app.manager.ids[-1])

    def draw(self) -> None:
        self.app.animate(max(1, self._undrawn) * STEP)
        self.app.window.draw()
        self._undrawn = 0

    def rest(self, seconds: float = REST_SECONDS) -> None:
        """Let what is only for show play out. The rules stand still."""
        for _ in range(round(seconds / REST_STEP)):
            self.app.pictures.wait()
            self.app.animate(REST_STEP)

    def photograph(self, path: Path, rest: float = REST_SECONDS) -> None:
        self.rest(rest)
        self.draw()
        self.draw()  # a buffer made for this frame is first drawn in the next
        try:
            self.app.window.save_screenshot(path)
        except OSError as error:
            raise ContentError(Problem(Place(str(path)), f"cannot be written ({error.strerror})")) from error
