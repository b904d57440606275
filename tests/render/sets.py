"""Small floors to photograph."""

import numpy as np

from game import scroll
from game.packs import Kind
from game.play.settings import Settings
from game.render.diorama import Diorama
from game.rules import look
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
    return look.chain(scroll.load(sources, [look.DIALECT]))


def diorama_of(scope, window, packs, text, **settings):
    return Diorama(scope, window, packs, layout_of(text), filters_of(packs), Settings(**settings))


def pixels(window):
    """The last frame, as rows of RGB from the top."""
    texture = window.output.get_screenshot()
    rows = np.frombuffer(texture.get_ram_image_as("RGB"), np.uint8).reshape(texture.get_y_size(), -1, 3)
    return rows[::-1].astype(int)
