"""Plays many scripts, each in a process of its own, so that a hang or a hard crash costs only that script."""

import faulthandler
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from msgspec.structs import replace

from game.packs import child
from game.problems import Place
from game.qa.files import writing
from game.qa.outcome import Outcome, Status, StepResult
from game.qa.setup import Setup

GRACE = 10  # seconds for a child to start, and to say where it hung, before it is killed


class Job(msgspec.Struct):
    script: Path
    setup: Setup


def find_scripts(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
        elif found := sorted(each for each in path.rglob("*") if each.suffix.casefold() == ".play" and each.is_file()):
            yield from found
        else:
            raise Place(str(path)).error("holds no .play files", "name a script or a folder of them")


def plan(scripts: Sequence[Path], setup: Setup) -> list[Job]:
    """Each script gets a folder for its pictures. Several in one home each get a copy of its saves, too."""
    jobs, taken = [], set()
    for script in scripts:
        names = (f"{script.stem}-{number}" if number > 1 else script.stem for number in count(1))
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        progress = _own_saves(setup.home, name) if setup.home and len(scripts) > 1 else None
        jobs.append(Job(script, replace(setup, shots=setup.shots / name, progress=progress)))
    return jobs


def _own_saves(home: Path, name: str) -> Path:
    progress = home / "scripts" / f"{name}.run"
    with writing(progress):
        shutil.rmtree(progress, ignore_errors=True)
        if (home / "saves").is_dir():
            shutil.copytree(home / "saves", progress / "saves")
    return progress


def run_apart(jobs: Sequence[Job], at_once: int, timeout: float) -> Generator[Outcome, None, None]:
    """In the order that they end."""
    pool = ThreadPoolExecutor(at_once)
    try:
        for future in as_completed([pool.submit(_supervise, job, timeout) for job in jobs]):
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def work(journal: Path, timeout: float) -> None:
    """The child's side. Each step is written down as it begins and ends, so that what was done outlives the process."""
    from game.qa.runner import run_script

    faulthandler.enable()
    faulthandler.dump_traceback_later(timeout, exit=True)
    job = msgspec.json.decode(journal.read_bytes(), type=Job, dec_hook=_path)
    with journal.open("wb", buffering=0) as stream:

        def write(record: StepResult | Outcome) -> None:
            stream.write(_encode(record) + b"\n")

        write(replace(run_script(job.script, job.setup, write), steps=[]))


def _supervise(job: Job, timeout: float) -> Outcome:
    with TemporaryDirectory() as folder:
        journal, began = Path(folder, "journal"), time.perf_counter()
        journal.write_bytes(_encode(job))
        command = child.command("qa", "work", str(journal), str(timeout))
        environment = os.environ | {"TMPDIR": folder}  # so that one that is killed leaves nothing behind
        try:
            done = subprocess.run(
                command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=timeout + GRACE
            )
            said, status = done.stderr.decode(errors="replace"), done.returncode
        except subprocess.TimeoutExpired:
            said, status = "", 0
        outcome, steps = _read(journal)
    if outcome:
        print(said, end="", file=sys.stderr)
        return replace(outcome, steps=steps)
    seconds, where = time.perf_counter() - began, f"{job.script}: the script"
    if steps and steps[-1].status is Status.BEGUN:
        steps[-1].status, where = Status.FAILED, f"{steps[-1].place}: `{steps[-1].text}`"
    what = f"timed out after {timeout:g} s" if seconds >= timeout else f"ended the process with status {status}"
    return Outcome(job.script, steps, f"{where} {what}\n{said}".strip(), crashed=True, seconds=seconds)


def _read(journal: Path) -> tuple[Outcome | None, list[StepResult]]:
    steps: list[StepResult] = []
    decode = msgspec.json.Decoder(StepResult | Outcome, dec_hook=_path).decode
    with suppress(msgspec.DecodeError), journal.open("rb") as lines:  # the last line may have been cut off
        for record in map(decode, lines):
            if isinstance(record, Outcome):
                return record, steps
            steps[len(steps) - (record.status is not Status.BEGUN) :] = [record]
    return None, steps


def _encode(record: object) -> bytes:
    return msgspec.json.encode(record, enc_hook=str)


def _path(kind: type, value: Any) -> Path:
    return Path(value)
