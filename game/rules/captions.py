"""Words for the sounds that carry a clue, as content declares them."""

from dataclasses import dataclass
from typing import Annotated

from game.scroll import Attr, Definition, Dialect, Library, Text


@dataclass(frozen=True, kw_only=True)
class Caption(Definition):
    """What is written when a sound plays, for players who have turned captions on."""

    sound: Annotated[str, Attr("A file under `audio/effects/`.")]
    text: Annotated[Text, Attr("What is heard, in a few words.")]


DIALECT = Dialect(kinds=(Caption,))


def captions(library: Library) -> dict[str, str]:
    """By sound. The last one defined wins."""
    return {caption.sound.casefold(): caption.text for caption in library.all(Caption)}
