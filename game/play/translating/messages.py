"""Every text that a player can read, in the three parts that a language's catalogues are split into."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from game.packs import BASE, Kind
from game.play import catalogues
from game.play.catalogues import FOLDER, SOURCE_LANGUAGE, Key
from game.play.words import SLOT
from game.problems import ContentError, Place
from game.rules.content import Content
from game.scroll import schema_of
from game.scroll.shapes import Plain

# The interface's texts are listed in a file, since a frozen game has no source to find them in.
INTERFACE = f"{FOLDER}/{SOURCE_LANGUAGE}/interface.po"
REPEATED = "This text comes up elsewhere too. Leave it empty unless it needs other words here."


@dataclass(frozen=True)
class Message:
    text: str
    place: Place
    context: str = ""
    note: str = ""  # for the translator

    @property
    def key(self) -> Key:
        return self.context, self.text


def messages(content: Content) -> dict[str, list[Message]]:
    """By the name of the catalogue that they go in. No key comes twice."""
    paths = {file.label: file.path for kind in (Kind.INK, Kind.SCROLL) for file in content.packs.under(kind)}
    parts = {"interface": _interface(content), "content": _scroll(content), "story": _story(content)}
    listed: dict[str, list[Message]] = {name: [] for name in parts}
    seen: set[Key] = set()
    for name, found in parts.items():
        for message in found:
            place = Place(paths.get(message.place.file, message.place.file), message.place.line)
            if name == "story" and ("", message.text) in seen:
                message = Message(message.text, place, message.context, f"{message.note}\n{REPEATED}".strip())
            else:
                message = Message(message.text, place, "" if name == "story" else message.context, message.note)
            if message.key not in seen and SLOT.sub("", message.text).strip():
                seen.add(message.key)
                listed[name].append(message)
    return listed


def _interface(content: Content) -> Iterator[Message]:
    for file in catalogues.catalogues(content.packs, SOURCE_LANGUAGE):
        if file.pack == BASE and file.path == INTERFACE:
            for entry in catalogues.read(file):
                yield Message(entry.msgid, Place(entry.occurrences[0][0]), entry.msgctxt or "")


def _scroll(content: Content) -> Iterator[Message]:
    """With the texts in Ink's tags, which are the same actions."""
    texts = list(content.library.texts)
    for tag in content.program.static_tags:
        with suppress(ContentError):  # a faulty tag shows no text, and `mod check` reports it
            effect = content.parse(tag.text, tag.place)
            slots = schema_of(type(effect)).slots
            texts += [(getattr(effect, slot.field), tag.place) for slot in slots if slot.shape is Plain.TEXT]
    return (Message(text, place) for text, place in sorted(texts, key=lambda pair: pair[1]))


def _story(content: Content) -> Iterator[Message]:
    speakers: dict[tuple[str, int], str] = defaultdict(str)
    for tag in content.program.static_tags:
        if tag.text.partition(":")[0].strip().casefold() == "speaker":
            speakers[tag.place.file, tag.place.line] = f"Said by {tag.text.partition(':')[2].strip()}."
    for id, line in sorted(content.program.lines.items(), key=lambda pair: pair[1].place):
        has_slots = any(found[1] for found in SLOT.finditer(line.template))
        text = line.template if has_slots else SLOT.sub(lambda brace: brace[0][0], line.template)
        yield Message(text, line.place, id, speakers[line.place.file, line.place.line])
