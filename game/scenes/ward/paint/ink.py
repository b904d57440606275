"""The player's stroke, as wet brushwork."""

import numpy as np
from numpy.typing import ArrayLike

from game.rules.ward.level import STROKE_RADIUS
from game.scenes.ward.paint import ART
from game.scenes.ward.paint.ribbons import Line, repeating, ribbon
from game.scenes.ward.paint.scatter import scatter
from game.ui.canvas import Canvas

SPREAD = STROKE_RADIUS * 2.55  # half the strip's width: the black core is about half of it, and the rest is bleed
STEP = 6  # between samples: a software rasteriser pays for each triangle
CORNER = 0.7  # a turn whose cosine is less than this gets a blot, where the ribbon would pinch
DRIP_EVERY = 9  # samples
DRIP_RUN = 110  # a drip has its full length once the brush is this far past it


class WetStroke:
    """Move `canvas.node` to move the whole stroke."""

    def __init__(self, parent: Canvas) -> None:
        canvas = self.canvas = parent.child()
        self._spatter, self._blots = canvas.mesh(ART + "spatter"), canvas.mesh(ART + "blot")
        self._drips = canvas.mesh(ART + "drip")
        self._body, self._gloss = repeating(canvas, "wet"), repeating(canvas, "gloss")
        self._gloss.node.set_pos(-1, -2.2, 0)

    def set(self, points: ArrayLike) -> None:
        line = Line(points, STEP)
        along, normals = line.along, line.normals()
        # The brush lands hard, then presses and lifts as a hand would.
        press = 1 + 0.16 * np.sin(along / 47 + 2.6) + 0.08 * np.sin(along / 19) + 0.3 * np.exp(-along / 24)
        ribbon(self._body, line, -SPREAD * press, SPREAD * press, run=620)
        ribbon(self._gloss, Line(points, 2 * STEP), -3, 3)
        bends = np.flatnonzero((normals[2:] * normals[:-2]).sum(1) < CORNER) + 1
        blots = np.r_[0, bends, len(along) - 1]
        self._blots.set_sprites(line.points[blots], np.outer(press[blots] * SPREAD * 1.85, (1, 1)))
        self._spatter.set_sprites(line.points[0] - (12, 8), (52, 52))
        spots = np.arange(DRIP_EVERY, len(along), DRIP_EVERY)
        spots = spots[(np.abs(normals[spots, 1]) > 0.75) & (scatter(spots + 5) < 0.6)]
        lengths = (14 + 26 * scatter(spots + 1)) * np.minimum(1, (line.length - along[spots]) / DRIP_RUN)
        sizes = np.column_stack([np.full(len(spots), 10), lengths])
        self._drips.set_sprites(line.points[spots] + sizes * (0, 0.5), sizes)

    def dry(self, share: float) -> None:
        """Drips would point sideways on a stroke that tumbles, so they fade as it turns."""
        for mesh in (self._drips, self._spatter):
            mesh.node.set_alpha_scale(1 - share)
