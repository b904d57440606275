"""The last thousand lines and choices. Only those in view are laid out."""

import math
from functools import partial
from typing import TYPE_CHECKING

from game.rules.phrase import Phrase, say
from game.rules.story.schema import Chapter, Person
from game.rules.story.state import Entry
from game.scenes.menu import Menu
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import SAFE, Rect
from game.ui.label import Align, Style
from game.ui.palette import CINNABAR, INK, JADE, OCHRE, SLATE, thinned

if TYPE_CHECKING:
    from game.scenes.app import App

NAMES = 190  # the width of the speakers' column
GAP = 12
STEPS = {Action.UP: -1, Action.DOWN: 1, Action.PREVIOUS: -3, Action.NEXT: 3, Action.LEFT: -25, Action.RIGHT: 25}


class BacklogScene(Menu):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        super().__init__(scope, app, SceneId.BACKLOG, Rect.around(*SAFE.centre, 1100, 680), say("Backlog"))
        self._entries = app.game.state.story.backlog
        self._page = self.canvas.child()
        self._last = len(self._entries) - 1
        self.in_view: list[Entry] = []
        for action, by in STEPS.items():
            scope.on(action, partial(self._scroll, by))
        scope.on(Action.BACKLOG, self.close)
        self._scroll(0)

    def _scroll(self, by: int) -> None:
        top_is_shown = self._last + 1 == len(self.in_view)
        if not (by < 0 and top_is_shown):
            self._last = max(0, min(len(self._entries) - 1, self._last + by))
        self._page.clear()
        self.in_view = []
        room = self.room
        if not self._entries:
            self._page.label(say("Nothing has been said yet."), room, Style(22, SLATE, Align.CENTRE, middle=True))
            return
        y = room.bottom - 26
        for entry in reversed(self._entries[: self._last + 1]):
            row = self._page.child()
            y -= self._draw_entry(row, entry) + GAP
            if y < room.y and self.in_view:
                row.close()
                break
            row.node.set_y(y)
            self.in_view.append(entry)
        self._draw_margin()

    def _draw_entry(self, row: Canvas, entry: Entry) -> float:
        room, speaker = self.room, self.app.content.library.get(Person, entry.speaker)
        name = say("You chose") if entry.chosen else Phrase(speaker.title) if speaker else Phrase("")
        named = row.label(
            name, Rect(room.x, 2, NAMES - 24, math.inf), Style(19, JADE if entry.chosen else CINNABAR, Align.RIGHT)
        )
        box = Rect(room.x + NAMES, 0, room.width - NAMES - 40, room.height - 50)
        said = row.label(entry.words, box, Style(21, JADE if entry.chosen else INK if speaker else SLATE))
        return max(named.height, said.height)

    def _draw_margin(self) -> None:
        """The chapter of the last line in view, and how far through the backlog that line is."""
        room = self.room
        if chapter := self.app.content.library.get(Chapter, self.in_view[0].chapter):
            self._page.label(
                chapter.caption, Rect(room.x + 10, room.bottom - 18, 640, 30), Style(17, OCHRE, middle=True)
            )
        rail = Rect(room.right - 10, room.y + 30, 3, room.height - 100)
        self._page.fill(rail, thinned(SLATE, 0.3))
        share = self._last / max(1, len(self._entries) - 1)
        self._page.stamp("models/ui/dot", rail.centre[0], rail.y + share * rail.height, 0.6, CINNABAR)
        for way, y, name in ((-1, rail.y - 24, say("Earlier")), (1, rail.bottom + 24, say("Later"))):
            end = self._page.child(rail.centre[0], y)
            end.node.set_h(90)
            widgets.arrow(end, 0, 0, way, name, partial(self._scroll, way * 5))
