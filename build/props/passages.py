"""What bars or leads the way: each fills a doorway one metre wide and two high."""

from dataclasses import replace

import numpy as np

from build.pixels.surface import CLOUD, KEY_FRET, Field, coin, lotus
from build.props import paints as p
from build.props.model import Model, Part, rising, still, turning, wave
from build.props.shapes import Shape, ball, box, cloth, drum, lathe, medal, rod


def _frame(post: p.Paint, beam: p.Paint) -> Shape:
    posts = box((0.1, 1.76, 0.22), post) + box((0.14, 0.2, 0.3), p.STONE)
    return posts.paired(0.46) + box((1.04, 0.26, 0.26), post, beam).at(y=1.74)


def door() -> Model:
    """Studded lacquer leaves under a roof of green tiles."""
    tiles = replace(p.JADE, base=1.8).carved(p.dots(4, 1))
    roof = box((1.24, 0.14, 0.52), tiles, taper=0.7).at(y=2) + rod(0.04, 1.0, p.GOLD, p.GOLD).at(y=2.16)
    frame = _frame(p.LACQUER, replace(p.JADE, base=0.8).inlaid(p.band(KEY_FRET), p.GOLD)) + roof
    face = p.LACQUER.inlaid(p.dots(4, 8), p.GOLD).inlaid(p.band(np.ones((3, 1), bool), 0.96), p.BRONZE)
    ring = p.EMBER.inlaid(p.border(1), p.INK)  # a doorway lies in shadow, and the player must still find it
    knocker = medal(0.09, 0.12, p.GOLD, ring, ring)
    parts = [Part("Frame", frame)]
    for name, side in (("Left", 1), ("Right", -1)):
        leaf = box((0.41, 1.74, 0.06), p.LACQUER, face).at(0.205 * side) + knocker.at(0.3 * side, 0.9)
        swing = turning("y", (0, 0), (0.12, 4 * side), (0.5, 72 * side), (0.7, 91 * side), (0.8, 88 * side))
        parts.append(Part(name, leaf, (-0.41 * side, 0, 0), {"rotation": swing}))
    return Model(parts, "open")


def gate() -> Model:
    """Gilded bars that sink into the floor. They glow dully, so that a shut gate shows as shut in the dark."""
    gilt, worn = replace(p.GOLD, base=1, glows=True), replace(p.BRONZE, base=2.4, stain="", glows=True)
    bar = box((0.045, 1.6, 0.045), worn) + box((0.09, 0.14, 0.06), gilt, taper=0.1).at(y=1.58)
    rail = box((0.82, 0.07, 0.07), worn)
    boss = gilt.inlaid(p.round_motif(coin, 0), p.LACQUER)
    bars = bar + bar.paired(0.16) + bar.paired(0.32) + rail.at(y=0.25) + rail.at(y=1.4)
    bars += medal(0.25, 0.08, p.GOLD, boss, boss).at(y=0.86)
    frame = _frame(p.STONE, p.STONE.carved(p.band(KEY_FRET))) + box((0.82, 0.015, 0.16), p.INK)
    sink = rising((0, 0, 0), (0, 0), (0.1, 0.02), (0.3, -0.2), (0.85, -1.7), (0.95, -1.76))
    return Model([Part("Frame", frame), Part("Bars", bars, keys={"translation": sink})], "open")


def seal() -> Model:
    """Paper charms and threads of ghost light, held by a turning sigil."""
    post = box((0.12, 1.8, 0.16), p.PALE_STONE) + box((0.2, 0.22, 0.3), p.STONE, taper=0.8)
    post += ball(0.08, p.GHOST_LIGHT, 1.3).at(y=1.9)
    charm = cloth(0.13, 0.42, p.PAPER.inlaid(p.dots(3, 3), p.LACQUER))
    veil = rod(0.03, 0.84, p.LACQUER, p.LACQUER) + charm.paired(0.28).at(z=0.04) + charm.at(y=0.04, z=0.04)
    thread = box((0.02, 1.68, 0.02), p.GHOST_LIGHT).at(y=-1.68)
    veil += thread.paired(0.12) + thread.paired(0.35)
    face = replace(p.INK, glows=True).inlaid(p.writing("封", 17), p.GHOST_LIGHT)
    sigil = medal(0.37, 0.06, p.GHOST_LIGHT, p.GHOST_LIGHT, p.GHOST_LIGHT) + medal(0.33, 0.08, p.INK, face, face)
    gone = (0.001, 0.001, 0.001)
    burst = {
        "scale": [(0, (1, 1, 1)), (0.35, (1.25, 1.25, 1.25)), (0.8, gone)],
        "rotation": turning("z", (0, 0), (0.35, -20), (0.6, 110), (0.8, 260)),
    }
    lift = [(0, (1, 1, 1)), (0.35, (1, 1, 1)), (0.75, (1, 0.05, 1)), (0.9, gone)]
    parts = [Part("Veil", veil, (0, 1.68, 0), {"scale": lift}), Part("Sigil", sigil, (0, 0.85, 0.05), burst)]
    return Model([Part("Posts", post.paired(0.45)), *parts], "open")


