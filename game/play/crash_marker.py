"""Leaves word of the mod's file that is being read, so that if it kills the process the next start knows."""

import threading
from contextlib import suppress
from pathlib import Path

from game.packs import File

SAFE_AFTER = 1.0  # seconds of frames, by which time what was read has also been drawn


class CrashMarker:
    def __init__(self, home: Path) -> None:
        self._path = home / "reading.txt"
        self._left = 0.0
        self._lock = threading.Lock()  # pictures are read off the frame
        self.suspect: tuple[str, str] | None = None  # the mod and file that the last run died on
        with suppress(OSError, ValueError):
            mod, file = self._path.read_text(encoding="utf-8").split("\n", 1)
            self.suspect = mod, file

    def mark(self, file: File) -> None:
        with self._lock, suppress(OSError):
            self._left = SAFE_AFTER
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.write_text(f"{file.pack}\n{file.path}", encoding="utf-8", errors="replace")

    def update(self, dt: float) -> None:
        if self._left > 0:
            self._left -= dt
            if self._left <= 0:
                self.clear()

    def clear(self) -> None:
        with self._lock, suppress(OSError):
            self._path.unlink()
