"""Reads running text, with its glue, tags and diverts."""

import re
from abc import abstractmethod

from game.ink.parser.expressions import ExpressionParser
from game.ink.parser.scanner import PATH, SPACE
from game.ink.parser.syntax import Divert, Joint, Piece, Tagged, Text, Way

IN_LINE = re.compile(r"(?:[^{}|\n\\#<-]+|-(?!>)|<(?![->])|\\.?)+")
IN_CHOICE = re.compile(r"(?:[^{}|\n\\#<\[\]-]+|-(?!>)|<(?![->])|\\.?)+")
IN_STRING = re.compile(r'(?:[^{\n\\<"]+|<(?!>)|\\.?)+')
ESCAPE = re.compile(r"\\(.?)")
ARROWS = ("->", "<-")


def trim_end(content: list[Piece]) -> None:
    while content and isinstance(last := content[-1], Text):
        last.text = last.text.rstrip(" \t")
        if last.text:
            return
        content.pop()


class ContentParser(ExpressionParser):
    @abstractmethod
    def logic(self) -> Piece: ...

    def string_content(self) -> list[Piece]:
        return self._words(IN_STRING)

    def content(self, words: re.Pattern[str] = IN_LINE) -> list[Piece]:
        """Text and tags, up to the first character that `words` does not take."""
        return self._words(words) + self._tags(words)

    def content_and_diverts(self) -> list[Piece]:
        content = self.content()
        if not self.text.startswith(ARROWS, self.at):
            return content
        if content and isinstance(last := content[-1], Text):
            last.text = last.text.rstrip(" \t") + " "
        return content + self.diverts()

    def diverts(self, may_be_empty: bool = False) -> list[Piece]:
        """The arrows that end a line. Tags written after them come first, as the flow would never get to them."""
        diverts: list[Piece] = []
        if self.take("<-"):
            diverts.append(Divert(Way.THREAD, self.need_name("a knot or stitch to thread in", PATH), self.arguments()))
        while self.sees("->"):
            if self.take("->->"):
                target = self.name(PATH)
                diverts.append(Divert(Way.ONWARDS, target, self.arguments() if target else []))
                break
            self.at += 2
            if (target := self.name(PATH)) is None:
                if not diverts and not may_be_empty:
                    raise self.expected("somewhere to divert to", r"name a knot, or write `\->` to show an arrow")
                break
            # Ink lets a full stop follow the name.
            self.take(".")
            arguments = self.arguments()
            diverts.append(Divert(Way.TUNNEL if self.sees("->") else Way.DIVERT, target, arguments))
        self.match(SPACE)
        return self._tags(IN_LINE) + diverts

    def _tags(self, words: re.Pattern[str]) -> list[Piece]:
        tags: list[Piece] = []
        while self.text.startswith("#", self.at):
            place = self.place()
            self.at += 1
            tags.append(Tagged(self._words(words), place))
        return tags

    def _words(self, words: re.Pattern[str]) -> list[Piece]:
        content: list[Piece] = []
        while True:
            if found := self.match(words):
                content.append(Text(ESCAPE.sub(r"\1", found[0]) if "\\" in found[0] else found[0]))
            if self.text.startswith("{", self.at):
                content.append(self.logic())
            elif self.text.startswith("<>", self.at):
                self.at += 2
                content.append(Joint.GLUE)
            else:
                return content
