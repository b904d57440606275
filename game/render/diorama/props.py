"""glTF models on the floor: lit, shadowed and animated."""

from collections.abc import Mapping
from functools import partial

from panda3d.core import NodePath, Shader

from game.packs import Kind, Packs
from game.problems import ContentError
from game.render.diorama import pbr
from game.render.diorama.shadows import offer_to_moon
from game.render.diorama.stage import Piece, Stage
from game.render.gltf import Figure, Map, Model
from game.render.gltf.stand_in import stand_in

IDLE = "idle"
IDLE_RATE = 30  # poses a second


class Models:
    def __init__(self, stage: Stage, packs: Packs) -> None:
        self._shaders = stage.shaders
        self._packs = packs
        self._models: dict[str, Model] = {}
        self._programs: dict[frozenset[Map], Shader] = {}
        self.roofed: dict[Shader, Shader] = {}  # a cheaper twin of each program, for where the moon cannot reach

    def get(self, id: str) -> Model:
        if id not in self._models:
            read = partial(Model, packs=self._packs, programs=self._program)
            try:
                self._models[id] = self._packs.use(Kind.MODEL, f"models/props/{id}", read)
            except ContentError as error:
                self._packs.note(error)
                self._models[id] = read(stand_in())
        return self._models[id]

    def _program(self, maps: frozenset[Map]) -> Shader:
        if maps not in self._programs:
            vertex, fragment = self._shaders.source("prop.vert"), self._shaders.source("prop.frag")
            moonlit, roofed = (self._shaders.link(vertex, pbr.fragment(maps, lit) + fragment) for lit in (True, False))
            self._programs[maps], self.roofed[moonlit] = moonlit, roofed
        return self._programs[maps]


class Prop(Piece):
    """Its `idle` clip loops by itself. Any other plays once and holds its end; a clip that it lacks is ignored."""

    def __init__(self, stage: Stage, model: Model, scale: float, roofed: Mapping[Shader, Shader]) -> None:
        self._stage = stage
        self._roofed, self._moonlit = roofed, True
        self._figure = Figure(model)
        self._reach = model.reach * scale
        self._idled = -1
        self._clips = model.clips
        self._root = NodePath("prop")
        self._root.set_scale(scale)
        self._figure.root.reparent_to(self._root)
        # One node in two graphs: it moves and bends for the lights just as it does for the camera.
        seen, casting = stage.scene.attach_new_node("prop"), stage.solids.attach_new_node("prop")
        self._root.reparent_to(seen)
        self._root.instance_to(casting)
        super().__init__(stage, seen, casting)
        self._place: tuple[float, ...] = ()
        self._playing: dict[str, int] = {}  # the way that each clip is running
        self._times: dict[str, float] = {}

    def place(self, x: float, y: float, z: float = 0.0, turn: float = 0.0) -> None:
        """`turn` is in degrees, anticlockwise from above; at 0 the model faces the camera."""
        if (x, y, z, turn) != self._place:
            self._place = x, y, z, turn
            self._root.set_pos_hpr((x, -y, z), (turn, 0, 0))
            offer_to_moon(self._stage, self._nodes[1], x, y, self._reach + z)
            if (moonlit := self._stage.plan.near_pool(x, y, (self._reach + z) * 1.25 + 0.3)) != self._moonlit:
                self._moonlit = moonlit
                self._figure.shade_with({} if moonlit else self._roofed)

    def play(self, clip: str, *, backwards: bool = False) -> None:
        """One that is under way turns round from where it has got to."""
        if clip in self._clips:
            if clip not in self._playing:
                self._times[clip] = self._clips[clip].duration if backwards else 0.0
            self._playing[clip] = -1 if backwards else 1

    def hold(self, clip: str) -> None:
        if clip in self._clips:
            self._playing.pop(clip, None)
            self._times[clip] = self._clips[clip].duration
            self._figure.pose(self._clips[clip], self._times[clip])

    def update(self, time: float, dt: float) -> None:
        idle = self._clips.get(IDLE)
        if idle and self._shown and self._place and self._idled != int(time * IDLE_RATE):
            self._idled = int(time * IDLE_RATE)
            # Another clip keeps what it has moved, so an open chest does not idle shut.
            busy = [self._clips[name] for name, at in self._times.items() if at > 0]
            self._figure.pose(idle, (time + self._place[0]) % (idle.duration or 1), besides=busy)
        for name, way in list(self._playing.items()):
            clip = self._clips[name]
            at = self._times[name] = min(max(self._times[name] + way * dt, 0.0), clip.duration)
            self._figure.pose(clip, at)
            if at == (clip.duration if way > 0 else 0):
                del self._playing[name]
