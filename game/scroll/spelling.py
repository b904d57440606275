"""How Python names are spelt in Scroll, and how typed names are compared."""

from collections.abc import Iterable
from functools import lru_cache


def spell(name: str) -> str:
    """`ink_marks`, `INK_MARKS` and `InkMarks` are all `inkMarks`."""
    first, *rest = (name.lower() if name.isupper() else name).strip("_").split("_")
    return first[:1].lower() + first[1:] + "".join(word.capitalize() for word in rest)


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """The language's own words match in any letter case, with or without underscores."""
    return word.replace("_", "").casefold()


def an(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"


def either(words: Iterable[str]) -> str:
    *most, last = words
    return f"{', '.join(most)} or {last}" if most else last
