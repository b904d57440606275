"""The ordered packs, seen as one tree in which a later file replaces an earlier one."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TypeVar

from game.packs.file import File, Kind, folded, kind_of
from game.packs.pack import BASE, Pack, base_pack, open_pack
from game.problems import ContentError, Place, Problem, suggest

log = logging.getLogger(__name__)

T = TypeVar("T")
# Only the base game's files of these kinds are replaced. Two mods that each have a `story.ink` both keep it.
ADDED = (Kind.INK, Kind.SCROLL, Kind.TRANSLATION)


_asker: ContextVar[Place | None] = ContextVar("asker", default=None)


@contextmanager
def asked_for_at(place: Place) -> Iterator[None]:
    """A file that is missed meanwhile is reported at the place that named it."""
    token = _asker.set(place)
    try:
        yield
    finally:
        _asker.reset(token)


class Packs:
    def __init__(self, packs: Iterable[Pack], before_decoding: Callable[[File], object] = lambda file: None) -> None:
        """`before_decoding` hears of each mod's file before a decoder or the graphics driver gets it."""
        self.order, self.before_decoding = tuple(packs), before_decoding
        self.problems: list[Problem] = []  # met in play
        self._noted: set[Problem] = set()
        self._versions: dict[Kind | None, dict[str, list[File]]] = {kind: {} for kind in Kind}
        for pack in self.order:
            for file in pack.files:
                kind, key = kind_of(file.path), file.id
                versions = self._versions[kind]
                if kind in ADDED and key in versions and versions[key][0].pack != BASE:
                    key = f"{key}:{pack.name}"
                versions.setdefault(key, []).append(file)

    @classmethod
    def load(cls, mods: Iterable[Path] = ()) -> "Packs":
        """The base game, then each mod."""
        packs = {(base := base_pack()).name: base}
        for path in mods:
            pack = open_pack(path)
            if packs.setdefault(pack.name, pack) is not pack:
                raise Place(str(path)).error(f"another pack is named `{pack.name}`", "rename one")
        return cls(packs.values())

    def find(self, kind: Kind, id: str) -> File | None:
        """The winning file with this id, such as `models/backdrops/palace`. Letter case does not matter."""
        versions = self._versions[kind].get(folded(id))
        return versions[-1] if versions else None

    def need(self, kind: Kind, id: str) -> File:
        if file := self.find(kind, id):
            return file
        folder, _, name = id.rpartition("/")
        fix = suggest(name, self.names(kind, folder), "add the file")
        asker = _asker.get()
        what = f"no pack has {id}" if asker else f"no pack has this {kind.name.lower()}"
        raise ContentError(Problem(asker or Place(id), what, fix))

    def use(self, kind: Kind, id: str, read: Callable[[File], T]) -> T:
        """Read the winning file, or if that is bad the one that it replaced. Raises ContentError if all are bad."""
        first, *replacements = self._versions[kind].get(folded(id)) or [self.need(kind, id)]
        for file in reversed(replacements):
            self.before_decoding(file)
            try:
                return read(file)
            except ContentError as error:
                self.note(error)
        if first.pack != BASE:
            self.before_decoding(first)
        return read(first)

    def note(self, error: ContentError) -> None:
        """Play has gone on without something. Each problem is told once."""
        for problem in error.problems:
            if problem not in self._noted:
                self._noted.add(problem)
                self.problems.append(problem)
                log.warning("%s", problem)

    def reject(self, file: File) -> None:
        """From now on, do as if the file were not there."""
        versions = self._versions[kind_of(file.path)]
        if file in versions.get(file.id, ()):
            versions[file.id].remove(file)
            if not versions[file.id]:
                del versions[file.id]

    def under(self, kind: Kind, folder: str = "") -> list[File]:
        """The winning files below a folder, in pack order and then by path."""
        prefix = f"{folded(folder)}/" if folder else ""
        return [versions[-1] for id, versions in self._versions[kind].items() if id.startswith(prefix)]

    def names(self, kind: Kind, folder: str) -> list[str]:
        """What the files below a folder are called from inside it."""
        return [file.id[len(folder) + 1 :] for file in self.under(kind, folder)]

    def owner(self, file: File) -> str:
        """A replacement for a file of the base game defines names on the base game's behalf."""
        return BASE if self._versions[kind_of(file.path)][file.id][0].pack == BASE else file.pack

    def clashes(self) -> Iterator[list[File]]:
        """Wherever several mods have a file of one id, of which only the last is used."""
        for kind, files in self._versions.items():
            for versions in files.values() if kind not in (Kind.TRANSLATION, Kind.BUFFER) else ():
                if len(modded := [file for file in versions if file.pack != BASE]) > 1:
                    yield modded
