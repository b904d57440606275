"""The stonework in view, and the atlas that it is lit in.

Light changes slowly across a surface, so each frame it is worked out at a few texels a metre, fixed to the stone,
and the screen's pixels only look it up. The meshes hold just what is in view, so a floor's size costs nothing.
"""

from math import floor

import numpy as np
from panda3d.core import ShaderInput

from game.meshes import CORNERS, Array, quads, swap_geom, unculled, vertices
from game.render.diorama import masonry
from game.render.diorama.camera import CHEST, Camera, View, ease
from game.render.diorama.masonry import ACROSS, ON_TEXTURE, SURFACE, UP, Surface
from game.render.diorama.stage import Layer, Stage
from game.render.targets import Pixels, Size, Targets, blank, fit, sampler
from game.rules.dungeon.atmosphere import Underfoot
from game.rules.dungeon.layout import WALL_HEIGHT, Layout, Tile

TOP_DENSITY = 4  # no shadow falls on the top of a wall
CASTER_MARGIN = 3
BLOCK = 4  # a software rasteriser shades this many pixels each way at once
# In texels. Neither is a power of two, for which llvmpipe would compile the stone's shaders again.
ATLAS_WIDTH, ATLAS_STEP = 508, 132
HOLE_RADIUS = 1.7
HOLE_RATE = 14.0


class Stone:
    def __init__(self, stage: Stage, layout: Layout, ground: Underfoot) -> None:
        self._layout = layout
        self._flooded = ground is Underfoot.FLOODED
        self._plan = stage.plan
        self._atlas = blank("light atlas")
        self._stage = stage
        self._surfaces = {
            each: stage.drawn(Layer.FLOOR if each is Surface.FLOOR else Layer.WALLS, None) for each in Surface
        }
        self._surfaces[Surface.FLOOR].set_depth_write(False)  # nothing drawn after it lies under it
        self._flat = {moonlit: unculled("patches") for moonlit in (True, False)}
        for moonlit, node in self._flat.items():
            node.reparent_to(stage.atlas)
            gleams = ground is not Underfoot.DRY
            node.set_shader(stage.shaders.load("bake", MOONLIT=moonlit, GLEAMS=gleams, FLOODED=self._flooded))
        self._casting = unculled("walls")
        self._casting.reparent_to(stage.solids)
        self._hole = stage.vector("hole")
        self._open: float | None = None

    def make_buffer(self, targets: Targets, density: int, seams: bool) -> None:
        """`seams` blends the edges of the stone's texels, which keeps them steady as the camera moves."""
        for surface, node in self._surfaces.items():
            fragment = "floor" if surface is Surface.FLOOR else "wall"
            art = self._stage.art.get(f"textures/{self._layout.stone}/{surface.name.lower()}")
            flooded = self._flooded and surface is Surface.FLOOR
            node.set_shader(self._stage.shaders.load("stone", fragment, SEAMS=seams, FLOODED=flooded))
            node.set_shader_input(ShaderInput("art", art, sampler(blended=seams)))
            node.set_shader_input("atlas", self._atlas)
        self._density = density
        self._buffer = targets.buffer(self._atlas, (BLOCK, BLOCK), Pixels.BYTES)
        targets.paint(self._buffer, self._stage.atlas)

    def cover(self, view: View) -> None:
        casting = masonry.casting(self._plan, *view.around(CASTER_MARGIN))
        swap_geom(self._casting, quads(vertices(vertex=masonry.points(casting))))

        patches = masonry.seen(self._plan, view)
        metres = masonry.sides(patches)
        density = np.where(patches[:, SURFACE] == Surface.TOP, TOP_DENSITY, self._density)[:, None, None]
        # A patch's outermost texels lie on its very edges, so neighbours agree and nothing bleeds between them.
        steps = np.maximum(np.round(metres * density), 1)
        starts, size = _pack(steps[:, 0] + 1, (self._buffer.get_x_size(), self._buffer.get_y_size()))
        fit(self._buffer, size)
        starts = starts[:, None]

        normals = np.cross(patches[:, ACROSS], patches[:, UP])[:, None] / metres.prod(axis=2, keepdims=True)
        outline = CORNERS * (steps + 1)
        flat = vertices(
            vertex=masonry.points(patches, (outline - 0.5) / steps),
            normal=np.repeat(normals, 4, axis=1),
            atlas_at=(starts + outline) / size,
        )
        in_moon = masonry.moonlit(self._plan, patches)
        for moonlit, node in self._flat.items():
            swap_geom(node, quads(flat, np.flatnonzero(in_moon == moonlit)))

        places = patches[:, None, ON_TEXTURE] + CORNERS * metres, (starts + 0.5 + CORNERS * steps) / size
        standing = vertices(vertex=masonry.points(patches), places=np.concatenate(places, axis=2))
        for surface, node in self._surfaces.items():
            swap_geom(node, quads(standing, np.flatnonzero(patches[:, SURFACE] == surface)))

    def cut_hole(self, camera: Camera, to_scene: float, height: int, dt: float) -> None:
        """Open the stone in front of the player, a little before it would hide them."""
        x, y = camera.player
        ahead = [(floor(x + dx), floor(y + dy)) for dx in (-0.22, 0.22) for dy in (0.8, 1.5, WALL_HEIGHT + 0.2)]
        goal = float(any(self._layout.tile(*cell) is not Tile.FLOOR for cell in ahead))
        self._open = goal if self._open is None else ease(self._open, goal, HOLE_RATE, dt)
        centre, rim = camera.project((x, y, CHEST * 1.4)), camera.project((x + HOLE_RADIUS, y, CHEST * 1.4))
        self._hole.set(centre[0] * to_scene, height - centre[1] * to_scene, (rim[0] - centre[0]) * to_scene, self._open)


def _pack(sizes: Array, atlas: Size) -> tuple[Array, Size]:
    """Set rectangles on shelves, tallest first. Gives their corners, and the atlas's size, which only ever grows."""
    blocks = (np.ceil(sizes / BLOCK) * BLOCK).astype(int)
    width = max(atlas[0], int(blocks[:, 0].max(initial=ATLAS_WIDTH)))
    order = np.argsort(-blocks[:, 1], kind="stable")
    corners = []
    x = y = shelf = 0
    for across, up in blocks[order].tolist():
        if x + across > width:
            x, y, shelf = 0, y + shelf, 0
        corners.append((x, y))
        x, shelf = x + across, max(shelf, up)
    starts = np.empty_like(sizes)
    starts[order] = np.reshape(corners, (-1, 2))
    return starts, (width, max(atlas[1], -(-(y + shelf) // ATLAS_STEP) * ATLAS_STEP))
