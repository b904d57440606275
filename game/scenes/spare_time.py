"""Fits work that can wait into the frames that have room for it."""

from collections.abc import Callable
from time import thread_time

ROOMY = 0.009  # a frame that has used fewer CPU seconds has room for a chore of a few milliseconds
PATIENCE = 0.09  # seconds, after which a frame that is cheaper than the last will do
LONGEST_WAIT = 0.15  # and after which any will, so that music never runs dry


class SpareTime:
    def __init__(self, chore: Callable[[], object]) -> None:
        """`chore` does one small piece of work, if there is any."""
        self._chore = chore
        self._frame_began = thread_time()
        self._last_chore = self._last_used = 0.0

    def end_frame(self, time: float) -> None:
        used, waited = thread_time() - self._frame_began, time - self._last_chore
        if used < ROOMY or waited >= (PATIENCE if used < self._last_used else LONGEST_WAIT):
            self._last_chore = time
            self._chore()
        self._frame_began, self._last_used = thread_time(), used
