"""`inkhound mod check`: every problem in a mod, or in the base game, at once."""

import argparse
import logging
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.options import Commands, add_mods, mods
from game.problems import ContentError, MissingEquipment, Place, Problem

if TYPE_CHECKING:
    from game.packs import Pack, Packs
    from game.play.checking import Finding
    from game.rules.content import Content

SMALL = (320, 180)


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser("check", help="report every problem in a mod; exit 1 on errors")
    parser.add_argument("path", type=Path, metavar="PATH", help="a mod's folder or zip, or the game's own folder")
    add_mods(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    logging.getLogger("game.packs.packs").disabled = True  # what the packs note is printed below, in order
    try:
        found = set(_findings(options.path, mods(options)))
    finally:
        logging.getLogger("game.packs.packs").disabled = False
    errors = {finding.problem for finding in found if not finding.warning}
    findings = sorted(finding for finding in found if not (finding.warning and finding.problem in errors))
    for finding in findings:
        print(finding)
    print(f"{options.path}: errors: {len(errors)}, warnings: {len(findings) - len(errors)}")
    return int(bool(errors))


def _findings(path: Path, others: Sequence[Path]) -> Iterator["Finding"]:
    from game.packs import Kind, Packs, base_pack, open_pack
    from game.packs.pack import base_folder
    from game.packs.strays import AssetFolders
    from game.play.checking import Finding
    from game.play.checking.content import check_content
    from game.play.namesakes import CONSEQUENCES_SHOWN, namesakes
    from game.scenes.mods.decoding import uneven_sheets

    if path.exists() and path.samefile(base_folder()):
        packs = Packs([base_pack()])
    else:
        pack = open_pack(path)
        needed, unmet = _needs(path, others)
        yield from map(Finding, unmet)
        packs = Packs([*needed, pack])
        yield from map(Finding, AssetFolders(packs.order[0]).strays(pack))
        if not pack.files:
            fix = "put its files in models/, shaders/, narrative/, levels/ or audio/"
            yield Finding(Problem(Place(str(path)), "holds nothing that the game reads", fix))
    labels = {file.label for file in packs.order[-1].files}
    # Replacing the game's own Ink or Scroll can take away something that any of its files relies on.
    texts = (file for kind in (Kind.INK, Kind.SCROLL) for file in packs.under(kind))
    replaces = any(packs.owner(file) != file.pack for file in texts)
    content, findings = check_content(packs, lambda place: replaces or place.file in labels)
    accidents = list(namesakes(packs.order[0], packs.order[-1]))
    elsewhere = sorted(finding for finding in findings if finding.problem.place.file not in labels)
    yield from (Finding(problem, warning=not elsewhere) for problem in accidents)
    yield from (finding for finding in findings if finding.problem.place.file in labels)
    yield from elsewhere[:CONSEQUENCES_SHOWN] if accidents else elsewhere
    yield from map(Finding, _read_assets(packs, content))
    yield from (Finding(problem, warning=True) for problem in uneven_sheets(packs.order[-1].files))


def _needs(path: Path, others: Sequence[Path]) -> tuple[list["Pack"], Sequence[Problem]]:
    """The base game, the mods given, and whichever installed ones the mod at `path` needs."""
    from game.play.home import user_folder
    from game.play.mods import Choices, Mods

    found = Mods(user_folder(), [*others, path])
    found.choices = Choices()
    lineup = found.find()
    checked = next(mod for mod in reversed(lineup.mods) if mod.path == path)
    wanted = {mod.name for mod in lineup.mods if mod.path in others}
    wanted |= {need.name for need in checked.pack.manifest.needs} if checked.pack else set()
    for pack in reversed(lineup.packs.order):
        wanted |= {need.name for need in pack.manifest.needs} if pack.name in wanted else set()
    needed = [pack for pack in lineup.packs.order[1:] if pack.name in wanted - {checked.name}]
    return [lineup.base, *needed], checked.problems


def _read_assets(packs: "Packs", content: "Content | None") -> Iterator[Problem]:
    from game.audio.mixer import Mixer
    from game.packs import Kind
    from game.packs.file import kind_of
    from game.play.settings import Settings
    from game.play.translating.checking import slot_problems
    from game.render.diorama.vetting import vet_shaders
    from game.render.window import Window
    from game.rules import filter_chain
    from game.scenes.mods.decoding import unreadable

    files = packs.order[-1].files
    os.environ["ALSOFT_DRIVERS"] = "null"  # sounds are decoded, whether or not there is a device to play them on
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    with closing(Mixer(packs, Settings(), audible=True)) as mixer:
        yield from unreadable(files, packs, mixer, patient=True)
    for file in files:
        try:
            yield from slot_problems(file) if kind_of(file.path) is Kind.TRANSLATION else ()
        except ContentError as error:
            yield from error.problems
    if len(packs.order) > 1 and any(kind_of(file.path) is Kind.SHADER for file in files):
        try:
            with closing(Window(SMALL, onscreen=False)) as window:
                vet_shaders(window, packs, filter_chain.chain(content.library) if content else (), Settings())
        except MissingEquipment:
            print("The shaders were not checked, since there is no OpenGL 3.3 here.", file=sys.stderr)
    yield from packs.problems
