"""A picture of the sheet that is composited once, since each blended layer costs a software rasteriser dearly."""

from panda3d.core import Camera, FrameBufferProperties, MatrixLens, SamplerState, Texture, TransparencyAttrib

from game.rules.ward.level import HEIGHT, WIDTH
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.kit import flat_layer, projection

SHEET = Rect(0, 0, WIDTH, HEIGHT)


class Still:
    """Shown over the sheet of `parent`, where one unit covers `zoom` design units."""

    def __init__(self, parent: Canvas, zoom: float = 1) -> None:
        self._zoom = zoom
        self._layer = flat_layer("still")
        self._shown = parent.child()
        self._canvas = Canvas(parent.scope, parent.kit, self._layer, parent.focus)
        lens = MatrixLens()
        lens.user_mat = projection(SHEET)
        self._camera = self._layer.attach_new_node(Camera("still", lens))
        self.resize()

    def repaint(self) -> Canvas:
        """A blank canvas. What is drawn on it before the next frame becomes the picture."""
        self._canvas.clear()
        self._buffer.set_one_shot(True)
        return self._canvas

    def resize(self) -> None:
        kit = self._shown.kit
        self._shown.clear()
        pixels = FrameBufferProperties()
        pixels.set_rgba_bits(8, 8, 8, 0)
        pixels.stencil_bits = 8
        texture = Texture("still")
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        texture.minfilter = texture.magfilter = SamplerState.FT_nearest  # it has a texel for each pixel
        width, height = (max(1, round(side * kit.scale * self._zoom)) for side in (WIDTH, HEIGHT))
        buffer = self._buffer = kit.region.window.make_texture_buffer("still", width, height, texture, False, pixels)
        self._shown.scope.defer(lambda: buffer.engine.remove_window(buffer))
        buffer.set_clear_stencil_active(True)
        buffer.make_display_region().camera = self._camera
        buffer.set_one_shot(True)
        self._shown.picture(texture, SHEET).set_transparency(TransparencyAttrib.M_none)
