"""The band of ink that holds a line, with the speaker's seal and a typewriter."""

import math

from game.rules.phrase import Phrase
from game.rules.story.schema import Person
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.kit import Kit
from game.ui.label import Style
from game.ui.palette import BLACK, GOLD, MIST, SHELL, WHITE, Colour, thinned

LEFT, WIDTH = 150, 960
LEAST_TEXT, MOST_TEXT = 70, 330  # the band grows with its text, and past this the text shrinks
RAGGED = 26  # of the band's picture, the part above solid ink
NAME_ROW = 34
TOOLS = Rect(760, 0, 496, NAME_ROW)  # beside the name
LARGE_TOOLS = Rect(LEFT, 0, 1106, NAME_ROW)  # on a row of their own at the foot, when they would not fit there


def tools_box(kit: Kit) -> Rect:
    """Where the row of prompts goes, but for its height on the screen, which is `Box.tools_y`."""
    return TOOLS if kit.text_scale == 1 else LARGE_TOOLS


def faint(kit: Kit) -> Colour:
    """For the lesser words on the band."""
    return SHELL if kit.high_contrast else MIST


class Box:
    def __init__(self, canvas: Canvas, words: Phrase, speaker: Person | None, colour: Colour = SHELL) -> None:
        kit = canvas.kit
        screen, row, foot = kit.screen, kit.roomy(NAME_ROW), 0 if tools_box(kit) is TOOLS else kit.roomy(NAME_ROW)
        band = canvas.child()
        self.text = canvas.label(
            words, Rect(LEFT, 0, WIDTH, MOST_TEXT), Style(26, WHITE if kit.high_contrast else colour)
        )
        text_top = screen.bottom - 12 - foot - max(LEAST_TEXT, self.text.height)
        self.text.node.set_y(text_top)
        self.top = text_top - (row if speaker or not foot else 0) - 34
        self.middle = text_top + 22
        self.tools_y = screen.bottom - 8 - (foot + NAME_ROW) / 2 if foot else text_top - row - 8
        whole = Rect(screen.x, self.top - RAGGED + 8, screen.width, screen.bottom - self.top + 32)
        band.picture("models/ui/box", whole, BLACK if kit.high_contrast else WHITE)
        if kit.high_contrast:
            band.fill(Rect(whole.x, self.top + 10, whole.width, whole.height), BLACK)
        if speaker:
            self._draw_name(canvas, speaker, Rect(LEFT, text_top - row - 14, 300 * kit.text_scale, row))
        self._cloud = canvas.stamp("models/ui/cloud", 1170, screen.bottom - 48 - foot, 0.9, GOLD)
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
        beside = Rect(
            box.x + name.width + 20, box.y + 3, min(1080, 580 * canvas.kit.text_scale) - name.width, box.height
        )
        canvas.label(Phrase(speaker.office), beside, Style(16, faint(canvas.kit), middle=True))
        canvas.picture("models/ui/rule", Rect(LEFT - 2, box.bottom + 2, 572, 5), thinned(GOLD, 0.8))
