"""Writes down what a live diorama draws, for three.js to draw again. It looks inside the diorama to do so."""

import base64

import numpy as np

from game.meshes import CORNERS
from game.packs import Kind
from game.render.diorama import Prop, Sprite, air, masonry
from game.render.diorama.fire import TORCH_POWER, Burning
from game.render.diorama.masonry import Surface
from game.render.diorama.plan import Plan
from game.render.diorama.shadows import SEEN_BY_TORCH
from game.render.diorama.stage import CONSTANTS, MOON_SLANT
from game.render.shaders import define
from game.rules.colour import in_linear_light
from game.rules.dungeon.atmosphere import PLAIN
from game.rules.dungeon.layout import WALL_HEIGHT, Tile

BORDER = 16  # tiles of rock round the floor, as far as the camera can see


def numbers(vector):
    return list(vector.array[0])


class Recording:
    def __init__(self, diorama, packs):
        self._diorama, self._packs = diorama, packs
        self._frames = []
        self._sprites, self._props = {}, {}

    def note_frame(self):
        diorama = self._diorama
        shown = [piece for piece in diorama._stage.pieces if piece._shown]
        sprites = {each: numbers(each._feet)[:3] + numbers(each._cell) for each in shown if isinstance(each, Sprite)}
        for each in sprites:
            if each not in self._sprites:
                self._sprites[each] = self._sprite(each)
        names = {id(model.clips): name for name, model in diorama._models._models.items()}
        self._props |= {(names[id(each._clips)], *each._place): None for each in shown if isinstance(each, Prop)}
        flames = [(*each._sconce.spot, each._phase) for each in shown if isinstance(each, Burning)]
        self._frames.append(
            {
                "time": numbers(diorama._stage.clock)[0],
                "eye": numbers(diorama._eye)[:3],
                "focus": numbers(diorama._focus)[:2],
                "torch": numbers(diorama.torch._light)[:3],
                "sconces": [(x, -y, z, phase) for x, y, z, phase in flames],
                "sprites": sprites,
            }
        )

    def as_json(self):
        diorama = self._diorama
        layout = diorama._stone._layout
        plan = Plan(layout)
        texture = plan.texture()
        columns, rows = range(-BORDER, layout.width + BORDER), range(-BORDER, layout.height + BORDER)
        away = [0, 0, -99, 0, 0, 1, 1]
        source = diorama._stage.shaders.source
        boxes, pools = air.boxes(plan, columns, rows)
        return CONSTANTS | {
            "TORCH_POWER": TORCH_POWER,
            "size": diorama._size,
            "moon": in_linear_light(PLAIN.moon),
            "lens": next(dict(each.values) for each in diorama._filters if each.name == "TiltShift"),
            "plan": {"size": (texture.x_size, texture.y_size), "texels": list(bytes(texture.get_ram_image_as("RGBA")))},
            "stone": list(self._stone(plan, columns, rows, layout.stone)),
            "roof": self._roof(plan, columns, rows),
            "flame": self._url(Kind.IMAGE, "sprites/flame"),
            "shafts": {
                "vertex": define(CONSTANTS) + source("shaft.vert"),
                "fragment": define(CONSTANTS) + source("shaft.frag"),
                "mesh": {"position": boxes.reshape(-1, 3).tolist(), "pool": pools.reshape(-1, 4).tolist()},
            },
            "sprites": list(self._sprites.values()),
            "props": list(self._props),
            "models": {name: self._url(Kind.MODEL, f"props/{name}") for name, *_ in self._props},
            "frames": [
                frame | {"sprites": [frame["sprites"].get(each, away) for each in self._sprites]}
                for frame in self._frames
            ],
        }

    def _url(self, kind, id):
        file = self._packs.find(kind, f"models/{id}")
        return file and f"data:application/octet-stream;base64,{base64.b64encode(file.read()).decode()}"

    def _sprite(self, sprite):
        picture, glow = (self._url(Kind.IMAGE, f"sprites/{sprite._sheet}{ending}") for ending in ("", ".glow"))
        return {"picture": picture, "glow": glow, "bearer": sprite._outline.is_hidden(SEEN_BY_TORCH)}

    def _stone(self, plan, columns, rows, stone):
        tiles = plan.tiles(columns, rows)
        solid = tiles <= Tile.WALL
        patches = np.concatenate(
            [
                masonry._level(~solid, columns, rows, 0, Surface.FLOOR),
                masonry._level(solid, columns, rows, WALL_HEIGHT, Surface.TOP),
                *masonry._walls(solid, ~solid, columns, rows),
                masonry._pillars(tiles == Tile.PILLAR, columns, rows, masonry._pillar_front()),
            ]
        )
        for surface in Surface:
            some, name = patches[patches[:, masonry.SURFACE] == surface], surface.name.lower()
            yield {
                "name": name,
                "picture": self._url(Kind.IMAGE, f"textures/{stone}/{name}"),
                "position": masonry.points(some).reshape(-1, 3).tolist(),
                "uv": (some[:, None, masonry.ON_TEXTURE] + CORNERS * masonry.sides(some)).reshape(-1, 2).tolist(),
            }

    def _roof(self, plan, columns, rows):
        patches = masonry._level(~plan.pools(columns, rows), columns, rows, WALL_HEIGHT, Surface.TOP)
        return (masonry.points(patches).reshape(-1, 3) - np.array([*MOON_SLANT, 0]) * WALL_HEIGHT).tolist()
