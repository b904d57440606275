"""What the player works, lights or picks up."""

from dataclasses import replace

import numpy as np

from build.pixels.surface import CLOUD, KEY_FRET, Mask, coin, lotus
from build.props import paints as p
from build.props.model import Model, Part, rising, still, turning, wave
from build.props.shapes import Shape, ball, box, cloth, disc, drum, lathe, medal, rod

COALS = p.Paint("#15131e #262230 #3c3238 #5c5258", 1.3, mottle=1, edges=0)


def lever() -> Model:
    base = box((0.62, 0.16, 0.46), p.STONE, taper=0.88) + box((0.44, 0.02, 0.1), p.INK).at(y=0.16)
    cheek = medal(0.17, 0.05, p.GOLD, *[p.BRONZE.carved(p.round_motif(coin, 0))] * 2).at(y=0.2)
    handle = box((0.06, 0.6, 0.06), p.BRONZE) + drum(0.055, 0.2, p.LACQUER).at(y=0.42) + ball(0.08, p.GOLD).at(y=0.68)
    throw = turning("z", (0, 0), (0.12, -12), (0.3, -76), (0.4, -70))
    arm = Part("Handle", handle.turned("z", 35), (0, 0.2, 0), {"rotation": throw})
    return Model([Part("Base", base + cheek.at(z=0.08) + cheek.at(z=-0.08)), arm], "pull")


def plate() -> Model:
    bed = box((0.94, 0.02, 0.94), p.STONE, top=p.INK.inlaid(p.border(0), p.PALE_STONE))
    face = p.BRONZE.carved(p.round_motif(lotus)).inlaid(p.border(0), p.GOLD)
    sink = rising((0, 0, 0), (0, 0), (0.12, -0.058), (0.2, -0.055))
    tread = Part("Tread", box((0.78, 0.085, 0.78), p.BRONZE, top=face), keys={"translation": sink})
    return Model([Part("Bed", bed), tread], "press")


def chest() -> Model:
    panel = p.LACQUER.inlaid(p.border(0), p.GOLD)
    body = box((0.78, 0.32, 0.5), panel, top=p.INK.inlaid(p.border(0), p.LACQUER)).at(y=0.07)
    body += box((0.84, 0.08, 0.56), p.WOOD) + medal(0.09, 0.03, p.GOLD, p.GOLD, p.GOLD).at(0, 0.3, 0.26)
    lid = box((0.82, 0.08, 0.54), p.LACQUER) + box((0.08, 0.13, 0.03), p.BRONZE).at(0, -0.07, 0.28)
    lid += box((0.82, 0.09, 0.54), p.LACQUER, top=panel.inlaid(p.centred(CLOUD), p.GOLD), taper=0.8).at(y=0.08)
    lid += cloth(0.82, 0.54, p.JADE.inlaid(p.border(0), p.GOLD)).turned("x", 90).at(z=0.27)
    swing = turning("x", (0, 0), (0.1, -8), (0.4, -112), (0.55, -102))
    return Model([Part("Body", body), Part("Lid", lid.at(z=0.26), (0, 0.39, -0.26), {"rotation": swing})], "open")


def _glints(height: int, width: int) -> Mask:
    return np.isin(np.indices((height, width)).sum(0), (11, 12, 13, 16, 25))


def mirror() -> Model:
    foot = lathe([(0.05, 0.4), (0.06, 0.22), (0.2, 0.14), (0.22, 0.08)], p.BRONZE) + drum(0.33, 0.08, p.STONE)
    cradle = box((0.5, 0.07, 0.12), p.LACQUER).at(y=0.32) + box((0.06, 0.2, 0.12), p.LACQUER).paired(0.26).at(y=0.32)
    glass = medal(0.36, 0.07, p.GOLD, p.GOLD, p.BRONZE.carved(p.round_motif(lotus, 1)))
    glass += disc(0.3, p.SILVER.inlaid(_glints, replace(p.SILVER, base=3)), 16).turned("x", 90).at(z=0.04)
    return still(foot + cradle + glass.at(y=0.72) + ball(0.055, p.JADE, 1.3).at(y=1.12))


