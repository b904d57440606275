"""Options that several subcommands share."""

import argparse
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias, TypeVar

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
N = TypeVar("N", int, float)
SCENES = "title, gallery, wards, floor:ID, ward:ID, duel:ID or story:KNOT"


def add_mods(parser: argparse.ArgumentParser) -> None:
    """Read them with `mods(options)`: each subcommand has its own list, or argparse would keep only one."""
    dest = f"mods of {parser.prog}"
    parser.add_argument(
        "--mod", dest=dest, type=Path, action="append", metavar="PATH", help="load a mod's folder or zip"
    )


def mods(options: argparse.Namespace) -> list[Path]:
    return [path for name, paths in vars(options).items() if name.startswith("mods of ") for path in paths or ()]


def above_zero(kind: Callable[[str], N]) -> Callable[[str], N]:
    def read(word: str) -> N:
        with suppress(ValueError):
            if 0 < (number := kind(word)) <= 1e6:
                return number
        raise argparse.ArgumentTypeError(
            f"`{word}` is not a {'whole ' * (kind is int)}number from above 0 to a million"
        )

    return read


def scene(word: str) -> str:
    if not re.fullmatch(r"title|gallery|wards|(floor|ward|duel|story):.+", word.strip(), re.IGNORECASE):
        raise argparse.ArgumentTypeError(f"`{word}` is not a scene; give {SCENES}")
    return word.strip()


def size(word: str) -> tuple[int, int]:
    from game.qa.step import BadArgument, Size

    try:
        return Size(word).pixels
    except BadArgument as error:
        raise argparse.ArgumentTypeError(str(error)) from error
