"""What is written on the floor's own things, and moves with them: the prompt, Smudge's barks, his trail, a click."""

from itertools import pairwise
from math import atan2, degrees, dist, sin
from typing import TYPE_CHECKING

import numpy as np
from panda3d.core import NodePath

from game.rules.dungeon import using
from game.rules.dungeon.events import Barked, Hinted, Sniffed
from game.rules.dungeon.layout import BEAM_HEIGHT, Point, centre
from game.rules.dungeon.plan import Piece
from game.rules.dungeon.things import Mirror
from game.rules.phrase import Phrase, say
from game.scenes.floor.controls import Controls, height_of
from game.scenes.floor.fading import Fading
from game.scenes.floor.view import DungeonView
from game.scenes.scope import SceneScope
from game.ui import widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style, line_at
from game.ui.palette import AMBER, INK, PAPER, SHELL, thinned

if TYPE_CHECKING:
    from game.scenes.app import App

TRAIL_TIME, TRAIL_GAP, TRAIL_PRINTS = 9.0, 0.55, 60  # seconds, metres, most prints
ABOVE_HEAD, BEARING_GAP = 2.3, 0.75  # metres


def _arrow(canvas: Canvas) -> NodePath:
    """On a blot of ink, so that it shows against a beam."""
    arrow = canvas.child()
    arrow.stamp("models/ui/dot", 0, 0, 0.9, thinned(INK, 0.8))
    arrow.stamp("models/ui/arrow", 1, 0, 0.55, AMBER)
    return arrow.node


class Markers:
    def __init__(self, scope: SceneScope, canvas: Canvas, app: "App", view: DungeonView, controls: Controls) -> None:
        self._app, self._view, self._controls = app, view, controls
        self._prints = canvas.mesh("models/ui/dot")
        self._prints.node.set_color_scale(AMBER)
        self._bearings = [_arrow(canvas), _arrow(canvas)]
        self._trail: list[Point] = []
        self._trail_age = 0.0
        self._ring, self._voice, self._prompt = Fading(canvas.child()), Fading(canvas.child()), canvas.child()
        self._ring_at: Point = (0.0, 0.0)
        self._offer: tuple[Phrase, str] | None = None
        scope.listen(Sniffed, lambda _: self._speak(say("sniff, sniff"), 17))
        scope.listen(Barked, lambda _: self._speak(say("Wuf!"), 24))
        scope.listen(Hinted, self._lay_trail)
        scope.defer(controls.clicked.connect(self._mark_click))

    def update(self, dt: float) -> None:
        view = self._view
        self._show_prompt()
        self._show_trail(dt)
        self._ring.update(dt)
        self._ring.canvas.node.set_pos(*view.on_screen(self._ring_at, 0), 0)
        self._voice.update(dt)
        if view.dog:
            self._voice.canvas.node.set_pos(*view.on_screen(view.dog.at, 1.4), 0)

    def _show_prompt(self) -> None:
        visit, view = self._view.visit, self._view
        focus = using.focus(visit)
        piece = self._controls.hovered or focus
        words = using.prompt(visit, piece) if piece else None
        offer = (words, self._app.input.caption(Action.CONFIRM) if piece is focus else "") if words else None
        self._show_bearings(piece)
        if offer != self._offer:
            self._offer = offer
            self._prompt.clear()
            if offer:
                self._draw_prompt(*offer)
        if piece:
            x, y = view.on_screen(centre(visit.cell(piece)), height_of(piece) + 0.3)
            if piece is focus:  # never over the player's face
                y = min(y, view.on_screen(view.hero.at, ABOVE_HEAD)[1])
            self._prompt.node.set_pos(round(x), round(y) - 18, 0)

    def _show_bearings(self, piece: Piece | None) -> None:
        """Arrows show the sides that a mirror faces, since the player often stands in front of it."""
        visit, view = self._view.visit, self._view
        across, down = visit.facing(piece).value if piece and isinstance(piece.thing, Mirror) else (0, 0)
        for arrow, (dx, dy) in zip(self._bearings, ((across, 0), (0, down)), strict=True):
            widgets.set_visible(arrow, bool(dx or dy))
            if piece and (dx or dy):
                x, y = centre(visit.cell(piece))
                arrow.set_pos(*view.on_screen((x + dx * BEARING_GAP, y + dy * BEARING_GAP), BEAM_HEIGHT), 0)
                arrow.set_h(degrees(atan2(dy, dx)))

    def _draw_prompt(self, words: Phrase, key: str) -> None:
        under, over = self._prompt.child(), self._prompt.child()
        if key:
            width = widgets.prompt(over, 0, 0, key, words, colour=SHELL) - 8
        else:
            label = over.label(words, line_at(0, 0), Style(17, SHELL))
            label.node.set_y(-label.height / 2)
            width = label.width
        over.node.set_x(-round(width / 2))
        widgets.plate(under, Rect.around(0, 0, width + 30, 18 + 23 * self._app.kit.text_scale), 0.85)

    def _speak(self, words: Phrase, size: float) -> None:
        style = Style(size, PAPER, Align.CENTRE, shadow=True)
        self._voice.begin(0.85).label(words, line_at(0, -size, Align.CENTRE), style).node.set_h(-6)

    def _mark_click(self, point: Point) -> None:
        self._ring_at = point
        self._ring.begin(0.7).picture("models/ui/ring", Rect.around(0, 0, 46, 32), thinned(PAPER, 0.8))

    def _lay_trail(self, hint: Hinted) -> None:
        self._trail, self._trail_age = [], 0.0
        for start, end in pairwise(hint.trail):
            steps = max(1, round(dist(start, end) / TRAIL_GAP))
            self._trail += [(x, y) for x, y in np.linspace(start, end, steps + 1)[1:].tolist()]
        del self._trail[TRAIL_PRINTS:]
        self._prints.node.hide()

    def _show_trail(self, dt: float) -> None:
        """The prints appear one after another, and a ripple keeps running along them toward the goal."""
        self._trail_age = age = self._trail_age + dt
        widgets.set_visible(self._prints.node, bool(self._trail) and age < TRAIL_TIME)
        if self._prints.node.is_hidden():
            return
        count = len(self._trail)
        spots = np.array([self._view.on_screen(point, 0) for point in self._trail])
        glows = [min(1, age * 14 - n, TRAIL_TIME - age) * (0.65 + 0.3 * sin(age * 6 - n * 0.8)) for n in range(count)]
        self._prints.set_sprites(spots, (15, 11), opacity=np.maximum(glows, 0))
