"""What is burnt, poured and cast in the Bronze Foundry."""

from dataclasses import replace

import numpy as np

from build.pixels.firebrick import BRICK, IRON
from build.pixels.surface import KEY_FRET, Mask
from build.props import paints as p
from build.props.devices import COALS, afloat
from build.props.model import Model, Part, still
from build.props.shapes import ball, box, disc, drum, flat, lathe, medal

BLACK_IRON = p.Paint(IRON, 2.6)
BRIGHT_BRONZE = replace(p.BRONZE, base=3.8, stain="")
MOLTEN = p.Paint("#8c2418 #c8482c #e87830 #f8a848", 1.5, mottle=0.7, stretch=3, edges=-1, glows=True)
CLAY = p.Paint("#4c3a3c #705850 #94786a #b09680", 2)
WAX = p.Paint("#8c6430 #b48c44 #d0ac60 #e8cc88", 2, mottle=0.5, stretch=0.15)
GONE = (0.001, 0.001, 0.001)


def _mortar(height: int, width: int) -> Mask:
    y, x = np.indices((height, width))
    return np.asarray((y % 5 == 0) | ((x + y // 5 * 4) % 9 == 0))


BRICKWORK = p.Paint(BRICK, 5.5, mottle=0.6).inlaid(_mortar, p.Paint(BRICK, 1.6))


def crucible() -> Model:
    """A pot under a burning-glass, with its mould on the tile in front. Opened, it pours."""
    pot = lathe([(0.24, 0.64), (0.3, 0.72), (0.37, 0.5), (0.26, 0.22)], CLAY.inlaid(p.band(KEY_FRET, 0.5), p.GOLD))
    pot += box((0.72, 0.24, 0.72), BRICKWORK, taper=0.9) + disc(0.26, COALS, 8).at(y=0.65)
    pot += box((0.05, 1.2, 0.05), BRIGHT_BRONZE).paired(0.27).at(z=-0.32)
    pot += medal(0.25, 0.05, p.GOLD, p.GOLD, p.GOLD).at(0, 1.2, -0.32)
    glass = disc(0.19, replace(p.GHOST_LIGHT, base=0.4), 8).turned("x", 90).at(z=0.03)
    pot += (glass + glass.turned("y", 180)).at(0, 1.2, -0.32)
    spout = box((0.18, 0.05, 0.62), CLAY, top=p.INK.inlaid(p.border(0), CLAY)).turned("x", 60).at(0, 0.32, 0.46)
    bed = box((0.8, 0.03, 0.8), CLAY, top=COALS.inlaid(p.border(0), CLAY).inlaid(p.border(1), CLAY)).at(z=1)
    stream = box((0.1, 0.07, 0.62), MOLTEN).turned("x", 60).at(0, -0.33, 0.46) + disc(0.25, MOLTEN, 8).at(y=0.02)
    pour = Part("Stream", stream, (0, 0.65, 0), {"scale": [(0, GONE), (0.4, (1, 1, 1))]})
    return Model([Part("Pot", pot + spout + bed), pour], "open")


def ingot() -> Model:
    """Still hot at the heart, and tall enough to shade a fire."""
    face = BRIGHT_BRONZE.carved(p.border(2)).carved(p.writing("銅", 16))
    return still(box((0.94, 0.14, 0.94), MOLTEN) + box((0.88, 0.86, 0.88), face, taper=0.86).at(y=0.14))


def ingots() -> Model:
    bar = box((0.22, 0.13, 0.72), BRIGHT_BRONZE, taper=0.82)
    layer = bar + bar.paired(0.25)
    return still(layer + layer.turned("y", 90).at(y=0.13) + bar.paired(0.14).turned("y", 6).at(y=0.26))


def wax() -> Model:
    """Opened, it melts."""
    lump = box((0.98, 1.7, 0.6), WAX, WAX.inlaid(p.writing("蠟", 18), p.LACQUER), taper=0.9)
    for x, drop in ((-0.36, 0.7), (-0.1, 0.3), (0.2, 0.4), (0.38, 0.9)):
        lump += ball(0.08, replace(WAX, base=3), drop / 0.16, 4).at(x, 1.72 - drop / 2, 0.27)
    melt = [(0, (1, 1, 1)), (0.6, (1.05, 0.6, 1.2)), (1.3, (1, 0.02, 1.4)), (1.6, GONE)]
    return Model([Part("Lump", lump, keys={"scale": melt})], "open")


def _fire_door(height: int, width: int) -> Mask:
    y, x = np.indices((height, width))
    return np.asarray((x % 4 == 0) | (y == height // 2))


def kiln() -> Model:
    body = box((0.98, 1.05, 0.8), BRICKWORK, taper=0.92) + box((0.86, 0.4, 0.7), BRICKWORK, taper=0.45).at(y=1.05)
    body += drum(0.17, 0.75, BLACK_IRON, p.INK).at(y=1.4) + box((0.98, 0.08, 0.82), BRIGHT_BRONZE).at(y=1)
    mouth = box((0.54, 0.5, 0.06), MOLTEN.inlaid(_fire_door, p.INK)).at(0, 0.2, 0.38)
    return still((body + mouth + box((0.66, 0.2, 0.2), BLACK_IRON).at(z=0.44)).at(z=-0.1))


def runnel() -> Model:
    """Molten bronze, under a grating that can be walked on."""
    bars = MOLTEN.inlaid(p.dots(8, 1, 2), p.INK)
    return still(box((1, 0.012, 0.44), BLACK_IRON) + box((1, 0.02, 0.28), bars))


def charcoal() -> Model:
    wicker = replace(p.WOOD, base=3.6).carved(p.dots(3, 3))
    basket = lathe([(0.3, 0.42), (0.36, 0.48), (0.27, 0)], wicker) + ball(0.31, replace(COALS, base=1.8), 0.7).at(
        y=0.44
    )
    lump = box((0.14, 0.1, 0.2), replace(COALS, base=2), taper=0.7)
    return still(basket + lump.at(0.34, 0, 0.3).turned("y", 10) + lump.at(0.2, 0, 0.4).turned("y", -60))


def bell() -> Model:
    outline = [(0, 1.2), (0.27, 1.18), (0.33, 1.04), (0.34, 0.36), (0.47, 0.1)]
    skin = p.Paint("#283440 #3c545c #547478 #78989c", 2, mottle=0.1).carved(p.dots(15, 1, 1))
    skin = skin.inlaid(p.band(KEY_FRET, 0.85), p.GOLD).inlaid(p.band(np.ones((2, 1), bool), 0.32), p.GOLD)
    loop = box((0.07, 0.2, 0.08), p.BRONZE).paired(0.09) + box((0.26, 0.07, 0.08), p.GOLD).at(y=0.17)
    return still(lathe(outline, skin, 12) + loop.at(y=1.2) + box((0.14, 0.1, 0.96), p.WOOD).paired(0.26))


def anvil() -> Model:
    iron = box((0.36, 0.14, 0.24), BLACK_IRON, taper=0.6) + box((0.56, 0.13, 0.26), BLACK_IRON).at(y=0.12)
    iron += box((0.12, 0.24, 0.2), BLACK_IRON, taper=0.15).turned("z", -90).at(0.28, 0.19)
    return still(drum(0.32, 0.3, p.WOOD, replace(p.WOOD, base=4)) + iron.at(y=0.3))


def pit() -> Model:
    """A brick kerb round cold sand, with the print of a small square in the middle."""
    sand = replace(CLAY, base=2.6, mottle=0.6).inlaid(p.centred(np.ones((5, 5), bool)), p.INK)
    kerb = lathe([(0.44, 0.08), (0.46, 0.26), (0.58, 0.26), (0.6, 0)], BRICKWORK, 12)
    return still(kerb + disc(0.46, sand).at(y=0.09))


def tracks() -> Model:
    """Small, level footprints in the soot."""
    sole = [(-0.04, 0, 0.13), (0.04, 0, 0.13), (0.07, 0, -0.05), (0, 0, -0.15), (-0.07, 0, -0.05)]
    foot = flat(sole, replace(p.PAPER, edges=0))
    return still(foot.at(-0.1, 0.02, -0.25) + foot.at(0.1, 0.02, 0.25))


def mould() -> Model:
    dough = replace(p.PAPER, base=1, glows=True)
    return afloat((ball(0.2, dough, 0.6, 8) + box((0.16, 0.03, 0.16), p.LACQUER).at(y=0.1)).turned("x", 60))


PROPS = (crucible, ingot, ingots, wax, kiln, runnel, charcoal, bell, anvil, pit, tracks, mould)
