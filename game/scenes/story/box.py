"""The band of ink that holds a line, with the speaker's seal and a typewriter."""

import math
from collections.abc import Sequence

from game.rules.phrase import Phrase
from game.rules.story.schema import Person
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Style
from game.ui.palette import GOLD, MIST, SHELL, Colour, thinned

LEFT, WIDTH = 150, 960
LEAST_TEXT, MOST_TEXT = 70, 330  # the band grows with its text, and past this the text shrinks
RAGGED = 26  # of the band's picture, the part above solid ink
NAME_ROW = 34

Tool = tuple[str, Phrase, widgets.Press | None]


class Box:
    def __init__(
        self, canvas: Canvas, words: Phrase, speaker: Person | None, tools: Sequence[Tool], colour: Colour = SHELL
    ) -> None:
        screen, row = canvas.kit.screen, NAME_ROW * canvas.kit.text_scale
        band = canvas.child()
        self.text = canvas.label(words, Rect(LEFT, 0, WIDTH, MOST_TEXT), Style(26, colour))
        text_top = screen.bottom - 12 - max(LEAST_TEXT, self.text.height)
        self.text.node.set_y(text_top)
        self.top = text_top - row - 34
        self.middle = text_top + 22
        band.picture(
            "models/ui/box", Rect(screen.x, self.top - RAGGED + 8, screen.width, screen.bottom - self.top + 32)
        )
        if speaker:
            self._draw_name(canvas, speaker, Rect(LEFT, text_top - row - 14, 300, row))
        widgets.prompts(canvas, Rect(760, text_top - row - 8, 496, row), tools, MIST)
        self._cloud = canvas.stamp("models/ui/cloud", 1170, screen.bottom - 48, 0.9, GOLD)
        self._letters = 0.0
        self.update(0, 0, 1, waiting=False)

    @property
    def typing(self) -> bool:
        return self._letters < len(self.text.shown)

    def complete(self) -> None:
        self._letters = math.inf
        self.text.reveal(len(self.text.shown))

    def update(self, dt: float, time: float, letters_a_second: float, *, waiting: bool) -> None:
        """The cloud drifts while the line is `waiting` for a click."""
        if self.typing and not letters_a_second:
            self.complete()
        elif self.typing:
            self._letters += dt * letters_a_second
            self.text.reveal(int(self._letters))
        widgets.shown(self._cloud, waiting and not self.typing)
        self._cloud.set_x(1170 + 4 * math.sin(time * 3))

    def _draw_name(self, canvas: Canvas, speaker: Person, box: Rect) -> None:
        if speaker.seal:
            widgets.seal(canvas, 90, self.top + 46, 60, speaker.seal)
        name = canvas.label(Phrase(speaker.title), box, Style(25, GOLD, middle=True))
        beside = Rect(box.x + name.width + 20, box.y + 3, 580 - name.width, box.height)
        canvas.label(Phrase(speaker.office), beside, Style(16, MIST, middle=True))
        canvas.picture("models/ui/rule", Rect(LEFT - 2, box.bottom + 2, 572, 5), thinned(GOLD, 0.8))
