"""A brush circle that closes as the game loads. It uses no file and few imports, so it can be the very first frame."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from panda3d.core import Camera, GraphicsOutput, MatrixLens

from game.ui.geometry import SAFE, Rect
from game.ui.kit import flat_layer, projection
from game.ui.mesh import Mesh
from game.ui.palette import CINNABAR

RADIUS = 54
FIRST_SHARE, LAST_SHARE = 0.3, 0.94  # of a full turn


def draw_ring(mesh: Mesh, done: float) -> None:
    """`done` runs from 0 to 1."""
    along = np.linspace(0, 1, 64)
    angle = along * math.tau * (FIRST_SHARE + (LAST_SHARE - FIRST_SHARE) * done) - 2
    half = 7 * np.sqrt(np.minimum(1, along * 30)) * (1 - along) ** 0.6
    heading = np.stack([np.cos(angle), np.sin(angle)], axis=1)
    edges = np.stack([heading * (RADIUS + side * half)[:, None] for side in (-1, 1)], axis=1) + SAFE.centre
    strip = np.arange(2 * len(along) - 2)[:, None] + (0, 1, 2)
    mesh.set(edges, np.zeros_like(edges), strip).node.set_color_scale(CINNABAR)


@contextmanager
def ring_alone(output: GraphicsOutput) -> Iterator[None]:
    """For a window that has no Kit yet."""
    root, lens = flat_layer("ring"), MatrixLens()
    lens.user_mat = projection(Rect.around(*SAFE.centre, SAFE.height * output.size.x / output.size.y, SAFE.height))
    region = output.make_display_region()
    region.camera = root.attach_new_node(Camera("ring", lens))
    draw_ring(Mesh(root), 0)
    yield
    output.remove_display_region(region)
