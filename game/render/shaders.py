"""Builds GLSL programs from the files that packs keep under `shaders/`."""

import re
from collections.abc import Iterator, Mapping
from urllib.parse import quote, unquote

from panda3d.core import ConfigVariableBool, LVecBase4f, PTA_LVecBase4f, Shader

from game.packs import BASE, File, Kind, Packs
from game.problems import ContentError, suggest
from game.render.compiling import MARK, MARKED, compile_error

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
        return "".join(self._expand(self._packs.need(Kind.SHADER, f"shaders/{name}"), seen, 0) for name in names)

    def usable(self, *names: str) -> bool:
        try:
            self.source(*names)
        except ContentError as error:
            self._packs.note(error)
            return False
        return True

    def _expand(self, file: File, seen: set[str], depth: int) -> str:
        """A mod's file that cannot be expanded gives way to the one that it replaced."""
        if file.id in seen:
            return ""
        try:
            within = {*seen, file.id}
            text = "\n".join(self._lines(file, within, depth))
        except ContentError as error:
            if file.pack == BASE:
                raise
            self._packs.note(error)
            self._packs.reject(file)
            return self._expand(self._packs.need(Kind.SHADER, file.id), seen, depth)
        seen |= within
        return text + "\n"

    def _lines(self, file: File, seen: set[str], depth: int) -> Iterator[str]:
        yield f"{MARK}{quote(file.id)} 1"
        for number, line in enumerate(file.text().split("\n"), 1):
            if not (found := INCLUDE.match(line)):
                yield line
            elif depth == DEEPEST_INCLUDE:
                raise file.error(f"includes go more than {DEEPEST_INCLUDE} files deep", "include it sooner", number)
            elif included := self._packs.find(Kind.SHADER, f"shaders/{found[1]}"):
                yield f"{self._expand(included, seen, depth + 1)}{MARK}{quote(file.id)} {number + 1}"
            else:
                fix = suggest(found[1], self._packs.names(Kind.SHADER, "shaders"), "give its path from shaders/")
                raise file.error(f"there is no `{found[1]}` to include", fix, number)

    def load(self, name: str, fragment: str = "", **defines: float) -> Shader:
        """The program NAME.vert and NAME.frag, or with another fragment shader."""
        return self.link(self.source(f"{name}.vert"), define(defines) + self.source(f"{fragment or name}.frag"))

    def link(self, vertex: str, fragment: str) -> Shader:
        """If the driver refuses a mod's file, that is noted, and the next program is built without it."""
        vertex, fragment = self._prelude + vertex, self._prelude + fragment
        files = (self._packs.find(Kind.SHADER, unquote(id)) for id, _ in MARKED.findall(vertex + fragment))
        if modded := {quote(file.id): file for file in files if file and file.pack != BASE}:
            last = list(modded.values())[-1]
            self._packs.before_decoding(last)
            if refused := compile_error(vertex, fragment):
                id, line, words = refused
                file = modded.get(id, last)
                self._packs.note(file.error(f"does not compile ({words})", "mend it", line if id in modded else 0))
                self._packs.reject(file)
        return Shader.make(Shader.SL_GLSL, vertex, fragment)
