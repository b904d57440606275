"""Cuts text into tokens."""

import re
from collections.abc import Iterator, Mapping
from textwrap import dedent

from msgspec import Struct

from game.problems import Place
from game.scroll.syntax import Lines

_TOKEN = re.compile(
    r"""[^\S\n]*+(?:
      (?P<gap>\n\s*+|//[^\n]*+|/\*.*?\*/|\Z)
    | (?P<NAME>(?:[^\W\d][\w-]{0,80}+:)?[^\W\d]\w*+)  # a pack may have hyphens in its name
    | (?P<LINES>\"\"\".*?\"\"\")
    | (?P<unclosed>(?:\"\"\"|/\*).*)
    | (?P<mark>[=!<>]=|[-+*/%<>=;:,.(){}$])
    | (?P<NUMBER>[0-9]++(?:\.[0-9]++)?(?:[eE][-+]?[0-9]++)?)
    | (?P<STRING>"(?:[^"\\\n]|\\[^\n])*+")
    | (?P<stray>"[^\n]*+|.)
    )""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r'\\(["\\n])')


class Token(Struct, frozen=True, gc=False):
    type: str
    text: str
    place: Place
    pack: str


def tokenize(text: str, file: str, pack: str, fixed: Mapping[str, str]) -> Iterator[Token]:
    """`fixed` gives the token type of each keyword and mark. Bad text becomes a token that no rule accepts."""
    line, line_start = 1, -1
    for match in _TOKEN.finditer(text):
        group = match.lastgroup or ""
        word = match[group]
        if group != "gap":
            yield Token(fixed.get(word, group), word, Place(file, line, match.start(group) - line_start), pack)
        if "\n" in word:
            line += word.count("\n")
            line_start = match.start(group) + word.rindex("\n")


def read_string(token: Token) -> str:
    return _ESCAPE.sub(lambda escape: "\n" if escape[1] == "n" else escape[1], token.text[1:-1])


def read_lines(token: Token) -> Lines:
    written = token.text[3:-3].rstrip().split("\n")
    skipped = next((number for number, row in enumerate(written) if row.strip()), 0)
    rows = dedent("\n".join(written[skipped:])).split("\n")
    margin = len(written[skipped]) - len(rows[0]) + (1 if skipped else token.place.column + 3)
    return Lines(tuple(row.rstrip() for row in rows), Place(token.place.file, token.place.line + skipped, margin))
