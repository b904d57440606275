import argparse
import json
import os
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from tempfile import TemporaryDirectory

from tests.bench.harness import peak_mb
from tests.bench.tenfold.generator import Sample, generate, play_through
from tests.bench.tenfold.table import SEED, compare, parts


def make(options):
    play_through(generate(options.folder, options.seed, options.times))


def time(options):
    with TemporaryDirectory() as scratch:
        os.environ["INKHOUND_HOME"] = str(Path(scratch, "user"))
        costs = parts()[options.part](Sample.at(options.folder), Path(scratch))
    print(json.dumps([costs, max(peak_mb(), getrusage(RUSAGE_CHILDREN).ru_maxrss / 1024)]))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.tenfold")
    commands = parser.add_subparsers(required=True)

    def command(name, run, help):
        command = commands.add_parser(name, help=help)
        command.add_argument("folder", type=Path)
        command.set_defaults(run=run)
        return command

    making = command("make", make, "write a mod, a script through it, and the saves, profile and replay that it leaves")
    making.add_argument("--times", type=int, default=10, help="the size, against the base game's")
    command("time", time, "time one part on what `make` wrote").add_argument("part", choices=parts())
    comparing = command("compare", lambda o: compare(o.folder, o.seed, o.parts), "print the table, keeping the samples")
    comparing.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts()))
    for seeded in (making, comparing):
        seeded.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
