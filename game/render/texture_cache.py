"""Decoded pictures by id. The base game's stay until forgotten; mods may add any number, so theirs go once unused."""

from panda3d.core import Texture

from game.packs import BASE, Kind, Packs


class TextureCache:
    def __init__(self, packs: Packs) -> None:
        self._packs = packs
        self._lasting: dict[str, Texture] = {}
        self._added: dict[str, Texture] = {}

    def get(self, id: str) -> Texture | None:
        return self._lasting.get(id) or self._added.get(id)

    def keep(self, id: str, texture: Texture) -> Texture:
        """Gives the one that is kept, which is an earlier one if another thread got there first."""
        file = self._packs.find(Kind.IMAGE, id)
        return (self._added if file and self._packs.owner(file) != BASE else self._lasting).setdefault(id, texture)

    def forget(self, id: str) -> bool:
        """False if it was not kept."""
        return self._lasting.pop(id, None) is not None

    def drop_unused(self) -> None:
        for id in [id for id, texture in self._added.items() if texture.get_ref_count() == 1]:
            del self._added[id]
