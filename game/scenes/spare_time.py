"""Fits work that can wait into the frames that have room for it."""

from collections.abc import Callable
from time import thread_time

ROOMY = 0.009  # a frame that has used fewer CPU seconds has room for a chore of a few milliseconds
PATIENCE = 8  # frames, after which a chore is done even without room, as on a slow computer


class SpareTime:
    def __init__(self, chore: Callable[[], object]) -> None:
        """`chore` does one small piece of work, if there is any."""
        self._chore = chore
        self._frame_began = thread_time()
        self._waited = 0

    def end_frame(self) -> None:
        self._waited += 1
        if thread_time() - self._frame_began < ROOMY or self._waited >= PATIENCE:
            self._waited = 0
            self._chore()
        self._frame_began = thread_time()
