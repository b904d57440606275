"""Turns phrases into text in the player's language, from the packs' gettext catalogues."""

import re
from pathlib import PurePosixPath

import polib

from game.packs import File, Kind, Packs
from game.rules.phrase import Phrase, say

SOURCE_LANGUAGE = "en"
SPACES = re.compile(r"[ \t]+")
SLOT = re.compile(r"\{\{|\}\}|\{(\w+)\}")


def languages(packs: Packs) -> dict[str, str]:
    """Each code with the language's name for itself. A catalogue's file is named by its code, as in `zh_TW.po`."""
    codes = [SOURCE_LANGUAGE, *map(_language, packs.under(Kind.TRANSLATION))]
    return {code: Words(packs, code)(say("English")) for code in codes}


def _language(file: File) -> str:
    return PurePosixPath(file.path).stem


class Words:
    def __init__(self, packs: Packs, language: str) -> None:
        self._catalogue: dict[str, str] = {}
        for pack in packs.order:  # catalogues add to each other, unlike other files
            for file in pack.files:
                if file.path.casefold().endswith(".po") and _language(file).casefold() == language.casefold():
                    self._catalogue.update(_read_catalogue(file))

    def __call__(self, phrase: Phrase | str) -> str:
        """A slot that came out empty leaves no gap, as in Ink."""
        return SPACES.sub(" ", self._fill(phrase)).strip(" ")

    def _fill(self, phrase: Phrase | str | int) -> str:
        if not isinstance(phrase, Phrase):
            return str(phrase)
        template = self._catalogue.get(phrase.template, phrase.template)
        if not phrase.slots:
            return template
        # Not str.format: a mod's catalogue could reach into Python objects through it.
        return SLOT.sub(
            lambda slot: self._fill(phrase.slots.get(slot[1], slot[0])) if slot[1] else slot[0][0], template
        )


def _read_catalogue(file: File) -> dict[str, str]:
    try:
        # polib opens its argument as a path if it can, so the text is given an ending that no path has.
        entries = polib.pofile(f"{file.text()}\n#\0\n", encoding="utf-8").translated_entries()
    except OSError as error:
        line = re.search(r"line (\d+)", str(error))
        raise file.error("is not a gettext catalogue", "check its quotes", int(line[1]) if line else 0) from error
    return {entry.msgid: entry.msgstr for entry in entries}
