"""Has the driver compile the dungeon's shaders ahead of play, by drawing one of everything in the dark."""

import re
from collections.abc import Collection, Sequence

from game.packs import Kind, Packs
from game.play.settings import Settings
from game.render.diorama.diorama import Diorama
from game.render.window import Window
from game.rules.dungeon.layout import Layout, Tile
from game.rules.look import Filter
from game.scope import Scope

SIDE = 5
TEXTURES = re.compile(rb'"(\w+)Texture"')


def warm_up(window: Window, packs: Packs, filters: Sequence[Filter], settings: Settings) -> None:
    """Draws one frame, black but for the 2D layer."""

    def first(kind: Kind, folder: str, ending: str = "") -> str:
        ids = (file.id for file in packs.under(kind, folder) if file.id.endswith(ending))
        return next(ids).removeprefix(f"{folder}/").removesuffix(ending)

    inside = range(1, SIDE - 1)
    tiles = bytes(Tile.FLOOR if x in inside and y in inside else Tile.WALL for y in range(SIDE) for x in range(SIDE))
    layout = Layout(SIDE, SIDE, tiles, frozenset({(2, 2)}), first(Kind.IMAGE, "models/textures", "/floor"))
    with Scope() as scope:
        diorama = Diorama(scope, window, packs, layout, filters, settings)
        diorama.camera.follow(2.5, 1.5)
        diorama.torch.place(1.5, 1.5)
        diorama.sprite(first(Kind.IMAGE, "models/sprites")).place(2.5, 1.5)
        for model in _one_prop_a_shader(packs):
            diorama.prop(model).place(3.5, 1.5)
        diorama.sconce(1.5, 1.5)
        diorama.glyph(first(Kind.IMAGE, "models/textures/glyphs"), 2.5, 1.5).lit = True
        diorama.beam([(1.5, 1.5), (3.5, 1.5)])
        diorama.dim(1)
        diorama.update(0, 10)
        window.draw()


def _one_prop_a_shader(packs: Packs) -> Collection[str]:
    """A material's shader depends on the textures that it names, which a search finds sooner than loading would."""
    files = [file for file in packs.under(Kind.MODEL, "models/props") if file.pack == packs.order[0].name]
    by_textures = {frozenset(TEXTURES.findall(file.read())): file for file in files}
    return [file.id.removeprefix("models/props/") for file in by_textures.values()]
