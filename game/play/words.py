"""Turns phrases into text in the player's language."""

import logging
import re

from game.packs import Packs
from game.play import catalogues
from game.play.catalogues import SOURCE_LANGUAGE as SOURCE_LANGUAGE
from game.play.catalogues import Key
from game.problems import ContentError
from game.rules.phrase import Phrase, say

log = logging.getLogger(__name__)

SLOT = re.compile(r"\{\{|\}\}|\{(\w+)\}")
SPACES = re.compile(r"[ \t]+")
WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0002ffff"  # scripts that are written without spaces
JOINT = "\t"  # stands for the space between two glued pieces of a line, until it is known what it lies between
NEEDLESS_JOINT = re.compile(f"(?<=[{WIDE}…—]){JOINT}(?=[{WIDE}…—])")
OWN_NAME = say("English").meaning("the name of your language, in that language")


def language_codes(packs: Packs) -> list[str]:
    return list(dict.fromkeys([SOURCE_LANGUAGE, *map(catalogues.language_of, catalogues.catalogues(packs))]))


def languages(packs: Packs) -> dict[str, str]:
    """Each code with the language's name for itself, or the code again where no translator has given one."""
    names = {code: Words(packs, code, only=OWN_NAME.template)(OWN_NAME) for code in language_codes(packs)}
    return {
        code: code if name == OWN_NAME.template and code != SOURCE_LANGUAGE else name for code, name in names.items()
    }


class Words:
    """A text with no translation is shown in English, and so is all of a catalogue that cannot be read."""

    def __init__(self, packs: Packs, language: str, *, only: str = "") -> None:
        """Catalogues are slow to parse, so those that lack the one-word text `only` are passed over."""
        self._catalogue: dict[Key, str] = {}
        for file in catalogues.catalogues(packs, language):
            try:
                if not only or f'"{only}"' in file.text():
                    self._catalogue.update(catalogues.translations([file]))
            except ContentError as error:
                log.warning("%s", error)

    def __call__(self, phrase: Phrase | str) -> str:
        """A slot that came out empty leaves no gap, as in Ink."""
        return SPACES.sub(" ", NEEDLESS_JOINT.sub("", self._fill(phrase))).strip(" ")

    def _fill(self, phrase: Phrase | str | int) -> str:
        if not isinstance(phrase, Phrase):
            return JOINT if phrase == " " else str(phrase)
        template = catalogues.look_up(self._catalogue, (phrase.context, phrase.template)) or phrase.template
        if not phrase.slots:
            return template
        # Not str.format: a mod's catalogue could reach into Python objects through it.
        return SLOT.sub(
            lambda slot: self._fill(phrase.slots.get(slot[1], slot[0])) if slot[1] else slot[0][0], template
        )
