"""A ward to Scroll text and back, for the editor."""

import textwrap
from collections.abc import Iterator
from typing import Any

from game.problems import Place
from game.rules.ward.level import Ward
from game.scroll import Block, Dialect, Source, load
from game.scroll.schema import Slot, schema_of

COLUMNS = 118
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": " ", "\t": " "})


def read_ward(text: str) -> Ward:
    """The first ward in a text that belongs to no pack. Raises ContentError."""
    wards = load([Source("draft", "draft", text)], [Dialect([Ward])]).all(Ward)
    if not wards:
        raise Place("draft").error("there is no ward here", "start with `define ward NAME {`")
    return wards[0]


def write_ward(ward: Ward) -> str:
    """Laid out as a person would write it, leaving out whatever has its default."""
    settings = {slot.field: line for slot, line in _settings(ward)}
    solution = [_fill(settings.pop("solution"))] if ward.solution else []
    sections = [[f"  {line}" for line in settings.values()], [_fill(_piece(piece)) for piece in ward.pieces], solution]
    body = "\n\n".join("\n".join(lines) for lines in sections if lines)
    return f"define ward {ward.name or 'Untitled'} {{\n{body}\n}}\n"


def _piece(piece: Block) -> str:
    values = [getattr(piece, slot.field) for slot in schema_of(type(piece)).positionals]
    head = f"{piece.keyword} {_values(values[0] if len(values) == 1 else tuple(values))}"
    settings = " ".join(line for _, line in _settings(piece))
    return f"{head} {{ {settings} }}" if settings else f"{head};"


def _settings(block: Block) -> Iterator[tuple[Slot, str]]:
    for slot in schema_of(type(block)).slots:
        value = getattr(block, slot.field)
        if not slot.attr.positional and slot.field != "pieces" and value != slot.default:
            yield slot, f"{slot.word} {_values(value)};"


def _values(value: Any) -> str:
    if isinstance(value, tuple):
        return ", ".join(f"({_values(item)})" if isinstance(item, tuple) else _values(item) for item in value)
    return f'"{value.translate(_ESCAPES)}"' if isinstance(value, str) else f"{value:.2f}".rstrip("0").rstrip(".")


def _fill(line: str) -> str:
    """Break a long list of points between two of them."""
    words = line.replace(" ", "\0").replace("),\0(", "), (") if '"' not in line else line.replace(" ", "\0")
    lines = textwrap.wrap(
        words, COLUMNS, initial_indent="  ", subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(lines).replace("\0", " ")
