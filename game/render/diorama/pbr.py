"""Fits simplepbr's fragment shader to the dungeon's lights.

simplepbr reads Panda3D's own lights, which have no point-light shadows, and `simplepbr.init` wants a ShowBase and
cannot be undone. So its shader is taken as text, and shaders/prop.frag feeds it. That text is not a public interface:
the version is pinned, and a test fails if an edit below no longer finds its place.
"""

import re
import sys
from collections.abc import Collection
from functools import cache
from importlib.util import find_spec, module_from_spec

from game.render.gltf import Map

EDITS = {
    "#version 120": "#define USE_330",
    "void main()": "void shade()",
    # Its lights and its frame of reference become plain variables, which our `main` fills.
    "uniform struct p3d_LightSourceParameters": "struct Light",
    "p3d_LightSource": "lights",
    "uniform struct p3d_LightModelParameters": "struct Sky",
    "p3d_LightModel": "sky",
    "varying vec4 v_color": "in vec4 v_color",
    "varying vec2 v_texcoord": "in vec2 v_texcoord",
    "varying ": "",
    " + p3d_TexAlphaOnly": "",
    # With no way out of it, the loop over the lights is unrolled, which saves a third of the shader's time.
    "continue;": "",
    # There is no environment map underground; without this line the compiler drops all that leads to it.
    "color.rgb += (ibl_kd * ibl_diff  + ibl_spec) * ambient_occlusion;": "",
}


@cache
def _original() -> str:
    """An empty stand-in for the package keeps its `__init__` from importing ShowBase, which slows start-up by 0.1 s."""
    spec = None if "simplepbr" in sys.modules else find_spec("simplepbr")
    if spec:
        sys.modules["simplepbr"] = module_from_spec(spec)
    from simplepbr.shaders import shaders

    if spec:
        del sys.modules["simplepbr"]
    return str(shaders["simplepbr.frag"])


def fragment(maps: Collection[Map], moonlit: bool) -> str:
    """The shader for materials with these textures. The others are white, and cost no look-up."""
    source = _original()
    for old, new in EDITS.items():
        source = source.replace(old, new)
    source = re.sub(r"texture2D\(p3d_Texture(\w+), ", r"map_\1(", source).replace("p3d_Texture", "texture_")
    lines = [f"#define MAX_LIGHTS {2 + moonlit}", "#define USE_NORMAL_MAP" if Map.NORMAL in maps else ""]
    lines += [f"#define map_{m}(at) " + (f"texture(texture_{m}, at)" if m in maps else "vec4(1.0)") for m in Map]
    return "\n".join([*lines, source])
