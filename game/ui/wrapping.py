"""Breaks text into lines: at spaces in English, and between most characters in Chinese and Japanese."""

import re
from collections.abc import Callable, Iterator

from game.play.words import WIDE

_OPENING = "「『（《〈【〔“‘"  # may not end a line
_CLOSING = "，。、！？：；」』）》〉】〕”’…—·,.!?"  # may not start one
_WIDE = re.compile(f"[{WIDE}]")
_UNIT = re.compile(rf"[{_OPENING}]*(?:[{WIDE}]|[^ {WIDE}]+)[{_CLOSING}]* *| +")
# Panda3D reads some control characters as markup, and a user's text must stay text.
_CONTROLS = dict.fromkeys((code for code in range(32) if code != ord("\n")), " ")
_APOSTROPHE = re.compile(r"(?<=[A-Za-z])’(?=[A-Za-z])")  # a Chinese face sets this one with a gap after it


def wrap(text: str, width: float, measure: Callable[[str], float]) -> list[str]:
    text = _APOSTROPHE.sub("'", text.translate(_CONTROLS))
    return [line for paragraph in text.split("\n") for line in _lines(paragraph, width, measure)]


def widest_word(text: str, measure: Callable[[str], float]) -> float:
    """The narrowest that a line can be without a word being cut."""
    return max(
        (measure(unit.rstrip()) for unit in _UNIT.findall(" ".join(text.translate(_CONTROLS).split()))), default=0
    )


def reading_length(text: str) -> int:
    """In letters of English, of which a Chinese character is worth about three."""
    return len(text) + 2 * len(_WIDE.findall(text))


def _lines(paragraph: str, width: float, measure: Callable[[str], float]) -> Iterator[str]:
    if measure(paragraph) <= width:
        yield paragraph
        return
    line, used = "", 0.0
    for unit in _UNIT.findall(paragraph):
        for piece in [unit] if measure(unit.rstrip()) <= width else unit:  # a word wider than the line is cut
            if line and piece.strip() and used + measure(piece.rstrip()) > width:
                yield line.rstrip()
                line, used = "", 0.0
            line += piece
            used += measure(piece)
    yield line.rstrip()
