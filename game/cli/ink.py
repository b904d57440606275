"""`inkhound ink`: play or search any Ink story in the terminal."""

from __future__ import annotations

import argparse
import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.options import Commands, above_zero
from game.packs.file import File
from game.problems import ContentError

if TYPE_CHECKING:
    from game.ink import Program


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser("ink", help="play or check any Ink story")
    tools = parser.add_subparsers(required=True, metavar="TOOL")
    player = tools.add_parser("play", help="play in the terminal, reading choice numbers from standard input")
    player.set_defaults(run=play)
    explorer = tools.add_parser("explore", help="search the branches for dead ends, errors and lines never reached")
    explorer.add_argument("--seconds", type=above_zero(float), default=20.0, help="how long to search (default: 20)")
    explorer.set_defaults(run=explore)
    for tool in (player, explorer):
        tool.add_argument("file", type=Path, metavar="FILE.ink")
        tool.add_argument("--seed", type=int, default=0, help="for RANDOM and shuffles (default: 0)")


def play(options: argparse.Namespace) -> int:
    from game.ink import Story
    from game.ink.transcript import transcript

    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")
    last = "\n"
    try:
        for text in transcript(Story(_compile(options.file), options.seed), _ask):
            sys.stdout.write(text)
            last = text or last
    finally:
        if not last.endswith("\n"):
            print()
        sys.stdout.flush()
    return 0


def explore(options: argparse.Namespace) -> int:
    from game.ink.report import report
    from game.ink.search import search

    findings = search(_compile(options.file), options.seconds, options.seed)
    print(*report(findings), sep="\n")
    return 1 if findings.problems else 0


def _compile(path: Path) -> Program:
    from game.ink import compile_story

    def read(name: str) -> str:
        try:
            return File.loose(path if Path(name) == path else _whatever_the_case(Path(name))).text()
        except ContentError as error:
            # A missing include is best told at the INCLUDE line, which the compiler knows.
            if isinstance(error.__cause__, OSError) and Path(name) != path:
                raise error.__cause__ from None
            raise

    program = compile_story(path.as_posix(), read)
    for warning in program.warnings:
        print(warning, file=sys.stderr)
    return program


def _whatever_the_case(path: Path) -> Path:
    """A story written on Windows or macOS may INCLUDE a file by a name that differs in letter case."""
    if path.exists() or path == path.parent:
        return path
    siblings = _whatever_the_case(path.parent).glob("*")
    return next((other for other in siblings if other.name.casefold() == path.name.casefold()), path)


def _ask(count: int) -> int | None:
    sys.stdout.flush()
    for line in sys.stdin or ():
        answer = line.strip("\ufeff \t\r\n")
        if answer.isdecimal() and len(answer) < 10 and 1 <= int(answer) <= count:
            return int(answer) - 1
        if answer:
            print(f"`{answer}` is not a choice; type a number from 1 to {count}", file=sys.stderr)
    return None
