"""Does behind the title's menu, a little in each frame, what would otherwise stall the first use of something."""

from collections.abc import Generator
from itertools import product
from typing import TYPE_CHECKING

from panda3d.core import PNMImage

from game.render.diorama import warm_up
from game.render.pictures import smooth_texture, without_mipmaps
from game.rules import filter_chain
from game.scenes.ward.paint.ink import WetStroke
from game.scenes.ward.paint.swarm import wasp_mesh
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Style
from game.ui.palette import INK
from game.ui.still import Still

if TYPE_CHECKING:
    from game.scenes.app import App

MET_IN_PLAY = ("ui", "effects", "ward", "evidence", "duel", "cards")  # folders of models/, in the order of first need
ONLY_IN_MENUS = ("models/ui/paper",)


def warm(app: "App", unseen: Canvas) -> Generator[None, None, None]:
    yield from warm_up(app.window, app.session.packs, filter_chain.chain(app.content.library), app.settings)
    app.pictures.read_ahead(*(f"models/{folder}" for folder in MET_IN_PLAY), besides=ONLY_IN_MENUS)
    # llvmpipe compiles the 2D shaders anew for each kind of target, texture and sampling.
    for opaque in (True, False):
        Still(unseen, opaque=opaque).canvas.fill(Rect(0, 0, 8, 8), INK, INK)
        yield
        unseen.clear()
    for canvas in (unseen, Still(unseen).canvas, Still(unseen, Rect(0, 0, 40, 40), stencil=True).canvas):
        canvas.label("a", Rect(0, 0, 40, 40), Style())
        yield
        canvas.fill(Rect(0, 0, 8, 8), INK)
        yield
        canvas.picture(without_mipmaps(smooth_texture("warming", PNMImage(15, 15, 4))), Rect(0, 0, 32, 32))
        yield
        for width, height in product((15, 16), repeat=2):  # a power of two is another kind
            texture = smooth_texture("warming", PNMImage(width, height, 4))
            for side in (2, 32):  # with mipmaps, and without
                canvas.picture(texture, Rect(0, 0, side, side))
                yield
            canvas.mesh(texture).set_sprites((4, 4), (8, 8), opacity=0.5)
            yield
    WetStroke(unseen).set([(8, 8), (40, 8)])
    yield
    wasp_mesh(unseen).set_sprites((4, 4), (8, 8))
    yield
    unseen.clear()
