"""Does behind the title's menu, a little in each frame, what would otherwise stall the first use of something."""

from collections.abc import Generator
from itertools import product
from typing import TYPE_CHECKING

from panda3d.core import PNMImage, TransparencyAttrib

from game.render.diorama import warm_up
from game.render.pictures import smooth_texture
from game.rules import filter_chain
from game.ui.canvas import LARGE, Canvas
from game.ui.geometry import Rect

if TYPE_CHECKING:
    from game.scenes.app import App

MET_IN_PLAY = ("models/ui", "models/effects", "models/evidence", "models/duel")  # in the middle of a scene


def warm(app: "App", unseen: Canvas) -> Generator[None, None, None]:
    yield from warm_up(app.window, app.session.packs, filter_chain.chain(app.content.library), app.settings)
    app.pictures.read_ahead(*MET_IN_PLAY)
    # llvmpipe compiles the 2D shader anew for each way of sampling, and for sides that are and are not powers of two.
    small = [(width, height, 4, True) for width, height in product((3, 4), repeat=2)]
    large = [(LARGE + 1, 3, channels, blended) for channels, blended in ((4, True), (3, True), (3, False))]
    for width, height, channels, blended in (*small, (3, 3, 3, True), *large):
        texture = smooth_texture("warming", PNMImage(width, height, channels))
        node = unseen.picture(texture, Rect(0, 0, width / unseen.kit.scale, 1))
        if not blended:
            node.set_transparency(TransparencyAttrib.M_none)
        yield
        unseen.clear()
