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
    """Where the row of prompts goes, but for its height on the screen, which is `DialogueBox.tools_y`."""
    return TOOLS if kit.text_scale == 1 else LARGE_TOOLS


def faint(kit: Kit) -> Colour:
    """For the lesser words on the band."""
    return SHELL if kit.high_contrast else MIST


class DialogueBox:
    """Its band and its speakers' names are kept from line to line, since drawing them costs more than a line does."""

    def __init__(self, canvas: Canvas) -> None:
        kit = self._kit = canvas.kit
        self._row = kit.roomy(NAME_ROW)
        self._foot = 0 if tools_box(kit) is TOOLS else self._row
        self._band, self._plates = canvas.child(), canvas.child()
        self._names: dict[str, Canvas] = {}
        self.text = canvas.label("", Rect(LEFT, 0, WIDTH, MOST_TEXT), Style(26))
        self._cloud = canvas.stamp("models/ui/cloud", 1170, kit.screen.bottom - 48 - self._foot, 0.9, GOLD)
        self.top = self.middle = self.tools_y = self._letters = 0.0

    def tell(self, words: Phrase, speaker: Person | None, colour: Colour = SHELL) -> None:
        """Start typing a line."""
        bottom, row, foot = self._kit.screen.bottom, self._row, self._foot
        self.text.set(words)
        self.text.set_colour(WHITE if self._kit.high_contrast else colour)
        text_top = round(bottom - 12 - foot - max(LEAST_TEXT, self.text.height))
        self.text.node.set_y(text_top)
        self.middle = text_top + 22
        self.tools_y = bottom - 8 - (foot + NAME_ROW) / 2 if foot else text_top - row - 8
        if (top := text_top - (row if speaker or not foot else 0) - 34) != self.top:
            self.top = top
            self._draw_band()
        if speaker and speaker.ref not in self._names:
            self._names[speaker.ref] = self._draw_name(speaker)
        for ref, name in self._names.items():
            widgets.set_visible(name.node, speaker is not None and ref == speaker.ref)
        self._plates.node.set_y(top)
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
        widgets.set_visible(self._cloud, waiting and not self.typing)
        self._cloud.set_x(1170 + 4 * math.sin(time * 3))

    def _draw_band(self) -> None:
        screen, plain = self._kit.screen, self._kit.high_contrast
        whole = Rect(screen.x, self.top - RAGGED + 8, screen.width, screen.bottom - self.top + 32)
        self._band.clear()
        self._band.picture("models/ui/box", whole, BLACK if plain else WHITE)
        if plain:
            self._band.fill(Rect(whole.x, self.top + 10, whole.width, whole.height), BLACK)

    def _draw_name(self, speaker: Person) -> Canvas:
        """Measured from the top of the band."""
        canvas, scale = self._plates.child(), self._kit.text_scale
        box = Rect(LEFT, 20, 300 * scale, self._row)
        if speaker.seal:
            widgets.seal(canvas, 90, 46, 60, speaker.seal)
        name = canvas.label(Phrase(speaker.title), box, Style(25, GOLD, middle=True))
        beside = Rect(box.x + name.width + 20, box.y + 3, min(1080, 580 * scale) - name.width, box.height)
        canvas.label(Phrase(speaker.office), beside, Style(16, faint(self._kit), middle=True))
        canvas.picture("models/ui/rule", Rect(LEFT - 2, box.bottom + 2, 572, 5), thinned(GOLD, 0.8))
        return canvas
