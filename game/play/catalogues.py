"""Finds and reads the packs' gettext catalogues, which lie in `narrative/translations/LANGUAGE/`."""

import re
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

import polib

from game.collector import collector_paused
from game.packs import File, Packs

FOLDER = "narrative/translations"
SOURCE_LANGUAGE = "en"

Key = tuple[str, str]  # msgctxt, which may be empty, and msgid


def language_of(file: File) -> str:
    """The name of its folder, or of the file itself if it is a lone `zh_TW.po`."""
    path = PurePosixPath(file.path)
    in_own_folder = file.path.casefold().startswith(f"{FOLDER}/") and len(path.parts) > 3
    return language_code(path.parts[2] if in_own_folder else path.stem)


def language_code(typed: str) -> str:
    """As gettext spells it: `zh-tw` is `zh_TW`."""
    language, *others = re.split(r"[-_]", typed.strip())
    return "_".join([language.lower(), *(part.title() if len(part) == 4 else part.upper() for part in others)])


def catalogues(packs: Packs, language: str | None = None) -> list[File]:
    """In pack order. Catalogues add to each other, unlike other files, so none hides another of the same path."""
    found = [file for pack in packs.order for file in pack.files if file.path.casefold().endswith(".po")]
    return found if language is None else [file for file in found if language_of(file) == language_code(language)]


def read(file: File) -> polib.POFile:
    # polib opens its argument as a path if it can, and no path holds a NUL. It also ends lines at more than "\n".
    lines = [re.sub("[\v\f\x1c-\x1e\x85\u2028\u2029]", " ", line) for line in file.text().split("\n")]
    for number, line in enumerate(lines, 1):
        if line.strip().startswith(("msg", '"')) and not re.fullmatch(r'[^"]*"(?:[^"\\]|\\.)*+"', line.strip()):
            raise file.error("has a quote too many or too few", 'end the text with ", and write \\" inside it', number)
    try:
        with collector_paused():
            return polib.pofile("\n".join([*lines, "", "# \0"]), encoding="utf-8", wrapwidth=0)
    except (OSError, ValueError, IndexError, KeyError) as error:
        found = re.search(r"line (\d+)", str(error))
        fix = 'write each entry as `msgid "…"` and then `msgstr "…"`'
        raise file.error("is not a gettext catalogue", fix, min(int(found[1]), len(lines)) if found else 0) from error


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt or "", entry.msgid


def translations(files: Iterable[File]) -> dict[Key, str]:
    """Without the entries that are empty, fuzzy or obsolete. A later file wins."""
    entries = (entry for file in files for entry in read(file).translated_entries())
    return {key_of(entry): entry.msgstr for entry in entries if entry.msgstr.strip()}


def look_up(translations: Mapping[Key, str], key: Key) -> str | None:
    """A text with no translation for its own context takes the general one."""
    return translations.get(key) or translations.get(("", key[1]))
