"""What hangs in the air: shafts of moonlight, and dust."""

import numpy as np

from game.meshes import Array, cards, quads, swap_geom, vertices
from game.render.diorama.plan import Plan, rectangles
from game.render.diorama.stage import SHAFT_HEIGHT, Layer, Stage

MOTES = 700

# The top, south, west and east faces of a box, as shares of its sides.
FACES = np.array(
    [
        [(0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)],
        [(0, 0, 0), (1, 0, 0), (1, 0, 1), (0, 0, 1)],
        [(0, 1, 0), (0, 0, 0), (0, 0, 1), (0, 1, 1)],
        [(1, 0, 0), (1, 1, 0), (1, 1, 1), (1, 0, 1)],
    ]
).reshape(-1, 3)


class Air:
    def __init__(self, stage: Stage) -> None:
        self._plan = stage.plan
        self._shafts = stage.drawn(Layer.HAZE, stage.program("shaft"))
        stage.drawn(Layer.GLOWS, stage.program("dust", "speck"), cards(np.random.default_rng(0).random((MOTES, 3))))

    def cover(self, columns: range, rows: range) -> None:
        corners, pools = boxes(self._plan, columns, rows)
        swap_geom(self._shafts, quads(vertices(vertex=corners, pool=pools)))


def boxes(plan: Plan, columns: range, rows: range) -> tuple[Array, Array]:
    """A box of air stands on each rectangle of moonlit tiles. Gives their corners, and with each its rectangle."""
    row, column, width, depth = rectangles(plan.pools(columns, rows))
    lows = np.stack([columns.start + column, -(rows.start + row + 1), np.zeros_like(row)], axis=1)[:, None]
    sizes = np.stack([width, depth, np.full(len(row), SHAFT_HEIGHT)], axis=1)[:, None]
    pools = np.concatenate([lows[..., :2], (lows + sizes)[..., :2]], axis=2)
    return lows + FACES * sizes, np.repeat(pools, len(FACES), axis=1)
