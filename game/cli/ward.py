"""`inkhound ward`: find a stroke that wins a ward."""

from __future__ import annotations

import argparse
import sys
import time
from typing import TYPE_CHECKING

from game.cli.options import Commands, add_mods, mods

if TYPE_CHECKING:
    from game.rules.ward.level import Ward
    from game.rules.ward.solver import Solution

REPORT_SECONDS = 0.2
LOG_SECONDS = 2.0  # between lines of progress where they cannot overwrite each other


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser("ward", help="solve wards")
    tools = parser.add_subparsers(required=True, metavar="TOOL")
    solver = tools.add_parser("solve", help="search for a stroke that wins 9 of 10 shaky tries")
    which = solver.add_mutually_exclusive_group(required=True)
    which.add_argument("id", nargs="?", metavar="ID", help="a ward's name, such as FirstStroke")
    which.add_argument("--all", action="store_true", help="every ward, those of mods too")
    add_mods(solver)
    solver.set_defaults(run=solve)


def solve(options: argparse.Namespace) -> int:
    from game.play.home import user_folder
    from game.play.session import Session
    from game.rules.ward.level import Ward
    from game.rules.ward.solver import MOST_SKETCHES

    library = Session(user_folder(), mods(options)).content.library
    status = 0
    for ward in library.all(Ward) if options.all else [library.find(Ward, options.id)]:
        if found := _search(ward):
            score = f"ink {found.ink:.0f} of {ward.ink:g}, {ward.stars(found.ink)} of 3 stars"
            print(f"{ward.ref}: solved; {score}, won {found.won} of {found.tries} tries")
            print(f"  {found.scroll}", flush=True)
        else:
            print(f"{ward.ref}: no solution found in {MOST_SKETCHES} sketches", flush=True)
            status = 1
    return status


def _search(ward: Ward) -> Solution | None:
    from game.rules.ward.solver import MOST_SKETCHES, search

    terminal, due, line, found = sys.stderr.isatty(), 0.0, "", None
    for progress in search(ward):
        found = progress.found
        if time.monotonic() >= due:
            due = time.monotonic() + (REPORT_SECONDS if terminal else LOG_SECONDS)
            line = f"{ward.ref}: sketch {progress.tried} of {MOST_SKETCHES}, best {progress.seconds:4.1f} s"
            print(line, end="\r" if terminal else "\n", file=sys.stderr, flush=True)
    if terminal:
        print(" " * len(line), end="\r", file=sys.stderr, flush=True)
    return found
