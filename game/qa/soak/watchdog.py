"""Ends a soak run in which a step never returns, and leaves the script that led there."""

import faulthandler
import os
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread, get_ident

from game.qa.files import writing
from game.qa.script import Line
from game.qa.setup import Setup
from game.qa.soak.run import Soak, heading
from game.scope import Scope

GRACE = 10  # seconds for the watching thread to speak, before the interpreter's own watchdog does
FRAMES_SHOWN = 12


class Watchdog(Scope):
    """Each line is on disk before it is played, since a hang or a crash in C code lets no more Python run."""

    def __init__(self, soak: Soak, setup: Setup, script: Path, timeout: float) -> None:
        super().__init__()
        self._script, self._timeout, self._watched = script, timeout, get_ident()
        self._heading = heading(setup, "The last step hung, or ended the process.")
        if not script.parent.exists():
            self.defer(self._remove_folder)
        self.defer(lambda: script.unlink(missing_ok=True))
        self.defer(soak.next_line.connect(self._write_down))
        self.defer(soak.performing.connect(lambda line: self._feed()))
        self.defer(faulthandler.cancel_dump_traceback_later)
        self._feed()
        done = Event()
        self.defer(done.set)
        Thread(target=self._watch, args=(done,), daemon=True).start()

    def _write_down(self, line: Line) -> None:
        first = line.place.line == 1
        with writing(self._script), self._script.open("w" if first else "a", encoding="utf-8") as stream:
            stream.write(f"{self._heading}\n" * first + f"{line.text}\n")

    def _feed(self) -> None:
        self._fed = time.monotonic()
        faulthandler.dump_traceback_later(self._timeout + GRACE, exit=True, file=sys.__stderr__ or sys.stderr)

    def _watch(self, done: Event) -> None:
        while (left := self._fed + self._timeout - time.monotonic()) > 0:
            if done.wait(left):
                return
        stack = "".join(traceback.format_stack(sys._current_frames()[self._watched], FRAMES_SHOWN))
        print(f"FOUND {self._script}: its last step hung for {self._timeout:g} s, at\n{stack}", end="", flush=True)
        os._exit(1)  # the thread that hangs cannot be asked to stop

    def _remove_folder(self) -> None:
        with suppress(OSError):  # it holds a finding
            self._script.parent.rmdir()
