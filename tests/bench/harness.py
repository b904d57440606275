"""What every benchmark shares: its result, interleaved timing, and the peers from npm."""

import json
import shutil
import subprocess
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from time import process_time

PEERS = Path(__file__).parent / "peers"
STATUS = Path("/proc/self/status")


class Unavailable(Exception):
    """Something that the benchmark needs is not on this machine."""


@dataclass(frozen=True)
class Result:
    """Costs, so lower is better. `peer` is None where there is only a budget to meet."""

    ours: float
    peer: float | None
    unit: str
    note: str = ""

    @property
    def ratio(self):
        return None if self.peer is None else self.peer / self.ours


def cpu_ms(work):
    start = process_time()
    work()
    return (process_time() - start) * 1000


def interleave(ours, peer, rounds=7):
    """Each side is a function that does one round and returns its cost. Gives the two medians."""
    costs = [(ours(), peer()) for _ in range(rounds)]
    return tuple(median(side) for side in zip(*costs, strict=True))


def _with_peak(work):
    """`getrusage` would count what the parent had resident, too."""
    return work(), int(STATUS.read_text().partition("VmHWM:")[2].split()[0]) / 1024


def apart(work):
    """Do it in a new process, so that other benchmarks do not count. Gives its value and its peak MB."""
    if not STATUS.exists():
        raise Unavailable("reads Linux's /proc")
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_with_peak, work).result()


def memory(peak, doing):
    return Result(peak, None, "MB", f"budget 500; the most resident while {doing}")


def install_peers():
    if not shutil.which("npm"):
        raise Unavailable("needs Node.js and npm")
    if not (PEERS / "node_modules").is_dir():
        subprocess.run(["npm", "install", "--silent", "--no-package-lock"], cwd=PEERS, check=True)


@contextmanager
def node_peer(script):
    """Keep a script from `peers/` running, so that it stays warm. Yields a function: one JSON line in, one out."""
    install_peers()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["node", script], cwd=PEERS, encoding="utf-8", **pipes) as process:

        def ask(request):
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask
