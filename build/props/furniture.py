"""What dresses a room."""

from dataclasses import replace

import numpy as np

from build.pixels.grid import grid
from build.pixels.surface import CLOUD, KEY_FRET
from build.props import paints as p
from build.props.model import Model, Part, still, turning, wave
from build.props.shapes import Shape, ball, box, cloth, drum, lathe, rod

LION_FACE = grid("""
    .###...###.
    #...#.#...#
    ..oo...oo..
    ..oo...oo..
    ...........
    ...........
    ...........
    ...........
""")


def _books(count: int, cover: p.Paint) -> Shape:
    """One striped box, since a library shows twenty shelves at once."""
    return box((0.22, 0.06 * count, 0.22), p.PAPER.inlaid(p.dots(1, 2, 1), cover), top=cover).turned(
        "y", count * 5 - 14
    )


def _scrolls() -> Shape:
    roll = drum(0.078, 0.3, p.PAPER, p.PAPER.inlaid(p.dots(4, 4, 1), p.LACQUER), 5).at(y=-0.15).turned("x", 90)
    return (roll.paired(0.075) + roll.at(y=0.125, z=-0.02)).at(y=0.07)


def _vase(size: float, paint: p.Paint) -> Shape:
    outline = [(0, 0.9), (0.13, 0.92), (0.2, 1), (0.14, 0.86), (0.33, 0.72), (0.38, 0.52), (0.22, 0.08), (0.25, 0)]
    mouth = drum(0.14 * size, 0.01, p.INK).at(y=0.93 * size)
    return lathe([(radius * size, y * size) for radius, y in outline], paint, 10) + mouth


def _flask() -> Shape:
    """It is a dozen pixels tall, and a software rasteriser pays for each triangle."""
    return lathe([(0, 0.3), (0.045, 0.29), (0.11, 0.18), (0.07, 0)], p.JADE, 5)


def shelf() -> Model:
    case = box((0.06, 1.6, 0.36), p.LACQUER).paired(0.45) + box((0.86, 1.6, 0.03), replace(p.WOOD, base=1)).at(z=-0.16)
    case += box((1, 0.08, 0.38), p.LACQUER, p.LACQUER.inlaid(p.dots(4, 3, 1), p.GOLD), p.WOOD).at(y=1.6)
    goods = (
        _books(4, p.JADE).at(-0.24) + _scrolls().at(0.18),
        _scrolls().at(-0.2) + _books(3, p.LACQUER).at(0.24),
        _books(2, p.INK).at(-0.26) + _flask().at(0.02, 0, 0.04) + _books(4, p.JADE).at(0.28),
        _scrolls().at(-0.2) + _scrolls().at(0.2),
    )
    for index, row in enumerate(goods):
        case += (box((0.86, 0.04, 0.36), p.WOOD) + row.at(0, 0.04, 0.05)).at(y=0.04 + 0.37 * index)
    return still((case + _books(2, p.JADE).at(0.2, 1.68)).at(z=-0.31))


def urn() -> Model:
    porcelain = p.Paint("#6c7488 #949ca8 #b8c0c0 #d4d8cc", 2, mottle=0.2)
    cobalt = p.Paint("#232f55 #2f4c84 #4468a0", 1)
    glaze = porcelain.inlaid(p.band(CLOUD, 0.52), cobalt)
    for height in (0.33, 0.72, 0.9):
        glaze = glaze.inlaid(p.band(np.ones((1, 1), bool), height), cobalt)
    return still(_vase(0.85, glaze))


def lantern() -> Model:
    foot = box((0.52, 0.12, 0.52), p.STONE, taper=0.85)
    foot += lathe([(0.26, 0.7), (0.1, 0.56), (0.09, 0.26), (0.17, 0.12)], p.PALE_STONE)
    light = box((0.34, 0.34, 0.34), p.EMBER.inlaid(p.dots(6, 1, 1), p.INK).inlaid(p.border(0), p.INK)).at(y=0.74)
    tiles = p.JADE.carved(p.dots(3, 1, 1))
    roof = box((0.54, 0.07, 0.54), tiles, taper=0.6) + box((0.33, 0.13, 0.33), tiles, taper=0.2).at(y=0.07)
    roof += ball(0.055, p.GOLD, 1.4).at(y=0.25)
    return still(foot + box((0.46, 0.06, 0.46), p.PALE_STONE).at(y=0.68) + light + roof.at(y=1.08))


