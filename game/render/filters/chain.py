"""Runs the filters on a small copy of the scene, and lays the result over the scene in one full-size pass.

A pass over every pixel costs a software rasteriser milliseconds, so there is only one, however many filters there are.
"""

from collections.abc import Sequence

from panda3d.core import GraphicsOutput, PTA_float, SamplerState, ShaderInput, Texture

from game.render.meshes import CORNERS, quads, unculled, vertices
from game.render.shaders import Shaders, Vector, define
from game.render.targets import Pixels, Size, Targets, blank, sampler
from game.render.window import Window
from game.rules.filter_chain import Filter

# The small copy is a third of the scene's height, within these bounds, so that a blur looks alike in any window.
FEWEST_LINES, MOST_LINES = 120, 180
FRAME = [(*CORNERS[(side + step) % 4], inner) for side in range(4) for step, inner in ((0, 0), (1, 0), (1, 1), (0, 1))]


class Chain:
    def __init__(
        self, targets: Targets, window: Window, shaders: Shaders, filters: Sequence[Filter], scene: Texture, size: Size
    ) -> None:
        filters = [each for each in filters if shaders.usable(*each.shaders)]
        self._targets = targets
        self._shaders = shaders
        self._aspect = size[0] / size[1]
        self._lines = min(max(size[1] / 3, FEWEST_LINES), MOST_LINES) / max(1, self._aspect / 4)
        self._pairs: dict[int, list[Texture]] = {}
        self._brightness = PTA_float([1.0])
        self.concealed = Vector()  # left, bottom, right and top of what the full-size passes may skip, from 0 to 1
        veil = self._make_veil(filters, scene)
        targets.cover_window()
        if size == window.size:
            self._draw(window.output, self._last_pass(filters), scene=scene, veil=veil)
        else:
            whole = window.size[0] % size[0] == window.size[1] % size[1] == 0
            toned = blank("toned", SamplerState.FT_nearest if whole else SamplerState.FT_linear)
            self._draw(targets.buffer(toned, size, Pixels.BYTES), self._last_pass(filters), scene=scene, veil=veil)
            self._draw(window.output, define({"WHOLE": whole}) + shaders.source("filters/enlarge.frag"), toned=toned)

    def expose(self, brightness: float) -> None:
        """Scale the light before the filters that finish the picture."""
        self._brightness[0] = brightness

    def _make_veil(self, filters: Sequence[Filter], scene: Texture) -> Texture:
        shrunk = blank("shrunk")
        self._small(shrunk, 1, self._shaders.source("filters/shrink.frag"), scene=scene)
        latest = {1: shrunk}
        previous = shrunk
        for filter in filters:
            for step in filter.passes:
                source = define(dict(filter.values, UNTOUCHED=latest[1] is shrunk)) + self._shaders.source(step.shader)
                inputs = {"previous": previous, "under": latest.get(step.shrink, previous), "small": latest[1]}
                previous = latest[step.shrink] = self._next(step.shrink)
                self._small(previous, step.shrink, source, shrunk=shrunk, **inputs)
        veil = self._next(1)
        source = define({"UNTOUCHED": latest[1] is shrunk}) + self._shaders.source("filters/veil.frag")
        self._small(veil, 1, source, small=latest[1], shrunk=shrunk)
        return veil

    def _next(self, shrink: int) -> Texture:
        """All the passes of one size take turns with two textures, reading one while they draw the other."""
        pair = self._pairs.setdefault(shrink, [blank(f"filter-{shrink}a"), blank(f"filter-{shrink}b")])
        pair.reverse()
        return pair[0]

    def _small(self, texture: Texture, shrink: int, source: str, /, **inputs: Texture) -> None:
        lines = self._lines / shrink
        size = max(1, round(lines * self._aspect)), max(1, round(lines))
        self._draw(self._targets.buffer(texture, size, Pixels.HALVES), source, size, **inputs)

    def _last_pass(self, filters: Sequence[Filter]) -> str:
        """Each filter's `finish` function under a name of its own, and a `finish` that calls them in turn."""
        parts, call = [self._shaders.source("filters/last.frag")], "colour"
        for number, filter in enumerate(filters):
            if filter.finish:
                parts += [
                    define(dict(filter.values)),
                    f"#define finish finish{number}\n",
                    self._shaders.source(filter.finish),
                ]
                parts += [f"#undef {name}\n" for name in (*dict(filter.values), "finish")]
                call = f"finish{number}({call})"
        return "".join(parts) + f"vec3 finish(vec3 colour) {{ return {call}; }}\n"

    def _draw(self, output: GraphicsOutput, source: str, small: Size | None = None, /, **inputs: Texture) -> None:
        screen = unculled("pass", quads(vertices(vertex=FRAME)))
        screen.set_shader(self._shaders.link(self._shaders.source("filters/pass.vert"), source))
        screen.set_shader_inputs(concealed=self.concealed.array, brightness=self._brightness, **inputs)
        if small:
            screen.set_shader_inputs(concealed=(0, 0, 0, 0), texel=(1 / small[0], 1 / small[1]))
        elif "scene" in inputs:
            screen.set_shader_input(ShaderInput("scene", inputs["scene"], sampler(blended=False)))
        self._targets.paint(output, screen)
