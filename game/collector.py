"""When memory is given back. The collector is held off where its passes would be wasted, and run where none shows."""

import atexit
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

YOUNG_OBJECTS = 200_000
LARGE_BLOCK = 2**19  # bytes
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from malloc.h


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
    _tell_glibc("malloc_trim", 0)  # it keeps what is freed in the middle of its heap


def return_large_blocks() -> None:
    """Once glibc has seen a large block freed it keeps such blocks in its heap, which textures then fill with holes."""
    _tell_glibc("mallopt", M_MMAP_THRESHOLD, LARGE_BLOCK)
    _tell_glibc("mallopt", M_TRIM_THRESHOLD, 8 * LARGE_BLOCK)  # or the heap's top would come and go with each frame


def _tell_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        if call := getattr(ctypes.pythonapi, function, None):  # a handle on the whole process
            call(*arguments)


def spare_until_exit() -> None:
    """For a command that does one job. Its memory goes with the process, so the last pass is left out too."""
    gc.set_threshold(YOUNG_OBJECTS)
    atexit.register(gc.freeze)
