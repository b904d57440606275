"""A glTF material as a render state."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

import numpy as np
from panda3d.core import LColor, Material, NodePath, RenderState, SamplerState, Shader, Texture, TransparencyAttrib

from game.meshes import Array
from game.render.gltf.document import Document, Json
from game.render.images import read_image

NEAREST = 9728
WRAPS: dict[int, Any] = {33071: SamplerState.WM_clamp, 33648: SamplerState.WM_mirror}


class Map(StrEnum):
    """The textures that a material can have, by simplepbr's names."""

    COLOUR = "BaseColor"
    METAL_ROUGHNESS = "MetalRoughness"
    NORMAL = "Normal"
    EMISSION = "Emission"


Programs = Callable[[frozenset[Map]], Shader]


@dataclass(frozen=True)
class SurfaceMaterial:
    state: RenderState
    mapping: Json  # how its textures lie on a mesh; they all follow the first

    def texture_places(self, document: Document, attributes: Json) -> Array | None:
        """A mesh's texture coordinates, moved as the material asks, with v running up as Panda3D has it."""
        index = attributes.get(f"TEXCOORD_{self.mapping.get('texCoord', 0)}")
        if index is None:
            return None
        move = self.mapping.get("extensions", {}).get("KHR_texture_transform", {})
        cos, sin = np.cos(move.get("rotation", 0)), np.sin(move.get("rotation", 0))
        places = document.array(index) * move.get("scale", (1, 1)) @ ((cos, -sin), (sin, cos))
        return np.asarray((places + move.get("offset", (0, 0))) * (1, -1) + (0, 1))


class Materials:
    def __init__(self, document: Document, programs: Programs) -> None:
        self._document = document
        self._programs = programs
        self._textures: dict[tuple[int, bool], Texture] = {}
        self._materials = [self._read(material) for material in document.all("materials")]

    def get(self, index: int | None) -> SurfaceMaterial:
        # glTF's default is bare metal, which has nothing to reflect here; Blender shows such a mesh as pale clay.
        clay = {"pbrMetallicRoughness": {"baseColorFactor": (0.6, 0.6, 0.6, 1), "metallicFactor": 0}}
        return self._read(clay) if index is None else self._materials[index]

    def _read(self, source: Json) -> SurfaceMaterial:
        pbr = source.get("pbrMetallicRoughness", {})
        strength = source.get("extensions", {}).get("KHR_materials_emissive_strength", {}).get("emissiveStrength", 1)
        red, green, blue = (part * strength for part in source.get("emissiveFactor", (0, 0, 0)))
        material = Material()
        material.base_color = LColor(*pbr.get("baseColorFactor", (1, 1, 1, 1)))
        material.metallic = pbr.get("metallicFactor", 1)
        material.roughness = max(pbr.get("roughnessFactor", 1), 0.1)
        material.emission = LColor(red, green, blue, 1)
        named = {
            Map.COLOUR: pbr.get("baseColorTexture"),
            Map.METAL_ROUGHNESS: pbr.get("metallicRoughnessTexture"),
            Map.NORMAL: source.get("normalTexture"),
            Map.EMISSION: source.get("emissiveTexture"),
        }
        maps = {role: use for role, use in named.items() if use}
        node = NodePath("state")
        node.set_material(material)
        node.set_shader(self._programs(frozenset(maps)))
        for role, use in maps.items():
            node.set_shader_input(f"texture_{role}", self._texture(use["index"], role in (Map.COLOUR, Map.EMISSION)))
        mode = source.get("alphaMode")
        node.set_shader_input("cutoff", float(source.get("alphaCutoff", 0.5)) if mode == "MASK" else 0.0)
        if mode == "BLEND":
            node.set_transparency(TransparencyAttrib.M_alpha)
            node.set_bin("unsorted", 0)  # after the floor, which is drawn late
        if source.get("doubleSided"):
            node.set_two_sided(True)
        return SurfaceMaterial(node.get_state(), next(iter(maps.values()), {}))

    def _texture(self, index: int, srgb: bool) -> Texture:
        if (index, srgb) not in self._textures:
            document = self._document
            source = document.json["textures"][index]
            picture = document.json["images"][source["source"]]
            data = document.fetch(picture["uri"]) if "uri" in picture else bytes(document.view(picture["bufferView"]))
            image = read_image(replace(document.file, fetch=lambda _: data))
            image.make_rgb()
            image.set_maxval(255)
            texture = self._textures[index, srgb] = Texture(document.file.id)
            texture.load(image)
            if srgb:
                texture.format = Texture.F_srgb_alpha if image.has_alpha() else Texture.F_srgb
            sampler = document.json["samplers"][source["sampler"]] if "sampler" in source else {}
            if sampler.get("magFilter") == NEAREST:
                texture.minfilter = texture.magfilter = SamplerState.FT_nearest
            else:
                texture.minfilter = SamplerState.FT_linear_mipmap_nearest
            texture.wrap_u = WRAPS.get(sampler.get("wrapS", 0), SamplerState.WM_repeat)
            texture.wrap_v = WRAPS.get(sampler.get("wrapT", 0), SamplerState.WM_repeat)
        return self._textures[index, srgb]
