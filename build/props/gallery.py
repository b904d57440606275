"""The glass, stone and gilt of the Gallery of Hands."""

from dataclasses import replace

import numpy as np

from build.pixels.grid import grid
from build.pixels.marble import PALE, PLUM
from build.pixels.surface import CLOUD, KEY_FRET, Field, Mask
from build.props import paints as p
from build.props.furniture import desk_of
from build.props.model import Model, Part, still
from build.props.shapes import Shape, ball, box, cloth, drum, flat

MARBLE = p.Paint(PALE, 5.4)
EBONY = p.Paint(PLUM, 1.8, stretch=0.2)
PANE = p.Paint("#28304c #384468 #4c5c84 #687ca0", 1.2, mottle=0.3, edges=0, glows=True)
CRYSTAL = p.Paint("#382c68 #4c3c84 #64549c #8070b0", 1.3, mottle=0.4, stretch=0.3, glows=True)
APPRENTICE = grid("""
    ..........f.
    ....hh...ff.
    ..hhhhhh.ff.
    .hhhhhhhh.h.
    .hhsssshh.h.
    .hssssssh.s.
    ..ssssss.rr.
    ...rrrr.rr..
    ..rrrrrrr...
    .rrrrrrr....
    .srrrrrr....
    ..rrrrrr....
    ..rrrrrr....
    .rrrrrrrr...
    ..hh..hh....
""")
REFLECTED = {"h": "#181828", "s": "#9c8480", "r": "#2c6060", "f": "#fcb050"}


def _sheen(height: int, width: int) -> Mask:
    return np.isin(np.indices((height, width)).sum(0), (9, 10, 11, 14, 48, 51, 52))


def _standing(pane: p.Paint) -> Model:
    frame = box((0.08, 1.7, 0.1), EBONY).paired(0.38) + box((0.14, 0.14, 0.4), MARBLE, taper=0.7).paired(0.38)
    frame += box((0.7, 1.42, 0.05), p.GOLD).at(y=0.2) + cloth(0.6, 1.32, pane).at(0, 1.57, 0.03)
    frame += box((0.96, 0.26, 0.1), EBONY, EBONY.inlaid(p.centred(CLOUD), p.GOLD), p.GOLD, 0.8).at(y=1.62)
    return still(frame.turned("x", -8).at(z=-0.16))


def glass() -> Model:
    """A dressing mirror with a small torchbearer in it."""
    pane = PANE.inlaid(_sheen, replace(PANE, base=3))
    for letter, colour in REFLECTED.items():
        pane = pane.inlaid(
            p.centred(np.repeat(letter == APPRENTICE, (1,) * 3 + (2,) * 10 + (1,) * 2, 0)), p.Paint(colour, 0)
        )
    return _standing(pane)


def empty_glass() -> Model:
    return _standing(PANE.inlaid(_sheen, replace(PANE, base=3)))


def stele() -> Model:
    """An emperor's best line, cut in stone."""
    face = replace(EBONY, base=2.4, stretch=1).inlaid(p.writing("永春", 17), p.GOLD).inlaid(p.border(0), MARBLE)
    foot = box((0.9, 0.26, 0.5), MARBLE.carved(p.band(KEY_FRET)), top=MARBLE, taper=0.9)
    crown = box((0.82, 0.26, 0.26), MARBLE, MARBLE.carved(p.centred(CLOUD)), taper=0.7).at(y=1.5)
    return still(foot + box((0.72, 1.24, 0.18), MARBLE, face).at(y=0.26) + crown)


def gilt_desk() -> Model:
    return desk_of(replace(p.GOLD, base=1.8), p.GOLD.inlaid(p.border(1), p.LACQUER))


def _unfold(points: Field) -> Field:
    """Each petal falls outward from the heart, until it can be walked on."""
    out = points * (1, 0, 1)
    radius, height = np.linalg.norm(out, axis=1, keepdims=True), points[:, 1:2]
    return np.asarray(out / np.maximum(radius, 1e-6) * (height * 0.6 - radius * 0.45) - height * (0, 0.88, 0))


def lotus() -> Model:
    """A glass bud as tall as a moonbeam."""
    foot, left, right, tip = (0, 0.04, 0.1), (-0.2, 0.45, 0.3), (0.2, 0.45, 0.3), (0, 1.05, 0.03)
    ridge = (0, 0.48, 0.37)
    petal = Shape()
    for corners, base in (
        ((foot, right, ridge), 0.4),
        ((foot, ridge, left), 0.8),
        ((ridge, right, tip), 1.3),
        ((left, ridge, tip), 2.2),
    ):
        petal += flat(corners, replace(CRYSTAL, base=base)) + flat(corners[::-1], replace(CRYSTAL, base=base + 0.8))
    bed = drum(0.42, 0.03, p.GOLD, p.JADE, 12) + ball(0.11, p.EMBER, 0.9).at(y=0.1)
    opening = {"weights": [(0, (0,)), (0.2, (0.1,)), (0.7, (0.9,)), (0.9, (1,))]}
    return Model([Part("Bed", bed), Part("Petals", petal.around(6), keys=opening, shape_key=_unfold)], "open")


PROPS = (glass, empty_glass, stele, gilt_desk, lotus)
