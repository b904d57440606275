"""`inkhound draw-svg`: what the game runs in a process of its own to draw a mod's SVG. Help does not list it."""

import argparse
from pathlib import Path

from game.cli.options import Commands


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser("draw-svg")
    parser.add_argument("folder", type=Path)
    parser.add_argument("size", type=int, nargs=2)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from game.packs.svg import draw

    draw(options.folder, tuple(options.size))
    return 0
