"""Resident memory, minute by minute. It shows the leaks that no count of objects can: those in C code and drivers."""

import mmap
from array import array
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import monotonic

STATISTICS = Path("/proc/self/statm")  # only Linux has it
MINUTE = 60


class MemoryLog:
    def __init__(self, tell: Callable[[str], object]) -> None:
        self._tell, self._began = tell, monotonic()
        self._samples = array("L")  # a list of numbers would be taken for a leak
        self._usual = array("d")  # of each minute so far
        self._most = 0

    def sample(self) -> None:
        if not STATISTICS.exists():
            return
        samples, minutes = self._samples, int((monotonic() - self._began) / MINUTE)
        samples.append(int(STATISTICS.read_text().split()[1]) * mmap.PAGESIZE >> 20)
        self._most = max(self._most, samples[-1])
        if minutes > len(self._usual):
            self._tell(f"minute {minutes}: {median(samples):.0f} MB resident, from {min(samples)} to {max(samples)}")
            self._usual.extend([median(samples)] * (minutes - len(self._usual)))
            del samples[:]

    def sum_up(self) -> None:
        """Caches fill at first, so it is the later quarters that should be alike."""
        if (count := len(self._usual)) >= 4:
            quarters = (self._usual[count * part // 4 : count * (part + 1) // 4] for part in range(4))
            usual = ", ".join(f"{median(quarter):.0f}" for quarter in quarters)
            self._tell(f"resident memory: at most {self._most} MB; in each quarter of the run, {usual}")
