"""Brings a language's catalogues up to date. Nothing that a translator has written is ever dropped."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches

import polib

from game.play.catalogues import Key, key_of
from game.play.translating.messages import Message

LIKENESS = 0.7
MOST_COMPARED = 20_000  # pairs of texts; comparing is slow, and past this a rewrite is no longer an edit


def blank(language: str) -> polib.POFile:
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    return catalogue


def entry_for(message: Message) -> polib.POEntry:
    place = message.place.file, str(message.place.line or "")
    return polib.POEntry(msgid=message.text, msgctxt=message.context or None, comment=message.note, occurrences=[place])


def updated(
    wanted: Mapping[str, Sequence[Message]], old: Mapping[str, polib.POFile], language: str
) -> dict[str, polib.POFile]:
    """A text that was reworded gets its old translation marked fuzzy, and one that is gone stays as a `#~` comment."""
    written = [(name, entry) for name, catalogue in old.items() for entry in catalogue if _has_work(entry)]
    # Where a key comes twice the later one is used, as in play.
    work = {key_of(entry): entry for _, entry in sorted(written, key=lambda pair: not pair[1].obsolete)}
    keys = {message.key for messages in wanted.values() for message in messages}
    orphans = {text: entry for (context, text), entry in work.items() if (context, text) not in keys and entry.msgstr}
    fresh = sum(key not in work for key in keys)
    guessable = list(orphans) if fresh * len(orphans) <= MOST_COMPARED else []
    used: set[int] = set()
    new = {}
    for name, messages in wanted.items():
        catalogue = new[name] = blank(language)
        if name in old:
            catalogue.header, catalogue.metadata = old[name].header, {**old[name].metadata, **catalogue.metadata}
        for message in messages:
            catalogue.append(entry := entry_for(message))
            if source := _source(message.key, work, orphans, guessable):
                used.add(id(source))
                _carry_over(source, entry)
    for name, entry in written:
        if id(entry) not in used:
            entry.obsolete, entry.occurrences, entry.comment = True, [], ""
            new[name].append(entry)
    return new


def _has_work(entry: polib.POEntry) -> bool:
    return bool(entry.msgstr or entry.tcomment or entry.msgstr_plural)


def _source(
    key: Key, work: Mapping[Key, polib.POEntry], orphans: Mapping[str, polib.POEntry], guessable: list[str]
) -> polib.POEntry | None:
    context, text = key
    if found := work.get(key) or orphans.get(text):
        return found
    close = [] if context else get_close_matches(text, guessable, n=1, cutoff=LIKENESS)
    return orphans[close[0]] if close else None


def _carry_over(source: polib.POEntry, entry: polib.POEntry) -> None:
    entry.msgstr, entry.tcomment, entry.flags = source.msgstr, source.tcomment, list(source.flags)
    entry.previous_msgid = source.previous_msgid if source.fuzzy else None
    if source.msgid != entry.msgid and not source.fuzzy:
        entry.flags.append("fuzzy")
        entry.previous_msgid = source.msgid
