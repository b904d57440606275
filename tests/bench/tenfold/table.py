"""Times each part at the base game's size and at ten times that, in a new process so that its memory is its own."""

import os
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.harness import Result, apart
from tests.bench.tenfold.generator import Sample, generate, play_through

SEED = 1
NOISE_MS = 1  # a ratio of times below this says nothing
HEAD = f"{'':<34}{'base ms':>10}{'10× ms':>10}{'ratio':>8}"


def parts():
    from tests.bench.tenfold import single_things, whole_game

    return {part.__name__: part for part in (*whole_game.PARTS, *single_things.PARTS)}


def make(folder, seed, times):
    play_through(generate(folder, seed, times))


def _time(part, folder):
    """Gives its costs, and the peak MB of the largest command that it ran."""
    from resource import RUSAGE_CHILDREN, getrusage

    with TemporaryDirectory() as scratch:
        os.environ["INKHOUND_HOME"] = str(Path(scratch, "user"))
        return parts()[part](Sample.at(folder), Path(scratch)), getrusage(RUSAGE_CHILDREN).ru_maxrss / 1024


def _measure(part, folder):
    (costs, commands), own = apart(partial(_time, part, folder))
    return costs, max(own, commands)


def compare(folder, seed, names, out=sys.stdout):
    """Prints the table. Gives the worst ratio with its feature, and the peak memory at ten times."""
    samples = {times: folder / f"{times}-times" for times in (1, 10)}
    for times, sample in samples.items():
        if not sample.exists():
            apart(partial(make, sample, seed, times))
    worst, peak = (0, ""), 0
    print(HEAD, file=out)
    for name in names or parts():
        (small, few), (large, many) = (_measure(name, sample) for sample in samples.values())
        for feature, cost in large.items():
            print(f"{feature:<34}{small[feature]:>10.2f}{cost:>10.2f}{cost / small[feature]:>7.1f}×", file=out)
            worst = max(worst, (cost / small[feature], feature)) if cost > NOISE_MS else worst
        print(f"{'  peak MB':<34}{few:>10.0f}{many:>10.0f}{many / few:>7.1f}×", file=out, flush=True)
        peak = max(peak, many)
    return worst, peak


def tenfold():
    with TemporaryDirectory() as folder:
        (ratio, feature), peak = compare(Path(folder), SEED, (), sys.stderr)
    return Result(ratio, None, "times the cost", f"the worst, {feature}; budget 10. Peak {peak:.0f} MB; budget 500")
