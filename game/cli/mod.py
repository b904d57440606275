"""`inkhound mod`: the modder's tools."""

import argparse
from pathlib import Path

from game.cli import mod_check, mod_new, translate
from game.cli.options import Commands, add_mods, mods
from game.problems import Place
from game.qa.files import write_file

ZIP_DATE = (2000, 1, 1, 0, 0, 0)  # so that the same files make the same zip


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser("mod", help="make, check, pack, list and translate mods")
    tools = parser.add_subparsers(metavar="COMMAND", required=True)
    mod_new.add_parser(tools)
    mod_check.add_parser(tools)
    packer = tools.add_parser("pack", help="zip a mod's folder, to share it")
    packer.add_argument("folder", type=Path, metavar="FOLDER")
    packer.add_argument("-o", "--output", type=Path, metavar="FILE.zip", help="by default NAME.zip, here")
    packer.set_defaults(run=pack)
    lister = tools.add_parser("list", help="list the mods in load order, with what they change and their conflicts")
    add_mods(lister)
    lister.set_defaults(run=list_mods)
    translate.add_parser(tools)


def pack(options: argparse.Namespace) -> int:
    import tomllib
    from io import BytesIO
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    from game.packs import base_pack, open_pack
    from game.packs.file import suffix_of
    from game.packs.manifest import MANIFEST
    from game.packs.strays import DOCUMENTS, AssetFolders

    mod = open_pack(options.folder)
    if not mod.files:
        raise Place(str(options.folder)).error("holds nothing that the game reads", "see `mod check`")
    documents = [file for file in mod.others if suffix_of(file.path) in DOCUMENTS or "." not in file.path]
    contents = {file.path: file.read() for file in (*mod.files, *documents)}
    manifest = next((file.text() for file in mod.others if file.path.casefold() == MANIFEST), "")
    # Saves know a mod by its name, which must not change when someone renames the zip.
    escaped = mod.name.replace("\\", "\\\\").replace('"', '\\"')
    contents[MANIFEST] = (manifest if "name" in tomllib.loads(manifest) else f'name = "{escaped}"\n{manifest}').encode()
    stream = BytesIO()
    with ZipFile(stream, "w") as archive:
        for path, data in contents.items():
            entry = ZipInfo(path, ZIP_DATE)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    output = options.output or Path(f"{mod.name.replace('/', '-')}.zip")
    write_file(output, stream.getvalue())
    for problem in AssetFolders(base_pack()).strays(mod):
        print(problem)
    print(f"Packed {len(contents)} files into {output}")
    return 0


def list_mods(options: argparse.Namespace) -> int:
    from game.play.conflicts import conflicts
    from game.play.home import user_folder
    from game.play.mods import Mods

    found = Mods(user_folder(), mods(options))
    lineup, content = found.find().build()
    print(f"Mods go in {' or '.join(map(str, found.folders))}")
    for mod in lineup.mods:
        state = "on" if mod.on else "cannot load" if mod.wanted else "off"
        title = f"{mod.name} {mod.pack.manifest.version if mod.pack else ''}".strip()
        print(f"{title} ({state}): {mod.path}")
        for problem in (*mod.problems, *lineup.accidents(mod)):
            print(f"  {problem}")
        changed = (f"{change.ref}.{change.word}" for change in content.library.changes if change.pack == mod.name)
        for attribute in dict.fromkeys(changed) if mod.on else ():
            print(f"  patches {attribute}")
    for conflict in conflicts(content):
        print(f"Conflict: {conflict.subject}: {conflict.winner} overrides {conflict.loser}")
    return 0
