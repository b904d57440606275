"""Keeps the 2D layer on llvmpipe's fast path for desktop compositors, which fills pixels three to ten times faster.

It is taken for an upright rectangle, drawn from an 8-bit BGRA texture with no mipmaps, by a shader that does no more
than tint it. One slanted edge sends its whole 64×64 tile the slow way. None of this changes the picture.
"""

import ctypes
import sys
from functools import cache

from panda3d.core import (
    CallbackNode,
    FrameBufferProperties,
    GeomDrawCallbackData,
    GraphicsOutput,
    NodePath,
    PythonCallbackObject,
    SamplerState,
    Shader,
    Texture,
)

_VERTEX = """#version 330
uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec2 p3d_MultiTexCoord0;
out vec2 uv;
void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    uv = p3d_MultiTexCoord0;
}
"""
_FRAGMENT = """#version 330
uniform sampler2D p3d_Texture0;
uniform vec4 p3d_ColorScale;
in vec2 uv;
out vec4 result;
void main() { result = %s; }
"""
COPY = "texture(p3d_Texture0, uv)"
PLAIN = "p3d_ColorScale"
TINTED = f"{COPY} * {PLAIN}"
MIPMAPS_FROM = 2  # texels to a pixel; the pictures' own samplers use no smaller copy below this


@cache
def shader(colour: str) -> Shader:
    """`colour` is COPY, PLAIN or TINTED."""
    return Shader.make(Shader.SL_GLSL, _VERTEX, _FRAGMENT % colour)


def sampler(texture: Texture, texels_a_pixel: float) -> SamplerState:
    """The texture's own, less the mipmaps if it would never use them."""
    state = SamplerState(texture.default_sampler)
    if state.uses_mipmaps() and texels_a_pixel < MIPMAPS_FROM:
        state.minfilter = SamplerState.FT_linear
    return state


def buffer(host: GraphicsOutput, texture: Texture, size: tuple[int, int], *, stencil: bool) -> GraphicsOutput:
    """One that leaves `texture` in BGRA, which is the driver's choice if one bit is asked for; eight give RGBA."""
    pixels = FrameBufferProperties()
    pixels.rgb_color = True
    pixels.color_bits = pixels.alpha_bits = 1
    pixels.stencil_bits = 8 * stencil
    by_way_of_memory = stencil and _is_llvmpipe(host)  # with a stencil, Panda3D binds an RGBA texture regardless
    return host.make_texture_buffer(texture.name, *size, texture, by_way_of_memory, pixels)


def divide(parent: NodePath, output: GraphicsOutput) -> None:
    """Have what is under `parent` so far rasterised by itself, so that slanted edges on one side spare the other."""
    if _is_llvmpipe(output):
        node = CallbackNode("divide")
        node.draw_callback = _flush()
        parent.attach_new_node(node)


def _is_llvmpipe(output: GraphicsOutput) -> bool:
    return sys.platform == "linux" and "llvmpipe" in output.get_gsg().driver_renderer


@cache
def _flush() -> PythonCallbackObject:
    flush = ctypes.CDLL("libGL.so.1").glFlush

    def draw(data: GeomDrawCallbackData) -> None:
        data.set_lost_state(False)
        flush()

    return PythonCallbackObject(draw)
