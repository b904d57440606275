"""`inkhound mod new`: a small working mod, or copies of the base game's files to start one from."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

from game.cli.options import Commands
from game.problems import ContentError, Place, Problem, suggest
from game.qa.files import write_file

MANIFEST = """name = "{name}"
version = "1.0"
about = "A new mod."
"""
FLOOR = '''// Save a change while the game is running, and it shows at once.
define floor {
  title "The Cellar";
  map """
    #########
    #*..>..*#
    #.......#
    #.c.~~..#
    #...~~.O#
    #...@...#
    #.......#
    #.......#
    #########
  """;
  sconce "*" { lit; }
  person "c" { sprite scribe; on use { :knot(intro); } }
  stairs ">";
} as Cellar;

define person { title "The Cellarer"; seal "窖"; } as Cellarer;
'''
STORY = """=== intro ===
A visitor! Mind the step. # speaker:Cellarer
* [Ask what he keeps down here.]
    Whatever you write next. # speaker:Cellarer
+ [Leave him to it.]
- -> DONE
"""


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser("new", help="write a small working mod, or copy the game's files into one")
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument(
        "--copy",
        action="append",
        metavar="PATH",
        help="a file or folder of the base game, such as models/sprites/smudge, to copy instead",
    )
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from game.packs.pack import default_name

    folder: Path = options.folder
    name = re.sub(r'["\\]', "", default_name(folder))
    texts = {"mod.toml": MANIFEST.format(name=name), "levels/cellar.scroll": FLOOR, "narrative/intro.ink": STORY}
    files = _copies(options.copy) if options.copy else {path: text.encode() for path, text in texts.items()}
    if there := [path for path in files if (folder / path).exists()]:
        raise ContentError(*(Problem(Place(str(folder / path)), "is there already", "move it away") for path in there))
    for path, data in files.items():
        write_file(folder / path, data)
        print(folder / path)
    start = "" if options.copy else f' --start "floor:{name}:Cellar"'
    print(f'Play it with: inkhound --mod "{folder}"{start}')
    return 0


def _copies(wanted: Sequence[str]) -> dict[str, bytes]:
    from game.packs import base_pack
    from game.packs.file import folded

    files = base_pack().files
    copies: dict[str, bytes] = {}
    for typed in wanted:
        path = folded(typed.strip().replace("\\", "/").strip("/"))
        found = [file for file in files if path in (file.id, folded(file.path)) or file.id.startswith(f"{path}/")]
        if not found:
            named = [file.path for file in files if path in (file.id.rpartition("/")[2], file.path.rpartition("/")[2])]
            fix = suggest(typed, [file.path for file in files], "the gallery shows every file's path")
            what = "the game has no such file or folder"
            raise Place(typed).error(what, f"did you mean `{named[0]}`?" if named else fix)
        copies |= {file.path: file.read() for file in found}
    return copies
