"""The hand scroll, and where its sheet lies on the screen."""

from panda3d.core import RenderEffect, ScissorEffect

from game.rules.ward.level import HEIGHT, WIDTH, Point
from game.scenes.ward.paint import ART
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.still import Still

LEFT, TOP = 124, 78
SHEET = Rect(0, 0, WIDTH, HEIGHT)


def still_sheet(parent: Canvas, zoom: float = 1) -> Canvas:
    """A canvas for scenery, over the sheet of `parent`, where one unit covers `zoom` design units."""
    return Still(parent, SHEET, zoom, opaque=True, stencil=True).canvas


class Scroll:
    """Draw on `sheet` in the ward's own units; nothing shows beyond the paper.

    `opaque` is the part of the screen that the paper hides, once something covers the sheet.
    """

    def __init__(self, parent: Canvas, corner: Point = (LEFT, TOP), zoom: float = 1) -> None:
        self._corner, self._zoom = corner, zoom
        whole = parent.child(*corner)
        whole.node.set_scale(zoom)
        self._paper = whole.child()
        self.sheet = self._paper.child()
        self.sheet.node.set_effect(_only(SHEET))
        self._paper.stamp(ART + "border", WIDTH / 2, -9)
        self._paper.stamp(ART + "border", WIDTH / 2, HEIGHT + 9).set_sy(-1)
        self._rollers = [whole.stamp(ART + "roller", 0, HEIGHT / 2) for _ in "lr"]
        self.unroll(1)

    def unroll(self, share: float) -> None:
        half = WIDTH / 2 * (1 - (1 - share) ** 3)
        self._paper.node.set_effect(_only(Rect.around(WIDTH / 2, HEIGHT / 2, 2 * half + 2, HEIGHT + 40)))
        self.opaque = Rect.around(*self.to_screen(WIDTH / 2, HEIGHT / 2), 2 * half * self._zoom, HEIGHT * self._zoom)
        for side, roller in zip((-1, 1), self._rollers, strict=True):
            roller.set_x(WIDTH / 2 + side * (half + 16))

    def to_sheet(self, x: float, y: float) -> Point:
        return (x - self._corner[0]) / self._zoom, (y - self._corner[1]) / self._zoom

    def to_screen(self, x: float, y: float) -> Point:
        return self._corner[0] + x * self._zoom, self._corner[1] + y * self._zoom


def _only(box: Rect) -> RenderEffect:
    return ScissorEffect.make_node((box.x, box.y, 0), (box.right, box.bottom, 0))
