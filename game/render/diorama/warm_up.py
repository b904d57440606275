"""Has the driver compile the dungeon's shaders ahead of play, by drawing one of everything in the dark."""

import re
from collections import defaultdict
from collections.abc import Collection, Generator, Sequence
from typing import cast

from panda3d.core import Camera, DisplayRegion, NodePath, PNMImageHeader, Shader, ShaderAttrib, StringStream

from game.packs import Kind, Packs
from game.play.settings import Settings
from game.render.diorama.diorama import Diorama
from game.render.window import Window
from game.rules.dungeon.atmosphere import Atmosphere, Underfoot
from game.rules.dungeon.layout import Layout, Tile
from game.rules.filter_chain import Filter
from game.scope import Scope

SIDE = 5
TEXTURES = re.compile(rb'"(\w+)Texture"')


def warm_up(window: Window, packs: Packs, filters: Sequence[Filter], settings: Settings) -> Generator[None, None, None]:
    """Draw a frame after each step. A step brings one more shader into view, so that no frame takes long."""
    others = _regions(window)
    compiled: set[Shader | None] = set()
    for ground in Underfoot:
        with Scope() as scope:
            one_of_everything(scope, window, packs, filters, settings, ground)
            groups = _by_shader([region for region in _regions(window) if region not in others])
            fresh = [group for shader, group in groups.items() if shader not in compiled]
            compiled |= groups.keys()
            for group in fresh:
                for node in group:
                    node.hide()
            for group in fresh:
                for node in group:
                    node.show()
                yield


def one_of_everything(
    scope: Scope,
    window: Window,
    packs: Packs,
    filters: Sequence[Filter],
    settings: Settings,
    ground: Underfoot = Underfoot.DRY,
) -> None:
    def first(kind: Kind, folder: str, ending: str = "") -> str:
        ids = (file.id for file in packs.under(kind, folder) if file.id.endswith(ending))
        return next(ids).removeprefix(f"{folder}/").removesuffix(ending)

    inside = range(1, SIDE - 1)
    tiles = bytes(Tile.FLOOR if x in inside and y in inside else Tile.WALL for y in range(SIDE) for x in range(SIDE))
    layout = Layout(SIDE, SIDE, tiles, frozenset({(2, 2)}), first(Kind.IMAGE, "models/textures", "/floor"))
    diorama = Diorama(scope, window, packs, layout, filters, settings, Atmosphere(ground=ground))
    diorama.camera.follow(2.5, 1.5)
    diorama.torch.place(1.5, 1.5)
    for sheet in _one_sheet_a_kind(packs):
        diorama.sprite(sheet).place(2.5, 1.5)
    for model in _one_prop_a_shader(packs):
        diorama.prop(model).place(2.5, 1.5)
        diorama.prop(model, 0.2).place(4.5, 1.5)  # out of the moon's reach
    diorama.sconce(1.5, 1.5)
    diorama.glyph(first(Kind.IMAGE, "models/textures/glyphs"), 2.5, 1.5).lit = True
    diorama.beam([(1.5, 1.5), (3.5, 1.5)])
    diorama.dim(1)
    diorama.update(0, 10)


def _regions(window: Window) -> list[DisplayRegion]:
    """In the order that they are drawn."""
    window.engine.open_windows()  # or new buffers would not be listed yet
    outputs = sorted(window.engine.windows, key=lambda output: output.sort)
    return [region for output in outputs for region in output.display_regions if region.camera]


def _by_shader(regions: Sequence[DisplayRegion]) -> dict[Shader | None, list[NodePath]]:
    groups: dict[Shader | None, list[NodePath]] = defaultdict(list)
    for region in regions:
        root = NodePath(cast(Camera, region.camera.node()).scene or region.camera.get_top())
        for node in (root, *root.find_all_matches("**/+GeomNode")):
            if node.node().is_geom_node() and not node.is_hidden():
                shading = node.get_net_state().get_attrib(ShaderAttrib)
                groups[shading.shader if isinstance(shading, ShaderAttrib) else None].append(node)
    return groups


def _one_sheet_a_kind(packs: Packs) -> Collection[str]:
    """llvmpipe compiles again for a sheet that has no glow, and for one whose height is a power of two."""
    kinds: dict[tuple[bool, bool], str] = {}
    for file in Packs(packs.order[:1]).under(Kind.IMAGE, "models/sprites"):
        header = PNMImageHeader()
        if not file.id.endswith(".glow") and header.read_header(StringStream(file.read())):
            glows = packs.find(Kind.IMAGE, f"{file.id}.glow") is not None
            kinds.setdefault((glows, header.get_y_size().bit_count() == 1), file.id.removeprefix("models/sprites/"))
    return kinds.values()


def _one_prop_a_shader(packs: Packs) -> Collection[str]:
    """A material's shader depends on the textures that it names, which a search finds sooner than loading would."""
    files = [file for file in packs.under(Kind.MODEL, "models/props") if file.pack == packs.order[0].name]
    by_textures = {frozenset(TEXTURES.findall(file.read())): file for file in files}
    return [file.id.removeprefix("models/props/") for file in by_textures.values()]
