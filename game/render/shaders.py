"""Builds GLSL programs from the files that packs keep under `shaders/`."""

import re
from collections.abc import Mapping

from panda3d.core import ConfigVariableBool, LVecBase4f, PTA_LVecBase4f, Shader

from game.packs import Kind, Packs

Defines = Mapping[str, float | tuple[float, ...]]

INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]+"([^"\n]+)"[ \t]*$', re.MULTILINE)
DEEPEST_INCLUDE = 16


def define(defines: Defines) -> str:
    def spell(value: float | tuple[float, ...]) -> str:
        if isinstance(value, tuple):
            return f"vec{len(value)}({', '.join(map(spell, value))})"
        return f"({float(value)!r})"

    return "".join(f"#define {name} {spell(value)}\n" for name, value in defines.items())


class Vector:
    """A `vec4` uniform that changes in place. Setting a shader input anew would build a new render state each frame."""

    def __init__(self, *value: float) -> None:
        self.array = PTA_LVecBase4f.empty_array(1)
        self.set(*value)

    def set(self, x: float = 0, y: float = 0, z: float = 0, w: float = 0) -> None:
        self.array.set_element(0, LVecBase4f(x, y, z, w))


class Shaders:
    def __init__(self, packs: Packs, constants: Defines | None = None) -> None:
        # Panda3D's own preprocessor would let `#pragma include` read any file on the disk.
        ConfigVariableBool("glsl-preprocess").value = False
        self._packs = packs
        self._prelude = "#version 330\n" + define(constants or {})

    def source(self, *names: str) -> str:
        """These files in a row, with each `#include "NAME"` replaced by that file the first time it is named."""
        seen: set[str] = set()

        def expand(name: str, depth: int) -> str:
            file = self._packs.need(Kind.SHADER, f"shaders/{name}")
            if file.id in seen:
                return ""
            if depth > DEEPEST_INCLUDE:
                raise file.error(f"is included more than {DEEPEST_INCLUDE} files deep", "include it sooner")
            seen.add(file.id)
            return INCLUDE.sub(lambda match: expand(match[1], depth + 1), file.text()) + "\n"

        return "".join(expand(name, 0) for name in names)

    def load(self, name: str, fragment: str = "", **defines: float) -> Shader:
        """The program NAME.vert and NAME.frag, or with another fragment shader."""
        return self.link(self.source(f"{name}.vert"), define(defines) + self.source(f"{fragment or name}.frag"))

    def link(self, vertex: str, fragment: str) -> Shader:
        return Shader.make(Shader.SL_GLSL, self._prelude + vertex, self._prelude + fragment)
