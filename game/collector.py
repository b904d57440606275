"""Holds the garbage collector off where its passes would be wasted."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager

YOUNG_OBJECTS = 200_000


@contextmanager
def collector_paused() -> Iterator[None]:
    """Reading content makes many objects and no garbage, and passes over them would make its time more than linear."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """With no frame to keep smooth, few large collections cost less than many small ones."""
    usual = gc.get_threshold()
    gc.set_threshold(YOUNG_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def spare_until_exit() -> None:
    """For a command that does one job. Its memory goes with the process, so the last pass is left out too."""
    gc.set_threshold(YOUNG_OBJECTS)
    atexit.register(gc.freeze)
