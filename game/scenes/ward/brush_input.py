"""Turns the mouse, or keys and a pad, into the commands that move the brush."""

import math
from typing import TYPE_CHECKING

from game.rules.ward.attempt import Attempt, Phase
from game.rules.ward.commands import BrushCancel, BrushDown, BrushMove, BrushUp
from game.rules.ward.level import HEIGHT, WIDTH, Point
from game.scenes.ward.aim import Aim
from game.scenes.ward.paint.scroll import SHEET, Scroll
from game.ui import actions

if TYPE_CHECKING:
    from game.scenes.app import App

SAME_SPOT = 2


class BrushInput:
    """`aim.at` is where the player points, on the sheet. `placed` are the points of a stroke laid one at a time."""

    def __init__(self, app: "App", scroll: Scroll) -> None:
        self._app, self._scroll = app, scroll
        self.aim = Aim(SHEET, (WIDTH / 2, HEIGHT / 2))
        self.placed: list[Point] = []
        self.by_keys = app.input.using_pad
        self.over_sheet = self.by_keys
        self._dragging = False

    def point(self, pointer: actions.Pointer, attempt: Attempt) -> None:
        at = self._scroll.to_sheet(pointer.x, pointer.y)
        if self.placed and pointer.phase is not actions.Phase.DOWN:
            return  # a nudged mouse must not spoil a stroke that is being placed by keys
        self.by_keys, self.over_sheet = False, SHEET.contains(*at)
        self.aim.put(at)
        if attempt.phase is not Phase.DRAWING:
            return
        if pointer.phase is actions.Phase.DOWN:
            self.cancel(attempt)
            self._dragging = True
        if self._dragging and attempt.pen.down:
            self._app.send(BrushMove(*self.aim.at))
        elif self._dragging and self.over_sheet:
            self._app.send(BrushDown(*at))
        if pointer.phase is actions.Phase.UP:
            if self._dragging and attempt.pen.down:
                self._app.send(BrushUp())
            self._dragging = False

    def steer(self, dt: float) -> None:
        if not self._dragging and self.aim.steer(self._app.input.direction, dt):
            self.by_keys = self.over_sheet = True

    def place(self, attempt: Attempt) -> None:
        """Lay a point; a second press on the same spot lets the stroke go."""
        if attempt.phase is not Phase.DRAWING or self._dragging:
            return
        self.by_keys = self.over_sheet = True
        if self.placed and math.dist(self.placed[-1], self.aim.at) < SAME_SPOT:
            self.placed = []
            self._app.send(BrushUp())
            return
        self._lay(self.aim.at)
        if attempt.pen.tip is None:
            self.cancel(attempt)
        self._app.mixer.play("refuse" if attempt.pen.waiting or not self.placed else "focus")

    def take_back(self, attempt: Attempt) -> None:
        kept = self.placed[:-1]
        self.cancel(attempt)
        for point in kept:
            self._lay(point)

    def cancel(self, attempt: Attempt) -> bool:
        """Wipe a stroke that has not been let go, and tell whether there was one."""
        self.placed, self._dragging = [], False
        return attempt.pen.down and self._app.send(BrushCancel())

    def interrupt(self, attempt: Attempt) -> None:
        """A menu has opened, and will be the one to hear the button come up."""
        if self._dragging:
            self.cancel(attempt)

    def _lay(self, point: Point) -> None:
        self._app.send((BrushMove if self.placed else BrushDown)(*point))
        self.placed.append(point)
