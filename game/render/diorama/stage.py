"""What the parts of the diorama share: the scene graphs that they hang nodes in, and their shaders' inputs."""

from __future__ import annotations

from enum import IntEnum
from typing import Any

from panda3d.core import ColorBlendAttrib, ColorWriteAttrib, Geom, GeomNode, NodePath, Shader

from game.meshes import cards, unculled
from game.packs import Packs
from game.render.diorama.art import TEXELS_A_METRE, art_of
from game.render.diorama.camera import PITCH
from game.render.diorama.plan import Plan
from game.render.shaders import Shaders, Vector
from game.rules.dungeon import layout
from game.scope import Scope

MOON_SLANT = layout.MOON_SLANT[0], -layout.MOON_SLANT[1]  # in the scene, where y runs north
MOON_DENSITY = 20  # texels a metre in the moon's shadow map
MOON_TOP, MOON_DEPTH = 5.0, 6.0  # the heights that it spans
SHAFT_HEIGHT = 4.2
FOG = (0.0065, 0.0095, 0.021)
TORCH_NEAR = 0.08

CONSTANTS: dict[str, float | tuple[float, ...]] = {
    "BRIGHTEST_LIGHT": 6.0,
    "FOG": FOG,
    "MOON_DENSITY": MOON_DENSITY,
    "MOON_DEPTH": MOON_DEPTH,
    "MOON_SLANT": MOON_SLANT,
    "MOON_TOP": MOON_TOP,
    "PITCH": PITCH,
    "SCONCE_HEIGHT": layout.SCONCE_HEIGHT,
    "SCONCE_RANGE": layout.SCONCE_RANGE,
    "SHAFT_HEIGHT": SHAFT_HEIGHT,
    "TEXELS_A_METRE": TEXELS_A_METRE,
    "TORCH_NEAR": TORCH_NEAR,
    "TORCH_RANGE": layout.TORCH_RANGE,
    "WALL_HEIGHT": layout.WALL_HEIGHT,
}
OVER = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)
ADD = ColorBlendAttrib.make(ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one)


class Layer(IntEnum):
    """The order of drawing, after the props. Solid things go nearest first, so that hidden pixels are skipped."""

    SPRITES = 0
    WALLS = 1
    FLOOR = 2
    DECALS = 3  # this and the later ones are blended
    HAZE = 4
    GLOWS = 5


class Stage:
    def __init__(self, scope: Scope, packs: Packs, plan: Plan) -> None:
        self.scope = scope
        self.plan = plan
        self.art = art_of(packs)
        self.shaders = Shaders(packs, CONSTANTS)
        self.pieces: dict[Piece, None] = {}
        self.steady = False  # the player wants nothing to flicker or flash
        self.card = cards([(0, 0, 0)])
        self._programs: dict[tuple[str, str], Shader] = {}

        self.scene = NodePath("scene")  # what the camera sees
        self.casters = NodePath("casters")  # what the moon and the torch see
        self.flame_map = NodePath("flame map")  # a square for each sconce
        self.atlas = NodePath("light atlas")  # the stone, laid flat
        self.flame_map.set_attrib(ADD)
        self.casters.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))  # Panda3D gives depth maps colour too
        self.solids = self.casters.attach_new_node("solids")
        self.solids.set_shader(self.program("depth"), 1)

        self.share(plan=plan.texture())
        self.clock = self.vector("clock")
        self.region = self.vector("region")

    def share(self, **inputs: Any) -> None:
        for root in (self.scene, self.casters, self.flame_map, self.atlas):
            root.set_shader_inputs(**inputs)

    def vector(self, name: str) -> Vector:
        vector = Vector()
        self.share(**{name: vector.array})
        return vector

    def program(self, name: str, fragment: str = "") -> Shader:
        if (name, fragment) not in self._programs:
            self._programs[name, fragment] = self.shaders.load(name, fragment)
        return self._programs[name, fragment]

    def drawn(self, layer: Layer, program: Shader | None, geom: Geom | None = None) -> NodePath[GeomNode]:
        """A node of the scene that its shader places."""
        node = unculled(layer.name.lower(), geom)
        node.reparent_to(self.scene)
        if program:
            node.set_shader(program)
        node.set_bin("fixed", layer)
        if layer >= Layer.DECALS:
            node.set_attrib(OVER)
            node.set_depth_write(False)
        return node


class Piece:
    """Something that a scene has put on the stage."""

    def __init__(self, stage: Stage, *nodes: NodePath[Any]) -> None:
        self._nodes = nodes
        self._shown = True
        stage.pieces[self] = None

        def remove() -> None:
            del stage.pieces[self]
            for node in nodes:
                node.remove_node()

        self.release = stage.scope.defer(remove)

    def show(self, shown: bool) -> None:
        if shown != self._shown:
            self._shown = shown
            for node in self._nodes:
                node.unstash() if shown else node.stash()

    def update(self, time: float, dt: float) -> None:
        """Called once a frame."""
