"""Reads glTF models from packs, with their object, skinned and shape-key clips.
panda3d-gltf drops object clips and emissive strength, and opens any path that a file names, so it is not used."""

from game.render.gltf.figure import Figure
from game.render.gltf.materials import Map
from game.render.gltf.model import Model

__all__ = ["Figure", "Map", "Model"]
