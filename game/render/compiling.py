"""Has the driver compile a program that holds a mod's GLSL, and says which line of which file it objects to."""

import re
from functools import lru_cache

from panda3d.core import GraphicsEngine, LineStream, Notify, NS_error, Shader

MARK = "//@ "  # a line `//@ ID LINE` says where the text below it came from
MARKED = re.compile(rf"^{MARK}(.+) ([0-9]{{1,9}})$", re.MULTILINE)
LOGGED = re.compile(r"(?:\b[0-9]+[:(]|shader:)([0-9]+)[:()][0-9(): ]*(.*)")  # as Mesa, Nvidia, AMD and Apple write it
CATEGORY = ":display:gsg:glgsg"


@lru_cache(maxsize=256)  # Panda3D too keeps a program by its text, and would not give the log a second time
def compile_error(vertex: str, fragment: str) -> tuple[str, int, str] | None:
    """The id of a file, a line and the driver's words. The id is empty if the driver named no line."""
    shader = Shader.make(Shader.SL_GLSL, vertex, fragment)
    lines = _compile(shader)
    if not shader.get_error_flag():
        return None
    source = vertex if any("vertex shader" in line for line in lines[:1]) else fragment
    for line in lines:
        if "error" in line.casefold() and (found := LOGGED.search(line)):
            return *_origin(source, int(found[1])), re.sub(r"^error\b[ :]*", "", found[2])
    return "", 0, " ".join(line.strip() for line in lines[1:3]) or "the driver gives no reason"


def _compile(shader: Shader) -> list[str]:
    outputs = [output for output in GraphicsEngine.get_global_ptr().windows if output.is_valid()]
    if not outputs:
        return []
    gsg, notify, stream = outputs[-1].get_gsg(), Notify.ptr(), LineStream()
    category = notify.get_category(CATEGORY)
    severity, category.severity = category.severity, NS_error
    before = notify.get_ostream_ptr()
    notify.set_ostream_ptr(stream, False)
    try:
        shader.prepare_now(gsg.prepared_objects, gsg)
    finally:
        notify.set_ostream_ptr(before, False)
        category.severity = severity
    lines = []
    while stream.is_text_available():
        lines.append(stream.get_line())
    return lines


def _origin(source: str, number: int) -> tuple[str, int]:
    above = source.split("\n")[: number - 1]
    for distance, line in enumerate(reversed(above)):
        if found := MARKED.match(line):
            return found[1], int(found[2]) + distance
    return "", 0
