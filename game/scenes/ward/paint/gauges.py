"""The pot with the ink that is left in it, and the countdown."""

import math

import numpy as np
from panda3d.core import NodePath

from game.rules.ward.level import SECONDS, Nest, Point, Ward
from game.scenes.ward.paint import ART
from game.scenes.ward.paint.ribbons import Line, ribbon
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.palette import CINNABAR, INK, PAPER, SLATE, thinned

SPILL_START, SPILL_LENGTH = 24, 292
SEAL = 28
RING = 38
POT = (436, 54)


def _countdown_spot(ward: Ward) -> Point:
    """The top right corner, or beside the pot if a nest hangs there."""
    return (346, 54) if any(nest.at[0] > 720 and nest.at[1] < 220 for nest in ward.all(Nest)) else (944, 62)


def clear_for_gauges(still: Canvas, ward: Ward) -> None:
    """Mist over any rock that would stand behind them."""
    still.picture(ART + "halo", Rect(POT[0] - 110, POT[1] - 56, 480, 110), PAPER)
    still.stamp(ART + "halo", *_countdown_spot(ward), 1.3, PAPER)


class InkPot:
    """The pot spills a line as long as the ink left, and a seal stays red while the line reaches it."""

    def __init__(self, sheet: Canvas, ward: Ward) -> None:
        canvas = sheet.child(*POT)
        self._ward = ward
        canvas.picture(ART + "swipe", Rect(SPILL_START, 0, SPILL_LENGTH, 16), thinned(SLATE, 0.2), Rect(0.1, 0, 0.6, 1))
        self._spill = canvas.mesh(ART + "swipe")
        self._spill.node.set_color_scale(INK)
        canvas.stamp(ART + "pot", 0, 0)
        self._seals: list[NodePath] = []
        # The first star is for surviving, so its seal stands on the pot's lip and is never lost.
        x = SPILL_START - SEAL / 2
        for mark, turn in zip((ward.ink, *ward.marks), (-4, 5, -2), strict=True):
            notch = SPILL_START + SPILL_LENGTH * max(0, 1 - mark / ward.ink)
            x = max(notch, x + SEAL)  # close marks keep their notches, and their seals stand aside
            if self._seals:
                post = Line(((x, -8), (notch, -1), (notch, 21)))
                ribbon(canvas.mesh(), post, -1.1, 1.1).node.set_color_scale(CINNABAR)
            self._seals.append(canvas.stamp("models/ui/star", x, -19, SEAL / 61))
            self._seals[-1].set_h(turn)
        self._looks = [canvas.kit.texture(id) for id in ("models/ui/star_empty", "models/ui/star")]
        self._used: float | None = None

    def show(self, used: float) -> None:
        if used == self._used:
            return
        self._used = used
        end = SPILL_START + SPILL_LENGTH * max(0, 1 - used / self._ward.ink)
        # Only the dry tip keeps its length, so that the line can be read against the marks.
        self._spill.set_grid((10, max(10, end - 16), end + 3), (-2, 18), (0.1, 0.72, 0.97), (0, 1))
        for index, seal in enumerate(self._seals):
            seal.set_texture(self._looks[index < self._ward.stars(used)])


class Countdown:
    def __init__(self, sheet: Canvas, ward: Ward) -> None:
        canvas = sheet.child(*_countdown_spot(ward))
        hours = np.linspace(0, math.tau, SECONDS, endpoint=False)
        canvas.mesh(ART + "blot").set_sprites(
            RING * np.column_stack([np.sin(hours), np.cos(hours)]), (6, 6), opacity=0.5
        )
        self._ring = canvas.mesh(ART + "swipe")
        self._ring.node.set_color_scale(CINNABAR)
        self._number = canvas.label("", Rect.around(-1, -2, 200, 48), Style(44, INK, Align.CENTRE, middle=True))
        self._seconds: float | None = None

    def show(self, seconds: float) -> None:
        if seconds == self._seconds:
            return
        self._seconds = seconds
        angles = np.linspace(0, math.tau * seconds / SECONDS, 48)
        arc = Line(RING * np.column_stack([np.sin(angles), -np.cos(angles)]), 7)
        ribbon(self._ring, arc, -8, 8, run=max(arc.length, 1))
        self._number.set(str(math.ceil(seconds)))