def _swell(points: Field) -> Field:
    return points * (0.09, 0.025, 0.09) * np.sin(np.pi * np.clip(points[:, 1:2] / 1.9, 0, 1))


def nest() -> Model:
    """The tomb wasps' nest, pulped from stolen records; it breathes."""
    pulp = p.Paint("#3a2c34 #5a4440 #7c6250 #9c8264 #bca47c", 2.4, mottle=0.9, stretch=4, edges=0)
    tiers = [(0, 1.8), (0.17, 1.7), (0.27, 1.48), (0.23, 1.45), (0.41, 1.16), (0.36, 1.12), (0.5, 0.78)]
    body = lathe([*tiers, (0.44, 0.74), (0.52, 0.4), (0.42, 0.14), (0.52, 0)], pulp, 10)
    for x, y, z, radius in ((-0.32, 0.26, 0.26, 0.24), (0.36, 0.2, 0.28, 0.19), (0.28, 1.2, 0, 0.2)):
        body += ball(radius, pulp, 1.3).at(x, y, z)
    for bearing, y, out, size in ((0, 0.56, 0.44, 0.13), (-28, 0.96, 0.39, 0.08), (18, 1.28, 0.3, 0.07),
                                  (35, 0.88, 0.42, 0.07), (-75, 0.6, 0.44, 0.1), (85, 0.6, 0.44, 0.1)):  # fmt: skip
        mouth = lathe([(size, 0.05), (size + 0.02, 0.11), (size + 0.07, -0.04)], pulp, 6)
        body += (mouth + drum(size, 0.07, p.INK, p.EMBER, 6)).turned("x", 65).at(0, y, out).turned("y", bearing)
    breath = [(time, (0.5 + weight,)) for time, weight in wave(2.4, 0.5, 0.25)]
    return Model([Part("Nest", body, keys={"weights": breath}, shape_key=_swell)], "idle")


def stairs() -> Model:
    steps = Shape()
    for index in range(5):
        rise = 0.17 * (index + 1)
        tread = box((0.76, rise, 0.2), p.STONE, top=replace(p.PALE_STONE, edges=-1))
        runner = box((0.38, 0.175, 0.2), p.LACQUER, replace(p.LACQUER, base=1.6)).at(0, rise - 0.17, 0.006)
        steps += (tread + runner).at(z=0.4 - 0.2 * index)
    for z, height in ((0.42, 0.55), (-0.42, 1.25)):
        post = box((0.14, height, 0.14), p.PALE_STONE) + ball(0.07, p.GHOST_LIGHT, 1.3).at(y=height + 0.08)
        steps += post.paired(0.43).at(z=z)
    rail = box((0.09, 0.28, 1.0), p.PALE_STONE.carved(p.band(CLOUD)), top=p.PALE_STONE).turned("x", 40)
    return still(steps + rail.paired(0.43).at(0, 0.55, 0.08))


def block() -> Model:
    side = p.PALE_STONE.carved(p.round_motif(coin, 3))
    band = box((0.9, 0.1, 0.9), p.BRONZE.inlaid(p.dots(6, 3, 1), p.GOLD))
    cap = box((0.8, 0.03, 0.8), p.PALE_STONE, top=p.PALE_STONE.carved(p.round_motif(lotus, 1)))
    return still(band + box((0.84, 0.7, 0.84), side).at(y=0.08) + band.at(y=0.76) + cap.at(y=0.86))
