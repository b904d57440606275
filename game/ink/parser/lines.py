"""Reads the lines of a weave: text, logic, choices and gathers."""

import re

from game.ink.parser.content import ARROWS, IN_CHOICE, trim_end
from game.ink.parser.logic import LogicParser
from game.ink.parser.scanner import DEEPEST, LETTER, SPACE, WORD, Stuck
from game.ink.parser.syntax import (
    Assign,
    Call,
    Discard,
    Expression,
    Gather,
    Joint,
    Knot,
    Literal,
    Name,
    Operation,
    Option,
    Piece,
    Return,
    Statement,
    Tagged,
)

BULLETS = re.compile(r"(?:\*[ \t]*)+|(?:\+[ \t]*)+")
DASHES = re.compile(r"(?:-(?!>)[ \t]*)+")
LABEL = re.compile(rf"\([ \t]*({WORD})[ \t]*\)[ \t]*")
WRAP = re.compile(r"[ \t]*\n?[ \t]*")
RETURN = re.compile(rf"return(?!{LETTER})")
TEMP = re.compile(rf"temp(?!{LETTER})")
ASSIGNMENT = re.compile(rf"({WORD})[ \t]*(\+\+|--|[+-]?=(?!=))")


class LineParser(LogicParser):
    knot: Knot

    def gather(self) -> Gather:
        place = self.place()
        return Gather(self._depth(DASHES), self._label(), place)

    def option(self) -> Option:
        begin, place = self.at, self.place()
        sticky = self.text[begin] == "+"
        depth = self._depth(BULLETS)
        if label := self._label():
            self.match(WRAP)
        conditions = self._conditions()
        shown = self.at
        start = self.content(IN_CHOICE)
        inside: list[Piece] = []
        rest: list[Piece] = []
        if bracketed := self.take("["):
            inside = self.content(IN_CHOICE)
            self.need("]", r"close the `[`, or write `\[` to show a bracket")
        wording = self.source_from(shown)
        if bracketed:
            rest = self.content(IN_CHOICE)
        fallback = not (start or inside or rest)
        rest += [*self.diverts(may_be_empty=True), Joint.BREAK]
        source = self.source_from(begin)
        return Option(depth, sticky, label, conditions, start, inside, rest, fallback, wording, source, place)

    def statement(self) -> Statement:
        begin, place = self.at, self.place()
        if self.take("~"):
            calls = self.calls
            content = [self._command()]
            # A function may print, and what it prints ends with the line that called it.
            if self.calls != calls:
                content.append(Joint.BREAK)
        elif self.sees(ARROWS):
            content = self.diverts()
        else:
            content = self.content_and_diverts()
            trim_end(content)
            if not (content and isinstance(content[0], Tagged)):
                content.append(Joint.BREAK)
        return Statement(content, self.source_from(begin), place)

    def _depth(self, marks: re.Pattern[str]) -> int:
        found = self.match(marks)
        depth = len("".join(found[0].split())) if found else 0
        if depth > DEEPEST:
            raise self.stuck(f"this weave is more than {DEEPEST} deep", "move the inner part to a stitch")
        return depth

    def _label(self) -> Name | None:
        if not (found := self.match(LABEL)):
            return None
        self.knot.labels.append(Name(found[1], self.place(found.start(1))))
        return self.knot.labels[-1]

    def _conditions(self) -> list[Expression]:
        conditions: list[Expression] = []
        while self.take("{"):
            condition = self.attempt("}")
            if isinstance(condition, Stuck):
                self.at -= 1
                break
            conditions.append(condition)
            self.match(WRAP)
        return conditions

    def _command(self) -> Piece:
        self.match(SPACE)
        begin = self.at
        if self.match(RETURN):
            return Return(None if self.sees(("\n", "}")) else self.expression())
        if self.match(TEMP):
            name = self.need_name("a temporary variable")
            self.knot.temporaries.append(name)
            return Assign(name, self.expression() if self.take("=") else Literal(0), declares=True)
        if found := self.match(ASSIGNMENT):
            name, sign = Name(found[1], self.place(begin)), found[2]
            value = Literal(1) if sign in ("++", "--") else self.expression()
            return Assign(name, value if sign == "=" else Operation(sign[0], [name, value]))
        call = self.expression()
        if not isinstance(call, Call):
            raise self.stuck("this logic does nothing", "assign with `~ x = 1`, or call with `~ f()`", begin)
        return Discard(call)
