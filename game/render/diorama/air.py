"""What hangs in the air: shafts of moonlight, and dust."""

import numpy as np

from game.render.diorama.plan import Plan, runs
from game.render.diorama.stage import SHAFT_HEIGHT, Layer, Stage
from game.render.meshes import cards, quads, swap_geom, vertices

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
    def __init__(self, stage: Stage, plan: Plan) -> None:
        self._plan = plan
        self._shafts = stage.drawn(Layer.HAZE, stage.program("shaft"))
        stage.drawn(Layer.GLOWS, stage.program("dust", "speck"), cards(np.random.default_rng(0).random((MOTES, 3))))

    def cover(self, columns: range, rows: range) -> None:
        """A box of air stands on each rectangle of moonlit tiles."""
        boxes: dict[tuple[int, int, int], int] = {}  # from the last row and the run along it, to the rows it spans
        for row, column, length in zip(*(part.tolist() for part in runs(self._plan.pools(columns, rows))), strict=True):
            boxes[row, column, length] = boxes.pop((row - 1, column, length), 0) + 1
        lows = np.array([(columns.start + column, -(rows.start + row + 1), 0) for row, column, _ in boxes])
        sizes = np.array([(length, depth, SHAFT_HEIGHT) for (_, _, length), depth in boxes.items()])
        lows, sizes = lows.reshape(-1, 1, 3), sizes.reshape(-1, 1, 3)
        pools = np.concatenate([lows[..., :2], (lows + sizes)[..., :2]], axis=2)
        swap_geom(self._shafts, quads(vertices(vertex=lows + FACES * sizes, pool=np.repeat(pools, len(FACES), axis=1))))
