"""What every widget shares: the 2D layer over the window, its scale, pictures, fonts, words and sounds."""

from collections.abc import Callable

from panda3d.core import (
    BitMask32,
    Camera,
    ColorAttrib,
    GraphicsOutput,
    Mat4,
    MatrixLens,
    NodePath,
    OmniBoundingVolume,
    Texture,
    TransparencyAttrib,
)

from game.rules.phrase import Phrase
from game.scope import Signal
from game.ui.actions import Action
from game.ui.fonts import Fonts
from game.ui.geometry import SAFE, Point, Rect

PIXELS_PER_UNIT = 1.5  # how 2D art is baked
TEXT_SHARE = 0.55  # of a row's height
LAYER_SORT = 10  # after the dungeon's last filter, so that overlays are never filtered
SEEN_BY_WINDOW = BitMask32.bit(0)


class Kit:
    def __init__(
        self,
        output: GraphicsOutput,
        drawing: Signal[None],
        fonts: Fonts,
        texture: Callable[[str], Texture],
        words: Callable[[Phrase | str], str],
        sound: Callable[[str], object],
    ) -> None:
        self.drawing = drawing  # just before each frame is drawn
        self.fonts, self.texture, self.words, self.sound = fonts, texture, words, sound
        self.keycap: Callable[[Action], Phrase | str] = lambda action: action.name  # until there is an `Input`
        self.text_scale = 1.0
        self.high_contrast = False
        self.scale = 1.0  # pixels to a design unit
        self.screen = SAFE  # the whole window, which reaches past the safe area unless it is 16:9
        self.root = flat_layer("2d")
        self._lens = MatrixLens()
        self.region = output.make_display_region()
        self.region.sort = LAYER_SORT
        camera = Camera("2d", self._lens)
        camera.camera_mask = SEEN_BY_WINDOW
        self.region.camera = self.root.attach_new_node(camera)

    def resize(self, width: int, height: int) -> None:
        self.scale = min(width / SAFE.width, height / SAFE.height)
        self.screen = Rect.around(*SAFE.centre, width / self.scale, height / self.scale)
        self._lens.user_mat = projection(self.screen)
        self.fonts.sweep()

    def roomy(self, length: float) -> float:
        """The height of a row that holds one line of text, grown with the text. Its margins do not grow."""
        return length * (1 + TEXT_SHARE * (self.text_scale - 1))

    def from_pixels(self, x: float, y: float) -> Point:
        return self.screen.x + x / self.scale, self.screen.y + y / self.scale

    def to_pixels(self, x: float, y: float) -> Point:
        return (x - self.screen.x) * self.scale, (y - self.screen.y) * self.scale

    def size_of(self, id: str) -> Point:
        """The size that a picture was drawn for."""
        texture = self.texture(id)
        return texture.orig_file_x_size / PIXELS_PER_UNIT, texture.orig_file_y_size / PIXELS_PER_UNIT


def flat_layer(name: str) -> NodePath:
    """A root under which things are blended in the order that they were added, with no culling."""
    root = NodePath(name)
    root.set_depth_test(False)
    root.set_depth_write(False)
    root.set_two_sided(True)
    root.set_transparency(TransparencyAttrib.M_alpha)
    root.set_attrib(ColorAttrib.make_vertex())
    root.set_bin("unsorted", 0)
    root.node().set_bounds(OmniBoundingVolume())
    root.node().set_final(True)
    return root


def projection(view: Rect) -> Mat4:
    """For a MatrixLens that shows exactly `view`."""
    x, y = view.centre
    return Mat4.translate_mat(-x, -y, 0) * Mat4.scale_mat(2 / view.width, -2 / view.height, 1)
