"""Packs: the base game and each mod are folders of one shape, laid over each other in order.
Every content file is read through them, as bytes that know where they came from."""

from game.packs.file import File, Kind
from game.packs.pack import BASE, CONTENT_FOLDERS, Pack, base_pack, installed_mods, open_pack
from game.packs.packs import Packs

__all__ = ["BASE", "CONTENT_FOLDERS", "File", "Kind", "Pack", "Packs", "base_pack", "installed_mods", "open_pack"]
