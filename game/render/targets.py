"""Offscreen buffers that draw into textures, in the order they were made."""

from __future__ import annotations

from enum import Enum, auto
from typing import Any

from panda3d.core import (
    Camera,
    DisplayRegion,
    FrameBufferProperties,
    GraphicsBuffer,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    SamplerState,
    Texture,
    WindowProperties,
)

from game.problems import MissingEquipment
from game.render.window import NO_OPENGL, Window
from game.scope import Scope

Size = tuple[int, int]
FIRST_SORT = -1000  # before the window, which is 0


class Pixels(Enum):
    BYTES = auto()
    LIKE_WINDOW = auto()  # bytes in the window's order, which llvmpipe copies to it several times faster
    HALVES = auto()  # four signed floats
    LIGHT = auto()  # three floats, with a depth buffer
    CUT_OUT = auto()  # four bytes, with a depth buffer
    DEPTH = auto()


def blank(name: str, sampling: Any = SamplerState.FT_linear) -> Texture:
    texture = Texture(name)
    texture.minfilter = texture.magfilter = sampling
    texture.wrap_u = texture.wrap_v = texture.wrap_w = SamplerState.WM_clamp
    return texture


def sampler(*, blended: bool) -> SamplerState:
    """A way to read a texture that tiles. Blending four texels costs a software rasteriser three times as much."""
    state = SamplerState()
    state.minfilter = state.magfilter = SamplerState.FT_linear if blended else SamplerState.FT_nearest
    return state


class Targets:
    def __init__(self, scope: Scope, window: Window) -> None:
        self._scope = scope
        self._window = window
        self.buffers: list[GraphicsBuffer] = []

    def buffer(self, texture: Texture, size: Size, pixels: Pixels, samples: int = 0) -> GraphicsBuffer:
        wanted = FrameBufferProperties()
        match pixels:
            case Pixels.BYTES | Pixels.CUT_OUT:
                wanted.set_rgba_bits(8, 8, 8, 8)
            case Pixels.LIKE_WINDOW:
                wanted.rgb_color, wanted.color_bits, wanted.alpha_bits = True, 1, 1  # the driver's choice
            case Pixels.HALVES:
                wanted.set_rgba_bits(16, 16, 16, 16)
            case Pixels.LIGHT:
                # Halves unpack faster than 11-bit floats. Alpha is unused, but OpenGL promises no buffer without it.
                wanted.set_rgba_bits(16, 16, 16, 0 if self._window.software else 16)
        wanted.float_color = pixels in (Pixels.HALVES, Pixels.LIGHT)
        if pixels is Pixels.DEPTH:
            wanted.depth_bits = 1  # the driver's choice, which is the only way that Panda3D gets 16 bits from Mesa
        elif pixels in (Pixels.LIGHT, Pixels.CUT_OUT):
            # Any less comes with a stencil, which makes each clear and each test read and mask the buffer.
            wanted.depth_bits, wanted.float_depth = 32, True
        wanted.multisamples = samples
        window = self._window
        sort = FIRST_SORT + len(self.buffers)
        shape = WindowProperties(size=size)
        flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable
        buffer = window.engine.make_output(
            window.pipe, texture.name, sort, wanted, shape, flags, window.output.get_gsg(), window.output
        )
        if not isinstance(buffer, GraphicsBuffer):
            raise MissingEquipment(NO_OPENGL)
        self._scope.defer(lambda: window.engine.remove_window(buffer))
        self.buffers.append(buffer)
        buffer.disable_clears()
        plane: Any = GraphicsOutput.RTP_depth if pixels is Pixels.DEPTH else GraphicsOutput.RTP_color
        buffer.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy, plane)
        return buffer

    def cover_window(self) -> None:
        """Every pixel of the window will be drawn, so it need not be cleared."""
        self._scope.defer(self._window.skip_clearing())

    def show(self, output: GraphicsOutput, camera: NodePath[Camera]) -> DisplayRegion:
        region = output.make_display_region()
        region.camera = camera
        self._scope.defer(lambda: output.remove_display_region(region))
        return region

    def paint(self, output: GraphicsOutput, root: NodePath[Any]) -> None:
        """Draw nodes whose shaders say where on the output they go."""
        camera = NodePath(Camera("flat"))
        camera.node().scene = root
        root.set_depth_test(False)
        root.set_depth_write(False)
        root.set_two_sided(True)
        self.show(output, camera)


def fit(buffer: GraphicsBuffer, size: Size) -> None:
    if tuple(buffer.size) != size:
        buffer.set_size(*size)
