"""The pause menu's page of controls and rules."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.rules.phrase import Phrase, say
from game.rules.ward.rules import HINT_LOSSES, SKIP_LOSSES
from game.scenes.scope import SceneScope
from game.scenes.tabbed import TabbedMenu
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.actions import TITLES
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.palette import CINNABAR, INK

if TYPE_CHECKING:
    from game.scenes.app import App

RULES: tuple[tuple[Phrase, tuple[Phrase, ...]], ...] = (
    (
        say("Below"),
        (
            say("Walk with the direction keys or the stick, or click where to go. Click a thing to use it."),
            say("Your torch lights sconces. Some writing shows only in the dark, so try hooding it."),
            say("Push blocks by walking into them, and turn mirrors to steer moonlight. A room can be reset."),
            say("When you are stuck, ask Smudge. Each time you ask, he is plainer about it. North is up the screen."),
        ),
    ),
    (
        say("Wards"),
        (
            say("Draw one stroke. When you let go it turns solid and falls, and the wasps come."),
            say("Keep Smudge from harm until the count ends. The less ink you use, the more stars you earn."),
            say("With keys or a pad, steer the brush and place points. Press twice on one spot to let go."),
            say("A hint comes after {hint} losses, and you may skip after {skip}.", hint=HINT_LOSSES, skip=SKIP_LOSSES),
        ),
    ),
    (
        say("Duels"),
        (
            say("Spend ink on skills and cards, then end the round. The guardian's next move is shown above it."),
            say("A false record renews the guardian's shield each round. Play the evidence that refutes it."),
            say("An element leaves a mark. Strike the mark with the element that overcomes it, for a reaction."),
            say("Point at anything to read about it, and at any move to see what it would do."),
            say("Stars from wards buy cards. You will find your deck in the pause menu."),
        ),
    ),
    (
        say("Court"),
        (
            say("A day has time for only a few visits. What people tell you is kept in the journal and the log."),
            say("At a hearing, press a statement to learn more, or present the evidence that contradicts it."),
            say("Wrong evidence costs credibility, and with none left the hearing starts over."),
        ),
    ),
)
KEY_ROW = 36
INDENT, PARAGRAPH_GAP = 30, 18


class GuideScene(TabbedMenu):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        titles = [say("Controls"), *(title for title, _ in RULES)]
        super().__init__(scope, app, SceneId.GUIDE, say("Controls and rules"), titles)

    def draw_tab(self, canvas: Canvas, room: Rect) -> None:
        if self.tab:
            self._draw_rules(canvas, room, RULES[self.tab - 1][1])
        else:
            self._draw_controls(canvas, room)

    def _draw_controls(self, canvas: Canvas, room: Rect) -> None:
        pad = self.app.input.bindings.pad
        actions = [action for action in TITLES if action in pad or not self.app.input.using_pad]
        rows = int(room.height // canvas.kit.roomy(KEY_ROW))
        columns = list(room.grid(2, 1, 20))
        cells = [cell for column in columns for cell in column.grid(1, rows)]

        def draw_page(page: Canvas, numbers: range) -> None:
            for number, cell in zip(numbers, cells, strict=False):
                widgets.prompts(page, cell, [(actions[number], TITLES[actions[number]], None)], INK, Align.LEFT)

        self.paged(canvas, len(actions), len(cells), draw_page)

    def _draw_rules(self, canvas: Canvas, room: Rect, rules: Sequence[Phrase]) -> None:
        width, ruler = room.width - INDENT, canvas.child()
        pages: list[list[tuple[Phrase, float]]] = []
        y = math.inf
        for rule in rules:
            height = ruler.label(rule, Rect(0, 0, width, room.height), Style()).height
            if y + height > room.bottom:
                pages.append([])
                y = room.y + 6
            pages[-1].append((rule, y))
            y += height + PARAGRAPH_GAP
        ruler.close()

        def draw_page(page: Canvas, numbers: range) -> None:
            for rule, y in pages[numbers.start]:
                label = page.label(rule, Rect(room.x + INDENT, y, width, room.height), Style())
                page.stamp("models/ui/dot", room.x + 8, y + label.size * 0.7, 0.35, CINNABAR)

        self.paged(canvas, len(pages), 1, draw_page)
