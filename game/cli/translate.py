"""`inkhound mod translate`: writes or updates the catalogues that a translator fills in."""

import argparse
import re
import sys
from pathlib import Path

from game.cli.options import Commands, add_mods, mods
from game.problems import Place
from game.qa.files import writing


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser("translate", help="write or update a mod's .po files for one language")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="the mod, or the game's own folder")
    parser.add_argument("language", type=_language, metavar="LANG", help="a code such as fr, ja or zh_TW")
    add_mods(parser)
    parser.set_defaults(run=run)


def _language(word: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,2}", word.strip()):
        raise argparse.ArgumentTypeError(f"`{word}` is not a language code; give one like fr, ja or zh_TW")
    return word


def run(options: argparse.Namespace) -> int:
    """The catalogues get every text that no other catalogue translates, so a new language gets the whole game."""
    from game.packs import File, Packs
    from game.packs.pack import base_folder
    from game.play import catalogues
    from game.play.home import write_atomically
    from game.play.translating.checking import slot_problems, untranslated
    from game.play.translating.messages import messages
    from game.play.translating.updating import updated
    from game.rules.content import Content

    folder, language = options.folder, catalogues.language_code(options.language)
    if not folder.is_dir():
        raise Place(str(folder)).error("is not a folder", "make the mod with `inkhound mod new`")
    if language == catalogues.SOURCE_LANGUAGE:
        raise Place(language).error("is the language that the game is written in", "give another")
    is_base = folder.samefile(base_folder())
    packs = Packs.load([] if is_base else [*mods(options), folder])
    wanted = messages(Content(packs))
    present = catalogues.catalogues(packs, language)
    own = {
        name: file
        for file in present
        for name in wanted
        if file in packs.order[-1].files and file.path.casefold().endswith(f"/{name}.po")
    }
    old = {name: catalogues.read(file) for name, file in own.items()}
    kept = {catalogues.key_of(entry) for catalogue in old.values() for entry in catalogue if entry.msgstr}
    elsewhere = [file for file in present if file not in own.values()]
    for name, part in wanted.items():
        needed = set(untranslated(part, elsewhere))
        wanted[name] = [message for message in part if message in needed or message.key in kept]

    files = {}
    for name, catalogue in updated(wanted, old, language).items():
        if len(catalogue) or name in own:
            path = folder / (own[name].path if name in own else f"{catalogues.FOLDER}/{language}/{name}.po")
            with writing(path):
                write_atomically(path, str(catalogue).encode())
            files[name] = File.loose(path)
    for name, file in files.items():
        left = untranslated(wanted[name], [*elsewhere, *files.values()])
        print(f"{file.label}: {len(left)} of {len(wanted[name])} left to translate")
    if not files:
        print(f"Everything is translated into {language} already.")
    problems = [problem for file in files.values() for problem in slot_problems(file)]
    for problem in problems:
        print(problem, file=sys.stderr)
    return int(bool(problems))
