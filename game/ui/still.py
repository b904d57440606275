"""Layers that seldom change, composited into one picture. With no GPU, every layer and draw call is dear."""

import math

from panda3d.core import (
    Camera,
    GraphicsOutput,
    MatrixLens,
    OmniBoundingVolume,
    SamplerState,
    Texture,
    TransparencyAttrib,
    UpdateSeq,
)

from game.meshes import CORNERS
from game.ui import fast_path
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.kit import SEEN_BY_WINDOW, projection


class Still:
    """Draw on `canvas` as on any other. It is composited again before any frame in which something on it has changed.

    It holds the whole window, or an `area` of which each unit covers `zoom` design units. What is `opaque` is not
    blended with what lies behind. A tint or fade of `parent` does not reach it.
    """

    def __init__(
        self, parent: Canvas, area: Rect | None = None, zoom: float = 1, *, opaque: bool = False, stencil: bool = False
    ) -> None:
        self._kit, self._area, self._zoom, self._opaque, self._stencil = parent.kit, area, zoom, opaque, stencil
        offstage, self._shown = parent.child(), parent.child()
        offstage.node.hide(SEEN_BY_WINDOW)  # its controls still take input
        self.canvas = offstage.child()
        self._lens = MatrixLens()
        camera = Camera("still", self._lens)
        camera.scene, camera.initial_state = self.canvas.node, self._kit.root.get_state()
        camera.set_cull_bounds(OmniBoundingVolume())
        self._camera = offstage.node.attach_new_node(camera)
        self._buffer: GraphicsOutput | None = None
        self._textures: list[Texture] = []
        self._composited: object = None
        parent.scope.defer(self._kit.drawing.connect(lambda _: self._update()))

    def _update(self) -> None:
        if self._shown.node.is_hidden() or self._version() == self._composited:
            return
        self._textures = list(self.canvas.node.find_all_textures())
        self._composited = self._version()
        area, scale = self._area or self._kit.screen, self._kit.scale * self._zoom
        size = max(1, round(area.width * scale)), max(1, round(area.height * scale))
        part = Rect(0, 0, 1, 1) if self._opaque else self._drawn_part(area, size)
        if part is None:
            self._shown.clear()
            self._buffer = None
            return
        if self._buffer is None or tuple(self._buffer.size) != size:
            self._buffer = self._open(size)
        self._lens.user_mat = projection(area)
        self._buffer.set_one_shot(True)
        uvs = CORNERS * (part.width, part.height) + (part.x, part.y)
        self._card.set_quad(uvs * (area.width, area.height) + (area.x, area.y), uvs)

    def _version(self) -> object:
        """Panda3D counts every change below a node, to know when to bound it again. An SVG is filled in late."""
        changes = UpdateSeq()
        self.canvas.node.node().get_bounds(changes)
        return changes.seq, self._kit.screen, self._kit.scale, [each.image_modified.seq for each in self._textures]

    def _drawn_part(self, area: Rect, size: tuple[int, int]) -> Rect | None:
        """In shares of the area, out to whole texels."""
        if (corners := self.canvas.node.get_tight_bounds()) is None:
            return None
        (left, top), (right, bottom) = (
            [
                min(1, max(0, outward((corner[axis] - start) / length * size[axis]) / size[axis]))
                for axis, (start, length) in enumerate(((area.x, area.width), (area.y, area.height)))
            ]
            for corner, outward in zip(corners, (math.floor, math.ceil), strict=True)
        )
        return Rect(left, top, right - left, bottom - top)

    def _open(self, size: tuple[int, int]) -> GraphicsOutput:
        self._shown.clear()
        texture = Texture("still")
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        texture.minfilter = texture.magfilter = SamplerState.FT_nearest  # it has a texel for each pixel
        buffer = fast_path.buffer(self._kit.region.window, texture, size, stencil=self._stencil)
        self._shown.scope.defer(lambda: buffer.engine.remove_window(buffer))
        buffer.set_clear_color((0, 0, 0, 0))
        buffer.set_clear_stencil_active(self._stencil)
        buffer.make_display_region().camera = self._camera
        self._card = self._shown.mesh(texture)
        self._card.node.set_shader(fast_path.shader(fast_path.COPY))
        self._card.node.set_transparency(
            TransparencyAttrib.M_none if self._opaque else TransparencyAttrib.M_premultiplied_alpha
        )
        return buffer
