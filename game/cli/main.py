"""Reads the command line. Exit status: 0 fine; 1 a check failed or the content is at fault; 2 wrong usage."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence

from game import __version__
from game.cli import draw_svg, ink, mod, play, qa, shot, ward
from game.collector import spare_until_exit
from game.problems import ContentError, MissingEquipment

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # Windows pipes are otherwise cp1252
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's idle threads spin, and our arrays are small
    logging.basicConfig(format="%(message)s")
    parser = argparse.ArgumentParser(prog="inkhound", description="With no command, plays the game.")
    parser.add_argument("--version", action="version", version=f"Inkhound {__version__}")
    play.add_options(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (shot, qa, ink, ward, mod, draw_svg):
        module.add_parser(commands)
    options = parser.parse_args(arguments)
    if options.run not in (play.run, qa.soak):  # a soak must use memory as play does
        spare_until_exit()
    try:
        return int(options.run(options))
    except (ContentError, MissingEquipment) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # whatever was reading, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
