"""Two keys that work in every scene: one shows frame time and resource counts, and one writes a bug bundle."""

import math
import sys
from itertools import pairwise
from time import perf_counter
from typing import TYPE_CHECKING

from game.play.bundle import new_bundle_path, write_bundle
from game.rules.phrase import say
from game.rules.story.events import Toast
from game.scenes.census import resources
from game.scenes.scope import ViewScope
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.palette import AMBER, INK, SHELL, thinned

if TYPE_CHECKING:
    from game.scenes.app import App

REFRESH = 0.5  # seconds
WIDTH, MARGIN, TEXT = 250, 12, 15


class Diagnostics:
    def __init__(self, scope: ViewScope, app: "App") -> None:
        self._scope, self._app = scope, app
        self._canvas = Canvas(scope, app.kit, app.kit.root, Focus(app.kit))
        self._showing: ViewScope | None = None
        self._times: list[float] = []  # when each frame since the last refresh began
        self._fresh_until = 0.0
        self.rows: dict[str, str] = {}
        scope.defer(app.input.actions.connect(self._take))

    def _take(self, meanings: tuple[Action, ...]) -> None:
        if Action.DIAGNOSTICS in meanings:
            self._toggle()
        elif Action.BUG_REPORT in meanings:
            self._report()

    def _toggle(self) -> None:
        if self._showing:
            self._showing.close()
            self._canvas.clear()
            self._showing, self.rows = None, {}
        else:
            self._showing, self._times, self._fresh_until = self._scope.part(), [perf_counter()], 0.0
            self._showing.task(self._update)

    def _update(self, dt: float) -> None:
        """It reads the clock itself, since `dt` is capped and so would hide a stall."""
        app, times = self._app, self._times
        times.append(perf_counter())
        if app.time < self._fresh_until:
            return
        self._times, self._fresh_until = times[-1:], app.time + REFRESH
        frames = [(later - earlier) * 1000 for earlier, later in pairwise(times)]
        self._canvas.clear()
        self.rows = {
            "frame": f"{sum(frames) / len(frames):.1f} ms",
            "slowest": f"{max(frames):.1f} ms",
            **{f"scene {depth}": id.name.casefold() for depth, id in enumerate(app.manager.ids, 1)},
            **{name: f"{count:,}" for name, count in resources(app).items()},
            "memory blocks": f"{sys.getallocatedblocks():,}",
        }
        self._draw()

    def _draw(self) -> None:
        kit, paper = self._app.kit, self._canvas.child()
        width = WIDTH * kit.text_scale
        box = Rect(kit.screen.right - width - 2 * MARGIN, kit.screen.y + 2 * MARGIN, width, math.inf)
        names = self._canvas.label("\n".join(self.rows), box, Style(TEXT, SHELL))
        self._canvas.label("\n".join(self.rows.values()), box, Style(TEXT, AMBER, Align.RIGHT))
        paper.fill(Rect(box.x, box.y, width, names.height).inset(-MARGIN, -MARGIN), thinned(INK, 0.85))

    def _report(self) -> None:
        app = self._app
        try:
            write_bundle(path := new_bundle_path(app.session.home), app.session, app.window)
        except OSError as error:
            toast = Toast(say("{cause}", cause=error.strerror or str(error)), say("Could not write a bug report"))
        else:
            toast = Toast(say("To report it, send us {file}", file=str(path)), say("Bug report written"))
        app.notices.toasts.add(toast, "stamp")
