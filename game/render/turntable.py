"""Shows a model by itself, turning and playing its clips, in a picture that the 2D layer can use."""

from panda3d.core import Camera, NodePath, OrthographicLens, Texture

from game.packs import File, Packs
from game.render.gltf import Figure, Map, Model
from game.render.shaders import Shaders
from game.render.targets import Pixels, Targets, blank
from game.render.window import Window
from game.scope import Scope

TURN_SPEED = 40  # degrees a second
TILT = 22


class Turntable:
    def __init__(self, scope: Scope, window: Window, packs: Packs, file: File, side: int) -> None:
        """Raises ContentError if the model cannot be read."""
        shaders = Shaders(packs)
        packs.before_decoding(file)
        model = Model(file, packs, lambda maps: shaders.load("turntable", PAINTED=Map.COLOUR in maps))
        self._clips, self._figure = list(model.clips.values()), Figure(model)
        root = NodePath("turntable")
        self._plate = root.attach_new_node("plate")
        self._figure.root.reparent_to(self._plate)
        low, high = self._plate.get_tight_bounds() or (root.get_pos(), root.get_pos())
        self._figure.root.set_pos(-(low + high) / 2)
        reach = max((high - low).length(), 1e-3)
        lens = OrthographicLens()
        lens.set_film_size(reach)
        lens.set_near_far(-2 * reach, 2 * reach)
        camera = root.attach_new_node(Camera("turntable", lens))
        camera.set_p(-TILT)
        self.texture, targets = blank("turntable"), Targets(scope, window)
        self.texture.setup_2d_texture(side, side, Texture.T_unsigned_byte, Texture.F_rgba8)
        buffer = targets.buffer(self.texture, (side, side), Pixels.CUT_OUT)
        buffer.set_clear_color((0, 0, 0, 0))
        buffer.set_clear_color_active(True)
        buffer.set_clear_depth_active(True)
        targets.show(buffer, camera)
        self._root = root

    def update(self, time: float) -> None:
        self._plate.set_h(time * TURN_SPEED)
        for clip in self._clips:
            self._figure.pose(clip, time % (clip.duration + 1))
