"""What stands, floats and falls in the Drowned Archive."""

from dataclasses import replace

import numpy as np

from build.pixels.river_brick import WAVE
from build.pixels.surface import MOSS, Mask
from build.props import paints as p
from build.props.model import Model, Part, rising, still, turning, wave
from build.props.shapes import Shape, ball, box, disc, drum, lathe

# Water glows faintly, far below the bloom, so that a fall in an unlit arch can still be seen.
WATER = p.Paint("#0c2c3c #123c4c #184c5c #20606c #307880", 1.8, mottle=0.8, stretch=0.08, edges=0, glows=True)
FOAM = p.Paint("#3c747c #548c90 #70a4a4", 1.2, mottle=0.7, edges=0, glows=True)
VERDIGRIS = p.Paint(p.PATINA, 1.6)
SODDEN = p.Paint("#1c2428 #2c3434 #3e4640 #545a4c #6c7058", 2.2, mottle=0.5, stretch=5, stain=MOSS)
DAMP_PAPER = replace(p.PAPER, base=2.4, mottle=0.5)
STREAK_GAP = 0.62


def cascade() -> Model:
    """A sheet of water from a bronze gutter. Opened, it runs dry."""
    gutter = box((0.96, 0.24, 0.5), VERDIGRIS, VERDIGRIS.inlaid(p.band(WAVE), p.GOLD), WATER).at(y=1.86)
    gutter += box((0.05, 0.9, 0.05), p.BRONZE).paired(0.42).at(y=2.1)
    drain = box((0.86, 0.02, 0.6), VERDIGRIS, top=VERDIGRIS.inlaid(p.dots(3, 1, 1), p.INK))
    streaks = Shape()
    for x, lag in ((-0.33, 0.1), (-0.18, 0.7), (-0.02, 0.35), (0.15, 0.9), (0.31, 0.5)):
        for step in range(3):
            streaks += box((0.035, 0.26, 0.42), FOAM).at(x, (step + lag) * STREAK_GAP - 0.2)
    foam = ball(0.2, FOAM, 0.8, 4).paired(0.3).at(z=0.2) + ball(0.24, FOAM, 0.7, 6).at(z=0.22)
    dry = {"scale": [(0, (1, 1, 1)), (0.5, (0.25, 1, 0.25)), (0.7, (0.001, 1, 0.001))]}
    fall = {"translation": rising((0, 0, 0), (0, 0), (0.24, -STREAK_GAP))}
    churn = {"translation": rising((0, 0, 0), (0, 0), (0.12, 0.04), (0.24, 0))}
    parts = [
        Part("Gutter", gutter + drain),
        Part("Sheet", box((0.84, 1.86, 0.38), WATER, taper=0.94), keys=dry),
        Part("Streaks", streaks, keys=dry, idle=fall),
        Part("Foam", foam, keys=dry, idle=churn),
    ]
    return Model(parts, "open")


def _post(height: int, width: int) -> Mask:
    """The ends of the letters in each pigeonhole, which are never equally full."""
    y, x = np.indices((height, width))
    fill = np.random.default_rng(6).integers(2, 9, (height // 9 + 1, width // 9 + 1))[y // 9, x // 9]
    return np.asarray((x % 9 > 1) & (x % 9 < 8) & (8 - y % 9 < fill) & (y % 9 > 1) & (y % 2 == 0))


def _holes(height: int, width: int) -> Mask:
    y, x = np.indices((height, width))
    return np.asarray((x % 9 > 0) & (y % 9 > 0))


def rack() -> Model:
    """Pigeonholes, stuffed and swollen. Opened, it sinks."""
    front = replace(SODDEN, base=3).inlaid(_holes, p.INK).inlaid(_post, DAMP_PAPER)
    case = box((0.88, 1.44, 0.44), SODDEN, front).at(y=0.16) + box((0.07, 1.62, 0.5), SODDEN).paired(0.45)
    case += box((1, 0.07, 0.54), VERDIGRIS, top=SODDEN).at(y=1.6)
    for x, y, angle in ((-0.28, 1.08, 14), (0.27, 0.78, -20), (0.02, 0.5, 8)):
        case += box((0.18, 0.04, 0.24), DAMP_PAPER).turned("x", 24).turned("y", angle).at(x, y, 0.28)
    case += box((0.34, 0.12, 0.26), DAMP_PAPER.inlaid(p.dots(11, 1, 1), p.LACQUER)).turned("y", 15).at(-0.18, 1.67)
    sink = rising((0, 0, -0.2), (0, 0), (0.15, 0.03), (0.9, -1.82))
    return Model([Part("Case", case, (0, 0, -0.2), {"translation": sink})], "open")


def letters() -> Model:
    """Post adrift among lily pads."""
    envelope = box((0.2, 0.012, 0.34), DAMP_PAPER, top=DAMP_PAPER.inlaid(p.centred(np.ones((7, 2), bool)), p.LACQUER))
    drift = Shape()
    for x, z, angle in ((-0.24, -0.2, 25), (0.1, 0.26, -50), (-0.3, 0.24, 80)):
        drift += envelope.turned("y", angle).at(x, 0, z)
    pad = p.Paint(MOSS, 2.8).inlaid(p.centred(np.eye(5, dtype=bool)), p.Paint(MOSS, 1))
    drift += disc(0.2, pad, 8).at(0.26, 0.015, -0.2) + disc(0.12, pad, 8).at(0.42, 0.01, 0.12)
    petals = p.Paint("#8c4868 #b86c88 #dc9cac #f0ccd0", 2)
    drift += (lathe([(0.1, 0.1), (0.04, 0)], petals, 6) + drum(0.06, 0.09, petals, p.GOLD, 6)).at(0.24, 0.02, -0.2)
    return Model([Part("Drift", drift, (0, 0.02, 0), {"rotation": turning("y", *wave(7, 12))})], "idle")


def bale() -> Model:
    """A year of unanswered post, corded, and tall enough to shade a lamp."""
    leaves = DAMP_PAPER.inlaid(p.dots(1, 3, 1), replace(p.PAPER, base=0.2)).inlaid(p.dots(15, 1, 2), p.LACQUER)
    lid = DAMP_PAPER.inlaid(p.writing("奏", 15), p.INK).inlaid(p.border(1), p.LACQUER)
    stack = box((0.92, 0.14, 0.92), SODDEN)
    for index, angle in enumerate((0, 5, -4)):
        stack += box((0.86, 0.4, 0.86), leaves, top=lid).turned("y", angle).at(y=0.14 + 0.4 * index)
    return still(stack)


PROPS = (cascade, rack, letters, bale)
