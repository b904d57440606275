"""Cuts a failing script down, by leaving out ever smaller runs of lines."""

import time
from collections.abc import Callable, Sequence


def shrink(lines: Sequence[str], still_fails: Callable[[list[str]], bool], seconds: float) -> list[str]:
    """The first and last lines stay. Given the time, no single line of the result can be left out."""
    first, *middle, last = lines
    deadline, size = time.monotonic() + seconds, len(middle)
    while middle and time.monotonic() < deadline:
        before, end = len(middle), len(middle)
        while end > 0 and time.monotonic() < deadline:  # from the back, since later lines depend on earlier ones
            start = max(0, end - size)
            if still_fails([first, *middle[:start], *middle[end:], last]):
                del middle[start:end]
            end = start
        if size == 1 and len(middle) == before:
            break
        size = max(1, min(size, len(middle)) // 2)
    return [first, *middle, last]
