"""Small floors to photograph."""

import numpy as np

from game import scroll
from game.packs import Kind
from game.play.settings import Settings
from game.render.diorama import Diorama
from game.rules import filter_chain
from game.rules.dungeon.atmosphere import PLAIN
from game.rules.dungeon.layout import Layout, Tile

TILES = {"#": Tile.WALL, "O": Tile.PILLAR}


def layout_of(text):
    """`#` is wall, `O` a pillar, `m` moonlit floor, and anything else floor."""
    rows = text.split()
    tiles = bytes(TILES.get(mark, Tile.FLOOR) for row in rows for mark in row)
    pools = frozenset((x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "m")
    return Layout(len(rows[0]), len(rows), tiles, pools, "slate")


def filters_of(packs, more=""):
    file = packs.need(Kind.SCROLL, "levels/filters")
    sources = [scroll.Source("base", file.label, file.text()), scroll.Source("mod", "more.scroll", more)]
    return filter_chain.chain(scroll.load(sources, [filter_chain.DIALECT]))


def diorama_of(scope, window, packs, text, atmosphere=PLAIN, **settings):
    return Diorama(scope, window, packs, layout_of(text), filters_of(packs), Settings(**settings), atmosphere)


def pixels(window):
    """The last frame, as rows of RGB from the top."""
    texture = window.output.get_screenshot()
    rows = np.frombuffer(texture.get_ram_image_as("RGB"), np.uint8).reshape(texture.get_y_size(), -1, 3)
    return rows[::-1].astype(int)


class Set:
    """A diorama and the means to measure its picture."""

    def __init__(self, scope, window, packs, text, at, **settings):
        self.window = window
        self.diorama = diorama_of(scope, window, packs, text, **{"particles": 0} | settings)
        self.diorama.camera.follow(*at)
        self.diorama.torch.place(-50, -50)
        self.picture = None

    def shoot(self, time=0.0, dt=10.0):
        """By default, long enough after the last frame for everything to have settled."""
        self.diorama.update(time, dt)
        self.window.draw()
        self.picture = pixels(self.window)
        return self.picture

    def patch(self, x, y, z=0.0, reach=4, picture=None):
        across, down = map(round, self.diorama.project((x, y, z)))
        picture = self.picture if picture is None else picture
        return picture[down - reach : down + reach + 1, across - reach : across + reach + 1]

    def colour(self, *spot, **options):
        return self.patch(*spot, **options).mean(axis=(0, 1))

    def red(self, *spot, **options):
        """Firelight shows in red, and moonlight in blue."""
        return self.colour(*spot, **options)[0]

    def blue(self, *spot, **options):
        return self.colour(*spot, **options)[2]


def hall(**marks):
    """An open floor of 19 by 15 tiles, with marks at tiles: `hall(O=[(9, 7)])`. `W` stands for a wall."""
    rows = [["#" if x in (0, 18) or y in (0, 14) else "." for x in range(19)] for y in range(15)]
    for mark, cells in marks.items():
        for x, y in cells:
            rows[y][x] = mark.replace("W", "#")
    return "\n".join(map("".join, rows))
