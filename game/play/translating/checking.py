"""Finds what is missing or wrong in a translation."""

from collections.abc import Iterable, Iterator

from game.packs import File
from game.play import catalogues
from game.play.translating.messages import Message
from game.play.words import SLOT
from game.problems import Place, Problem


def untranslated(messages: Iterable[Message], files: Iterable[File]) -> list[Message]:
    known = catalogues.translations(files)
    return [message for message in messages if catalogues.look_up(known, message.key) is None]


def slot_problems(file: File) -> Iterator[Problem]:
    """A translation may reorder and repeat the slots of its text, but not lose one or make one up."""
    for entry in catalogues.read(file).translated_entries():
        wanted, given = _slots(entry.msgid), _slots(entry.msgstr)
        place = Place(file.label, entry.linenum or 0)
        for slot in sorted(wanted - given):
            yield Problem(place, f"the translation of `{entry.msgid}` lacks `{slot}`", "put it in, untranslated")
        for slot in sorted(given - wanted):
            yield Problem(place, f"`{entry.msgid}` has no `{slot}`", "take it out of the translation")


def _slots(text: str) -> set[str]:
    return {found[0] for found in SLOT.finditer(text) if found[1]}
