"""Fits work that can wait into the frames that have room for it."""

from collections.abc import Callable
from time import thread_time

ROOMY = 0.009  # a frame that has used fewer CPU seconds has room for a chore of a few milliseconds
PATIENCE = 0.09  # seconds, after which a chore is done even without room, so that music never runs dry


class SpareTime:
    def __init__(self, chore: Callable[[], object]) -> None:
        """`chore` does one small piece of work, if there is any."""
        self._chore = chore
        self._frame_began = thread_time()
        self._last_chore = 0.0

    def end_frame(self, time: float) -> None:
        if thread_time() - self._frame_began < ROOMY or time - self._last_chore >= PATIENCE:
            self._last_chore = time
            self._chore()
        self._frame_began = thread_time()
