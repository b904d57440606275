"""`inkhound mod`: the modder's tools."""

import argparse

from game.cli import translate


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("mod", help="make, check, pack and translate mods")
    translate.add_parser(parser.add_subparsers(metavar="COMMAND", required=True))
