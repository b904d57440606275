import argparse
from pathlib import Path

from tests.bench.tenfold.generator import generate, play_through

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.bench.tenfold")
    parser.add_argument("folder", type=Path, help="a new folder")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--times", type=int, default=10, help="the size, against the base game's")
    options = parser.parse_args()
    play_through(sample := generate(options.folder, options.seed, options.times))
    print(*sample.mods, sample.script, sample.home, sample.replay, sep="\n")
