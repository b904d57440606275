"""What was buried in the Sealed Tomb, and what has been carried down since."""

from dataclasses import replace

import numpy as np

from build.pixels.grid import grid
from build.pixels.lapis import LAPIS, WHITE_JADE
from build.pixels.surface import CLOUD, KEY_FRET, lotus
from build.props import paints as p
from build.props.devices import afloat
from build.props.model import Model, Part, still, turning, wave
from build.props.shapes import ball, box, cloth, disc, drum, lathe

TERRACOTTA = p.Paint("#34303c #585054 #7c726e #9c9084 #b8ae9c", 2.6)
PALE_JADE = p.Paint(WHITE_JADE, 2.8, mottle=0.25)
BLUE = p.Paint(LAPIS, 3)
YELLOW_SILK = p.Paint("#a87828 #d0a034 #ecc850 #f8e484", 2, mottle=0.2)
LINEN = replace(p.PAPER, base=3)
MOONSHINE = p.Paint("#88c8d8 #b8ecec #e8fff4", 1.4, edges=0, glows=True)
FACE = grid("........ .##..##. ........ .##..##. ........ ..####.. .#....#. ........") == "#"


def pearl() -> Model:
    """Set in a gilt star, whose points show even in the dark. Opened, it shines."""
    gilt = replace(p.GOLD, base=0, glows=True)
    setting = disc(0.44, gilt, 4).at(y=0.012) + disc(0.44, gilt, 4).turned("y", 45).at(y=0.014)
    setting += drum(0.27, 0.05, p.GOLD, p.INK) + ball(0.16, replace(PALE_JADE, base=1.4), 1, 8).at(y=0.14)
    shine = ball(0.2, MOONSHINE, 1, 8) + disc(0.27, p.GHOST_LIGHT, 8).at(y=-0.08)
    swell = [(0, (0.01, 0.01, 0.01)), (0.15, (1.2, 1.2, 1.2)), (0.25, (1, 1, 1))]
    return Model([Part("Setting", setting), Part("Shine", shine, (0, 0.14, 0), {"scale": swell})], "open")


def soldier() -> Model:
    clay, armour = TERRACOTTA, replace(p.JADE, base=0.8).inlaid(p.dots(3, 3, 1), p.GOLD)
    body = box((0.6, 0.1, 0.5), BLUE) + box((0.14, 0.34, 0.18), clay).paired(0.11).at(y=0.1)
    body += box((0.54, 0.36, 0.36), clay, taper=0.76).at(y=0.4) + box((0.38, 0.42, 0.26), armour, taper=1.15).at(y=0.72)
    body += box((0.13, 0.34, 0.2), armour).paired(0.28).at(y=0.8) + box((0.56, 0.12, 0.12), clay).at(0, 0.78, 0.18)
    body += drum(0.16, 0.07, p.LACQUER, sides=6).at(y=1.12)
    hair = replace(clay, base=0.4)
    head = box((0.27, 0.28, 0.25), clay, replace(clay, base=3.4).inlaid(p.centred(FACE), hair), hair)
    head += ball(0.08, hair, sides=4).at(0.05, 0.33)
    spear = box((0.035, 1.6, 0.035), p.WOOD) + box((0.1, 0.24, 0.03), p.GOLD, taper=0.1).at(y=1.6)
    return still(body + head.turned("x", -14).at(0, 1.17, 0.02) + spear.at(0.3, 0.1, 0.24))


def washing() -> Model:
    """Socks, on a line whose poles stand in the urns on the next tile to each side."""
    darned = YELLOW_SILK.inlaid(p.band(np.ones((2, 1), bool), 0.1), p.LACQUER)
    sock = cloth(0.11, 0.36, darned) + cloth(0.11, 0.11, YELLOW_SILK.inlaid(p.dots(2, 2, 1), LINEN)).at(
        0.07, -0.29, 0.005
    )
    socks = sock.paired(0.11) + sock.paired(0.33) + sock.paired(0.55)
    sway = turning("x", *((time, angle - 14) for time, angle in wave(3.6, 7)))
    line = box((0.04, 1.3, 0.04), p.WOOD).paired(1) + box((2, 0.02, 0.02), LINEN).at(y=1.24)
    return Model([Part("Line", line), Part("Socks", socks.at(-0.03), (0, 1.24, 0), {"rotation": sway})], "idle")


def hamper() -> Model:
    wicker = replace(p.WOOD, base=4).carved(p.dots(4, 3))
    basket = box((0.8, 0.66, 0.8), wicker, top=LINEN, taper=1.12)
    folded = box((0.5, 0.1, 0.4), YELLOW_SILK)
    basket += folded.turned("y", 12).at(-0.1, 0.66, -0.1) + folded.turned("y", -14).at(0.04, 0.76, -0.06)
    return still(basket + cloth(0.3, 0.36, LINEN.inlaid(p.writing("勿", 9), p.INK)).at(0.1, 0.64, 0.46))


def altar() -> Model:
    foot = box((0.8, 0.42, 0.5), PALE_JADE, PALE_JADE.carved(p.band(CLOUD)))
    slab = box((1.1, 0.1, 0.66), PALE_JADE) + box((0.56, 0.02, 0.44), p.LACQUER.inlaid(p.border(0), p.GOLD)).at(y=0.1)
    return still(foot + slab.at(y=0.42))


def supper() -> Model:
    glaze = replace(YELLOW_SILK, base=0.6, glows=True).inlaid(p.dots(4, 4), BLUE)
    bowl = lathe([(0.2, 0.1), (0.23, 0.13), (0.18, -0.02), (0.09, -0.08)], glaze) + disc(0.21, p.GOLD, 8).at(y=0.1)
    return afloat((bowl + ball(0.07, LINEN, 0.8).at(0, 0.12, 0.09).around(3)).turned("x", 35))


def coffin() -> Model:
    """Whoever is drawn on its tile lies on the lid."""
    side = BLUE.inlaid(p.band(CLOUD), p.GOLD).inlaid(p.border(0), p.GOLD)
    stone = box((2.1, 0.14, 0.96), PALE_JADE.carved(p.band(KEY_FRET)), top=PALE_JADE)
    stone += box((1.9, 0.34, 0.74), side).at(y=0.14)
    stone += box((2.04, 0.08, 0.86), PALE_JADE, top=PALE_JADE.carved(p.round_motif(lotus))).at(y=0.48)
    return still(stone + box((0.1, 0.06, 0.22), p.LACQUER, taper=0.8).paired(0.08).at(0.5, 0, 0.68))


def coffin_end() -> Model:
    """Stands on each side of the coffin, which is too long for one tile."""
    slab = box((0.22, 0.72, 0.9), PALE_JADE.carved(p.band(CLOUD)), top=PALE_JADE)
    return still(slab + ball(0.08, p.GOLD).at(0, 0.78, 0.36) + ball(0.08, p.GOLD).at(0, 0.78, -0.36))


PROPS = (pearl, soldier, washing, hamper, altar, supper, coffin, coffin_end)