def _bowl(radius: float, depth: float, paint: p.Paint) -> Shape:
    """Its rim is at the origin. The coals are cold: the fire is a sprite, and may be out."""
    lip = lathe([(radius * 0.8, -0.04), (radius * 0.88, 0), (radius * 1.06, 0), (radius * 0.92, -0.05)], p.GOLD, 12)
    belly = [(radius * 0.92, -0.04), (radius, -depth * 0.5), (radius * 0.75, -depth * 0.9), (0, -depth)]
    return lip + lathe(belly, paint, 12) + disc(radius * 0.85, COALS).at(y=-0.035)


def sconce() -> Model:
    back = medal(0.17, 0.04, p.GOLD, p.BRONZE.carved(p.round_motif(coin, 0)), p.BRONZE).at(0, 1.46, -0.48)
    back += box((0.1, 0.4, 0.03), p.BRONZE).at(0, 0.92, -0.485)
    arm = box((0.06, 0.26, 0.06), p.BRONZE).turned("x", 45).at(0, 1, -0.47)
    return still(back + arm + _bowl(0.16, 0.16, p.BRONZE).at(0, 1.3, -0.3))


def brazier() -> Model:
    """A three-legged ding."""
    leg = lathe([(0.08, 0.42), (0.045, 0.12), (0.075, 0)], p.BRONZE, 6).turned("x", -8).at(z=0.27)
    ear = box((0.05, 0.16, 0.16), p.BRONZE.inlaid(p.dots(5, 5), p.INK), top=p.GOLD).paired(0.35).at(y=0.68)
    return still(leg.around(3) + ear + _bowl(0.35, 0.4, p.BRONZE.carved(p.band(KEY_FRET, 0.25))).at(y=0.7))


def afloat(shape: Shape) -> Model:
    """Things to pick up hover and rock, so that they catch the eye in the dark."""
    origin = (0, 0.5, 0)
    keys = {"translation": rising(origin, *wave(2.4, 0.05)), "rotation": turning("y", *wave(2.4, 22, 0.25))}
    return Model([Part("Body", shape.turned("x", -35), origin, keys)], "idle")


def key() -> Model:
    bow = medal(0.13, 0.05, p.GOLD, p.GOLD, p.GOLD) + medal(0.06, 0.07, *[p.GHOST_LIGHT] * 3)
    tooth = box((0.12, 0.045, 0.04), p.GOLD).at(x=0.07)
    shank = box((0.055, 0.38, 0.05), p.GOLD) + tooth + tooth.at(y=0.09)
    return afloat((bow.at(y=0.2) + shank.at(y=-0.28)).turned("z", 30))


def scroll() -> Model:
    leaf = replace(p.PAPER, base=1, glows=True).inlaid(p.writing("文", 9), p.INK)
    roller = (rod(0.05, 0.36, p.LACQUER, p.PAPER) + rod(0.025, 0.48, p.GOLD, p.GOLD)).turned("z", 90)
    return afloat(cloth(0.42, 0.32, leaf).at(y=0.16) + roller.paired(0.23))


def tally() -> Model:
    """Half of a notched wooden pass, on a red cord."""
    grain = replace(p.WOOD, base=4, stretch=0.2, glows=True)
    slip = box((0.24, 0.44, 0.05), grain, grain.inlaid(p.writing("門", 8), p.INK))
    for height in (0.04, 0.18, 0.32):
        slip += box((0.05, 0.07, 0.05), grain).at(0.145, height)
    cord = box((0.03, 0.12, 0.03), p.LACQUER).at(y=0.44) + ball(0.05, p.LACQUER).at(y=0.57)
    return afloat((slip + cord).at(y=-0.28).turned("z", -18))
