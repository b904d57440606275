"""Reads glTF models from packs, with their object, skinned and shape-key clips.
panda3d-gltf 1.3 is not used. It drops object clips, which move every door and lever, and emissive strength; and it
opens any path that a file names, where a mod may read only its own pack. Tests use it to check the props' files."""

from game.render.gltf.figure import Figure
from game.render.gltf.materials import Map
from game.render.gltf.model import Model

__all__ = ["Figure", "Map", "Model"]
