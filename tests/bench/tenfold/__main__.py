import argparse
from pathlib import Path

from tests.bench.tenfold.table import SEED, compare, make, parts


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.tenfold")
    commands = parser.add_subparsers(required=True)

    def command(name, run, help):
        command = commands.add_parser(name, help=help)
        command.add_argument("folder", type=Path)
        command.set_defaults(run=run)
        return command

    what = "write a mod, a script through it, and the saves, profile and replay that it leaves"
    making = command("make", lambda o: make(o.folder, o.seed, o.times), what)
    making.add_argument("--times", type=int, default=10, help="the size, against the base game's")
    comparing = command("compare", lambda o: compare(o.folder, o.seed, o.parts), "print the table, keeping the samples")
    comparing.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts()))
    for seeded in (making, comparing):
        seeded.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
