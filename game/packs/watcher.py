"""Notices files that are saved, added or removed, by looking at a few of them each frame."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from game.packs.listing import MOST_FILES, walk
from game.packs.pack import CONTENT_FOLDERS, base_folder, installed_mods

ROUND = 0.3  # seconds in which every file is looked at once
MOST_A_SECOND = 5000  # files; with more a round takes longer, so that frames do not

Stamp = tuple[str, tuple[int, int]]  # a path, with its time and size


class Watcher:
    def __init__(self, folders: Sequence[Path], mods: Sequence[Path]) -> None:
        """`folders` hold mods, and `mods` are others."""
        self._folders, self._mods = folders, mods
        self._known = dict(self._stamps())
        self._seen: dict[str, tuple[int, int]] = {}
        self._round = self._stamps()

    def poll(self, dt: float) -> set[Path]:
        """At the end of a round, the files that have changed since the round before. A change ends the round."""
        share = math.ceil(min((len(self._known) + 1) / ROUND, MOST_A_SECOND) * dt)
        stamps = list(islice(self._round, share))
        self._seen.update(stamps)
        if len(stamps) == share and all(stamp in self._known.items() for stamp in stamps):
            return set()
        self._seen.update(self._round)
        before, self._known, self._seen, self._round = self._known, self._seen, {}, self._stamps()
        return set() if before == self._known else {Path(path) for path, _ in before.items() ^ self._known.items()}

    def _stamps(self) -> Iterator[Stamp]:
        yield from _below(base_folder(), CONTENT_FOLDERS)
        for mod in (*(mod for folder in self._folders for mod in installed_mods(folder)), *self._mods):
            with suppress(OSError):
                if mod.is_dir():
                    yield from _below(mod)
                else:
                    status = mod.stat()
                    yield str(mod), (status.st_mtime_ns, status.st_size)


def _below(folder: Path, tops: tuple[str, ...] = ()) -> Iterator[Stamp]:
    for _, entry in islice(walk(folder, tops), MOST_FILES):
        with suppress(OSError):
            status = entry.stat(follow_symlinks=False)
            yield entry.path, (status.st_mtime_ns, status.st_size)
