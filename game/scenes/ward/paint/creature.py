"""Smudge, or whoever else must be kept safe."""

import math
from enum import Enum

from game.rules.ward.level import Creature
from game.scenes.ward.paint import ART
from game.ui.canvas import Canvas
from game.ui.geometry import Rect

MARGIN = 1.5  # a creature's pictures are squares this many times as tall as its body


class Mood(Enum):
    WATCHFUL = "watchful"
    SCARED = "scared"
    STUNG = "stung"
    DELIGHTED = "delighted"


class CreatureView:
    """Drawn about the origin of `canvas`."""

    def __init__(self, canvas: Canvas, creature: Creature) -> None:
        folder = f"{ART}creature/{creature.look}/" if creature.look else f"{ART}creature/"
        self._faces = {mood: canvas.kit.texture(folder + mood.value) for mood in Mood}
        self._feet = creature.half_height
        side = 2 * self._feet * MARGIN
        self._node = canvas.picture(self._faces[Mood.WATCHFUL], Rect.around(0, -self._feet, side, side))
        self.mood = Mood.WATCHFUL
        self.animate(0)

    def animate(self, time: float) -> None:
        """It squashes and sways about its feet."""
        shift = hop = sway = 0.0
        stretch = 0.014 * math.sin(time * 2.6)
        match self.mood:
            case Mood.SCARED:
                shift, stretch = 1.1 * math.sin(time * 58), -0.04
            case Mood.STUNG:
                sway, stretch = 3.5 * math.sin(time * 9), 0.03 * math.sin(time * 18)
            case Mood.DELIGHTED:
                bounce = abs(math.sin(time * 6.5))
                hop, sway, stretch = 6 * bounce, 3 * math.sin(time * 6.5), 0.07 * bounce - 0.05
        self._node.set_texture(self._faces[self.mood])
        self._node.set_pos_hpr_scale((shift, self._feet - hop, 0), (sway, 0, 0), (1 - stretch, 1 + stretch, 1))
