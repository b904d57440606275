"""A cursor over one file's text, with its comments gone."""

import re
from bisect import bisect_right

from game.ink.parser.syntax import Name
from game.problems import Place, Problem

# `\w` leaves out the combining marks that Arabic, Hebrew, Thai and Indian scripts need, and some kana signs.
LETTER = r"[\w\u0300-\u036f\u0590-\u06ff\u0900-\u0eff\u3041-\u30ff]"
WORD = rf"(?![0-9]+(?!{LETTER})){LETTER}+"
NAME = re.compile(WORD)
PATH = re.compile(rf"{WORD}(?:\.{WORD})*")
SPACE = re.compile(r"[ \t]*")
COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
# Text copied from a web page brings no-break spaces, and a Chinese keyboard types wide ones. In prose they stay.
ODD_SPACE = re.compile(r"[^\S \t\n]")
NOT_PROSE = re.compile(
    r"""^[^\S\n]*+(?:(?:[~=]|->|<-|(?:VAR|CONST|LIST|EXTERNAL)\s)[^"#\n]*+|(?:[^\S\n]*+[-*+])++|$)""", re.MULTILINE
)
DEEPEST = 48


class Stuck(Exception):
    """The rest of this line cannot be read."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class TooDeep(Stuck):
    """Unlike other mistakes, no second reading of the same text can get past this one."""


class Scanner:
    def __init__(self, text: str, label: str) -> None:
        text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        self.text = COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text) + "\n"
        if ODD_SPACE.search(self.text):
            self.text = NOT_PROSE.sub(lambda found: ODD_SPACE.sub(" ", found[0]), self.text)
        self.label = label
        self.at = 0
        self.depth = 0
        self._line_starts = [0, *(found.end() for found in re.finditer("\n", self.text))]

    def place(self, at: int | None = None) -> Place:
        at = self.at if at is None else at
        line = bisect_right(self._line_starts, at)
        return Place(self.label, line, at - self._line_starts[line - 1] + 1)

    def stuck(self, what: str, fix: str, at: int | None = None) -> Stuck:
        return Stuck(Problem(self.place(at), what, fix))

    def expected(self, what: str, fix: str) -> Stuck:
        found = self.text[self.at : self.at + 20].partition("\n")[0].strip(" \t")
        return self.stuck(f"expected {what} but found {f'`{found}`' if found else 'the end of the line'}", fix)

    def descend(self) -> None:
        self.depth += 1
        if self.depth > DEEPEST:
            raise TooDeep(Problem(self.place(), f"this is nested more than {DEEPEST} deep", "split it up"))

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.text, self.at)
        if found:
            self.at = found.end()
        return found

    def sees(self, text: str | tuple[str, ...]) -> bool:
        """Skip spaces, and tell whether `text` comes next."""
        if self.text[self.at : self.at + 1] in " \t":
            self.match(SPACE)
        return self.text.startswith(text, self.at)

    def take(self, text: str) -> bool:
        if not self.sees(text):
            return False
        self.at += len(text)
        return True

    def need(self, text: str, fix: str) -> None:
        if not self.take(text):
            raise self.expected(f"`{text}`", fix)

    def name(self, pattern: re.Pattern[str] = NAME) -> Name | None:
        self.match(SPACE)
        found = self.match(pattern)
        return Name(found[0], self.place(found.start())) if found else None

    def need_name(self, of: str, pattern: re.Pattern[str] = NAME) -> Name:
        if name := self.name(pattern):
            return name
        raise self.expected(f"the name of {of}", "a name is letters, digits and `_`, without spaces")

    def rest_of_line(self) -> str:
        start = self.at
        self.at = max(start, self.text.find("\n", start))
        return self.text[start : self.at].strip()

    def source_from(self, start: int) -> str:
        """What was read since `start`, up to the end of that line, however it was spaced."""
        end = self.text.find("\n", start, self.at)
        return " ".join(self.text[start : self.at if end < 0 else end].split())
