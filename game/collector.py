"""Holds the garbage collector off where its passes would be wasted, and runs it where a pause does not show."""

import atexit
import gc
import sys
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


def sweep(*, refreeze: bool = False) -> None:
    """With `refreeze`, content that has been replaced is let go, and the new is left out of later passes."""
    if refreeze:
        gc.unfreeze()
    gc.collect()
    if refreeze:
        gc.freeze()


def give_back_memory() -> None:
    """glibc keeps what is freed in the middle of its heap, and pictures and buffers of many sizes leave much there."""
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.pythonapi, "malloc_trim", None):  # a handle on the whole process
            trim(0)


def spare_until_exit() -> None:
    """For a command that does one job. Its memory goes with the process, so the last pass is left out too."""
    gc.set_threshold(YOUNG_OBJECTS)
    atexit.register(gc.freeze)