def lion() -> Model:
    """Seated, with a paw on the embroidered ball."""
    hide, mane = (
        replace(p.PALE_STONE, base=3.8, edges=0.6, stain=""),
        replace(p.PALE_STONE, base=2.2, stain="").carved(p.dots(3, 3)),
    )
    face = hide.inlaid(p.centred(LION_FACE == "#"), replace(hide, base=0.4)).inlaid(p.centred(LION_FACE == "o"), p.INK)
    jaws = hide.inlaid(p.band(np.array([[1, 1], [1, 0]], bool), 0.6), p.INK)
    head = box((0.36, 0.3, 0.26), hide, face, taper=0.9) + box((0.24, 0.13, 0.1), hide, jaws).at(z=0.16)
    head += box((0.09, 0.04, 0.06), replace(hide, base=1)).at(0, 0.12, 0.19) + ball(0.27, mane, 1, 8).at(0, 0.13, -0.12)
    for angle in range(-120, 121, 40):
        head += ball(0.07, replace(hide, base=2.4), sides=4).at(0, 0.22, 0.05).turned("z", angle).at(y=0.14)
    leg = box((0.12, 0.42, 0.13), hide) + box((0.16, 0.08, 0.18), hide, hide.carved(p.dots(2, 1, 1))).at(z=0.03)
    body = ball(0.22, hide, 1.6, 8).turned("x", 20).at(0, 0.32, -0.04) + ball(0.16, hide).paired(0.17).at(
        0, 0.13, -0.14
    )
    body += leg.at(-0.14, 0, 0.2) + leg.turned("x", -20).at(0.15, 0.17, 0.26) + ball(0.1, p.JADE).at(0.15, 0.1, 0.29)
    body += ball(0.09, mane, 2).at(0, 0.4, -0.33) + ball(0.055, p.GOLD).at(0, 0.42, 0.25)
    body += drum(0.21, 0.06, p.LACQUER).turned("x", 20).at(0, 0.52, 0.05) + head.turned("x", -18).at(0, 0.62, 0.16)
    plinth = box((0.7, 0.26, 0.86), p.STONE.carved(p.band(KEY_FRET)), top=p.STONE)
    return still(plinth + body.at(y=0.26))


def desk_of(frame: p.Paint, top: p.Paint) -> Model:
    leg = box((0.07, 0.42, 0.07), frame).paired(0.38)
    table = leg.at(z=0.2) + leg.at(z=-0.2) + box((0.8, 0.1, 0.46), frame.inlaid(p.dots(4, 3, 1), p.GOLD)).at(y=0.32)
    table += box((0.96, 0.05, 0.58), frame, top=top).at(y=0.42)
    table += rod(0.035, 0.58, frame, p.GOLD).turned("y", 90).paired(0.46).at(y=0.48)
    page = box((0.36, 0.008, 0.36), p.PAPER, top=p.PAPER.inlaid(p.writing("文", 10), p.INK)).turned("y", 8)
    things = page.at(0, 0, 0.06) + _books(2, p.JADE).at(-0.3, 0, -0.13) + box((0.12, 0.04, 0.17), p.INK).at(0.3, 0, 0.1)
    brush = box((0.02, 0.24, 0.02), p.GOLD) + ball(0.025, p.INK, 2, 4).at(y=0.27)
    things += (drum(0.06, 0.13, p.JADE, p.INK) + brush.turned("z", 12) + brush.turned("z", -14)).at(0.3, 0, -0.16)
    return still(table + things.at(y=0.47))


def desk() -> Model:
    return desk_of(p.LACQUER, p.WOOD)


def rubble() -> Model:
    rng = np.random.default_rng(4)
    heap = rod(0.16, 0.46, p.LACQUER, p.PALE_STONE).turned("y", 50).at(0.14, 0.15, -0.16)
    heap += box((0.42, 0.26, 0.24), p.STONE, p.STONE.carved(p.band(KEY_FRET))).turned("x", -30).at(-0.16, -0.03, 0.1)
    for index, size in enumerate(np.linspace(0.24, 0.07, 9)):
        stone = box((size * 1.2, size, size), (p.STONE, p.PALE_STONE)[index % 2], taper=0.7)
        heap += (
            stone.turned("z", rng.uniform(-20, 20)).at(0, -0.02, rng.uniform(0.28, 0.4)).turned("y", index * 137 + 60)
        )
    return still(heap)


def banner() -> Model:
    """Stands against the back edge of its tile, stirring in the draught."""
    stand = (box((0.26, 0.12, 0.16), p.STONE, taper=0.7) + box((0.05, 1.95, 0.05), p.WOOD)).at(z=-0.42)
    stand += (rod(0.025, 0.72, p.WOOD, p.GOLD) + ball(0.045, p.GOLD).paired(0.38)).at(0, 1.85, -0.35)
    silk = replace(p.LACQUER, base=3.2).inlaid(p.border(1), p.GOLD).inlaid(p.writing("天祿", 14), p.PAPER)
    silk = silk.inlaid(p.band(np.array([[1, 0]] * 3, bool), 0.97), p.GOLD)
    bones = []
    for index, origin in enumerate(((0, 1.85, -0.33), (0, -0.45, 0), (0, -0.45, 0))):
        sway = turning("x", *((time, angle - 3) for time, angle in wave(3.2, 3 + 2 * index, 0.18 * index)))
        bones.append(Part(f"Bone{index}", origin=origin, keys={"rotation": sway}))
    return Model([Part("Stand", stand), Part("Silk", cloth(0.6, 1.4, silk, 8).at(0, 1.85, -0.33), bones=bones)], "idle")
