"""Runs the filters on a small copy of the scene, and lays the result over the scene in one full-size pass.

A pass over every pixel costs a software rasteriser milliseconds, so there is only one, however many filters there are.
"""

from collections.abc import Sequence

from panda3d.core import GraphicsBuffer, GraphicsOutput, PTA_float, SamplerState, ShaderInput, Texture

from game.meshes import quads, unculled, vertices
from game.render.shaders import Defines, Shaders, Vector, define
from game.render.targets import Pixels, Size, Targets, blank, sampler
from game.render.window import Window
from game.rules.filter_chain import Filter, Pass

# The small copy is a fifth of the scene's height, within these bounds, so that a blur looks alike in any window.
FEWEST_LINES, MOST_LINES = 120, 180
UNFILTERED = Pass(shader="filters/unfiltered.frag")
# The rectangles below, above, left and right of what is concealed, by the numbers of the lines in filters/pass.vert.
BANDS = [(0, 0, 3, 1), (0, 2, 3, 3), (0, 1, 1, 2), (2, 1, 3, 2)]
FRAME = [(x, y, 0) for west, low, east, top in BANDS for x, y in ((west, low), (east, low), (east, top), (west, top))]


class Chain:
    def __init__(
        self, targets: Targets, window: Window, shaders: Shaders, filters: Sequence[Filter], scene: Texture, size: Size
    ) -> None:
        filters = [each for each in filters if shaders.usable(*each.shaders)]
        self._targets = targets
        self._shaders = shaders
        self._aspect = size[0] / size[1]
        self._lines = min(max(size[1] / 5, FEWEST_LINES), MOST_LINES) / max(1, self._aspect / 4)
        self._pairs: dict[int, list[Texture]] = {}
        self._brightness = PTA_float([1.0])
        self.concealed = Vector()  # left, bottom, right and top of what the full-size passes may skip, from 0 to 1
        self.drift = Vector()  # how far the picture has moved since the small buffers were drawn, in the same measure
        self.small_buffers: list[GraphicsBuffer] = []
        veil = self._make_veil(filters, scene)
        targets.cover_window()
        if size == window.size:
            self._draw(window.output, self._last_pass(filters), scene=scene, veil=veil)
        else:
            whole = window.size[0] % size[0] == window.size[1] % size[1] == 0
            toned = blank("toned", SamplerState.FT_nearest if whole else SamplerState.FT_linear)
            buffer = targets.buffer(toned, size, Pixels.LIKE_WINDOW)
            self._draw(buffer, self._last_pass(filters), scene=scene, veil=veil)
            self._draw(window.output, define({"WHOLE": whole}) + shaders.source("filters/enlarge.frag"), toned=toned)

    def expose(self, brightness: float) -> None:
        """Scale the light before the filters that finish the picture."""
        self._brightness[0] = brightness

    def _make_veil(self, filters: Sequence[Filter], scene: Texture) -> Texture:
        shrunk = blank("shrunk")
        self._small(shrunk, 1, self._shaders.source("filters/shrink.frag"), scene=scene)
        latest = {1: shrunk}
        previous = shrunk
        steps = [(dict(filter.values), step) for filter in filters for step in filter.passes] or [({}, UNFILTERED)]
        for number, (values, step) in enumerate(steps, 1):
            source = self._shaders.source(step.shader)
            if number == len(steps):  # it makes the veil as it goes, which saves a pass
                source = _renamed(source, "main", "last_pass", values) + self._shaders.source("filters/veil.glsl")
            else:
                source = define(values) + source
            source = define({"UNTOUCHED": latest[1] is shrunk}) + source
            inputs = {"previous": previous, "under": latest.get(step.shrink, previous), "small": latest[1]}
            previous = latest[step.shrink] = self._next(step.shrink)
            self._small(previous, step.shrink, source, shrunk=shrunk, **inputs)
        return previous

    def _next(self, shrink: int) -> Texture:
        """All the passes of one size take turns with two textures, reading one while they draw the other."""
        pair = self._pairs.setdefault(shrink, [blank(f"filter-{shrink}a"), blank(f"filter-{shrink}b")])
        pair.reverse()
        return pair[0]

    def _small(self, texture: Texture, shrink: int, source: str, /, **inputs: Texture) -> None:
        lines = self._lines / shrink
        size = max(1, round(lines * self._aspect)), max(1, round(lines))
        self.small_buffers.append(self._targets.buffer(texture, size, Pixels.HALVES))
        self._draw(self.small_buffers[-1], source, size, **inputs)

    def _last_pass(self, filters: Sequence[Filter]) -> str:
        """Each filter's `finish` function under a name of its own, and a `finish` that calls them in turn."""
        parts, call = [self._shaders.source("filters/last.frag")], "colour"
        for number, filter in enumerate(filters):
            if filter.finish:
                source = self._shaders.source(filter.finish)
                parts.append(_renamed(source, "finish", f"finish{number}", dict(filter.values)))
                call = f"finish{number}({call})"
        return "".join(parts) + f"vec3 finish(vec3 colour) {{ return {call}; }}\n"

    def _draw(self, output: GraphicsOutput, source: str, small: Size | None = None, /, **inputs: Texture) -> None:
        screen = unculled("pass", quads(vertices(vertex=FRAME)))
        screen.set_shader(self._shaders.link(self._shaders.source("filters/pass.vert"), source))
        screen.set_shader_inputs(concealed=self.concealed.array, drift=self.drift.array)
        screen.set_shader_inputs(veil_brightness=self._brightness, **inputs)
        if small:
            screen.set_shader_inputs(concealed=(0, 0, 0, 0), texel=(1 / small[0], 1 / small[1]))
        elif "scene" in inputs:
            screen.set_shader_input(ShaderInput("scene", inputs["scene"], sampler(blended=False)))
        self._targets.paint(output, screen)


def _renamed(source: str, function: str, name: str, values: Defines) -> str:
    """A filter's code, made fit to share a shader: its function has a new name, and its values end with it."""
    forgotten = "".join(f"#undef {each}\n" for each in (*values, function))
    return f"{define(values)}#define {function} {name}\n{source}{forgotten}"
