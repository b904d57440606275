"""The ordered packs, seen as one tree in which a later file replaces an earlier one."""

from collections.abc import Iterable
from pathlib import Path

from game.packs.file import File, Kind, kind_of
from game.packs.pack import Pack, base_pack, open_pack
from game.problems import ContentError, Place, Problem, suggest


class Packs:
    def __init__(self, packs: Iterable[Pack]) -> None:
        self.order = tuple(packs)
        self._files: dict[Kind | None, dict[str, File]] = {kind: {} for kind in Kind}
        self._owners: dict[tuple[Kind | None, str], str] = {}
        for pack in self.order:
            for file in pack.files:
                kind = kind_of(file.path)
                self._files[kind][file.id] = file
                self._owners.setdefault((kind, file.id), pack.name)

    @classmethod
    def load(cls, mods: Iterable[Path] = ()) -> "Packs":
        """The base game, then each mod."""
        packs = {(base := base_pack()).name: base}
        for path in mods:
            pack = open_pack(path)
            if packs.setdefault(pack.name, pack) is not pack:
                raise ContentError(Problem(Place(str(path)), f"another pack is named `{pack.name}`", "rename one"))
        return cls(packs.values())

    def find(self, kind: Kind, id: str) -> File | None:
        """The winning file with this id, such as `models/backdrops/palace`. Letter case does not matter."""
        return self._files[kind].get(id.casefold())

    def need(self, kind: Kind, id: str) -> File:
        if file := self.find(kind, id):
            return file
        folder, _, name = id.rpartition("/")
        fix = suggest(name, self.names(kind, folder), "add the file")
        raise ContentError(Problem(Place(id), f"no pack has this {kind.name.lower()}", fix))

    def under(self, kind: Kind, folder: str = "") -> list[File]:
        """The winning files below a folder, in pack order and then by path."""
        prefix = f"{folder.casefold()}/" if folder else ""
        return [file for id, file in self._files[kind].items() if id.startswith(prefix)]

    def names(self, kind: Kind, folder: str) -> list[str]:
        """What the files below a folder are called from inside it."""
        return [file.id[len(folder) + 1 :] for file in self.under(kind, folder)]

    def owner(self, file: File) -> str:
        """The first pack with a file at this path. A replacement defines names on that pack's behalf."""
        return self._owners[kind_of(file.path), file.id]
