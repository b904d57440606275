"""Shows mistakes in content over whatever is on the screen."""

import math
from collections.abc import Sequence
from pathlib import Path

from game.problems import Problem
from game.rules.phrase import Phrase, say
from game.scenes.scope import ViewScope
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Style
from game.ui.palette import AMBER, SHELL

MOST_SHOWN = 3
LONGEST = 260  # characters of one problem
SECONDS = 9.0
LEFT, TOP, WIDTH = 170, 14, 940


def brief(problem: Problem, mods: Sequence[Path]) -> str:
    """With its path from the mod's own folder on."""
    text = str(problem)
    for path in mods:
        text = text.replace(str(path), path.name) if path.name else text
    return text if len(text) <= LONGEST else f"{text[:LONGEST]}…"


class ProblemBanner:
    def __init__(self, scope: ViewScope, canvas: Canvas) -> None:
        self._canvas = canvas
        self.lines: list[str] = []
        self._left = math.inf
        scope.task(self._update)

    @property
    def held(self) -> bool:
        return bool(self.lines) and self._left == math.inf

    def show(self, heading: Phrase, lines: Sequence[str], *, held: bool = False) -> None:
        """What is `held` stays until it is cleared."""
        self.clear()
        self.lines, self._left = list(lines), math.inf if held else SECONDS
        more = [say("… and {count} more", count=len(lines) - MOST_SHOWN)] if len(lines) > MOST_SHOWN else []
        under, y = self._canvas.child(), TOP + 14.0
        rows: list[Phrase | str] = [heading, *lines[:MOST_SHOWN], *more]
        for words in rows:
            style = Style(16, AMBER if words is heading else SHELL)
            y += self._canvas.label(words, Rect(LEFT + 28, y, WIDTH - 56, math.inf), style).height + 4
        widgets.plate(under, Rect(LEFT, TOP, WIDTH, y - TOP + 12))

    def clear(self) -> None:
        self.lines, self._left = [], math.inf
        self._canvas.clear()

    def _update(self, dt: float) -> None:
        self._left -= dt
        if self._left <= 0:
            self.clear()
