"""Coverage-guided fuzzing of what reads users' files: `python -m tests.fuzz TARGET [--minutes N | --again]`.
Any input may be refused with a ContentError. Any other exception is a fault, and so is a hang or a gigabyte."""

import argparse
import logging
import os
import resource
import shutil
import signal
import sys
import time
import traceback
from contextlib import nullcontext
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import atheris

HANG_SECONDS = 10  # of CPU time, with the slowing that tracing brings
MOST_MEMORY = 2**30


class Hang(BaseException):
    pass


def hang(number, frame):
    raise Hang


def fault_of(target, data):
    from game.problems import ContentError
    from tests.fuzz.targets import Enough

    signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
    try:
        target.run(data)
    except (ContentError, Enough):
        pass
    except (Exception, Hang) as error:
        return error
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return None


def kind_of(error):
    frames = [each for each in traceback.extract_tb(error.__traceback__) if "game" in Path(each.filename).parts]
    if not frames:  # the target itself is broken, and would search nothing
        raise error
    return f"{type(error).__name__}-{Path(frames[-1].filename).stem}-{frames[-1].name.strip('<>')}"


def search(target, folder, minutes, home):
    """Each kind of fault is written down once, and the search goes on."""
    corpus, kinds, runs = folder / "corpus", set(), 0
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(target.seeds):
        (corpus / f"seed{number}").write_bytes(seed)
    end = time.process_time() + minutes * 60  # so that a busy machine searches as far as an idle one

    def try_one(data):
        nonlocal runs
        runs += 1
        if (error := fault_of(target, data)) and (kind := kind_of(error)) not in kinds:
            kinds.add(kind)
            (folder / f"{kind}.input").write_bytes(data)
            (folder / f"{kind}.txt").write_text("".join(traceback.format_exception(error)), errors="replace")
            print(f"FAULT {folder / kind}: {error!r:.200}", flush=True)
        if time.process_time() > end:
            print(f"{runs:,} runs in {minutes:g} CPU minutes; {len(kinds)} kinds of fault", flush=True)
            shutil.rmtree(home)
            os._exit(bool(kinds))  # libFuzzer takes any gentler way out for a crash

    # libFuzzer's own time limit catches a hang inside C code, which no Python signal handler can.
    flags = [f"-artifact_prefix={folder}/", f"-max_len={target.longest}", "-timeout=300", "-mutate_depth=3"]
    atheris.Setup(
        [sys.argv[0], str(corpus), *flags],
        try_one,
        custom_mutator=lambda data, longest, seed: target.mutate(data, longest, Random(seed)),
    )
    atheris.Fuzz()


def try_again(target, folder):
    faults = {path: error for path in sorted(folder.glob("*.input")) if (error := fault_of(target, path.read_bytes()))}
    for path, error in faults.items():
        print(f"FAULT {path}: {kind_of(error)} {error!r:.200}")
    sys.exit(bool(faults))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz")
    parser.add_argument("target", choices=("ink", "scroll", "tag", "script", "save", "replay"))
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time")
    parser.add_argument("--again", action="store_true", help="only try the inputs that were kept as faults")
    options = parser.parse_args()
    logging.disable()
    with nullcontext() if options.again else atheris.instrument_imports(include=["game"]):
        from tests.fuzz.targets import TARGETS
    folder = Path("build/out/fuzz", options.target)
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home:
        target = TARGETS[options.target](Path(home))
        signal.signal(signal.SIGPROF, hang)
        used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + MOST_MEMORY, resource.RLIM_INFINITY))
        if options.again:
            try_again(target, folder)
        else:
            search(target, folder, options.minutes, home)


main()
