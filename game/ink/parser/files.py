"""Reads a whole file: its declarations, knots and stitches."""

import re

from game.ink.parser.lines import LineParser
from game.ink.parser.logic import BLANK
from game.ink.parser.scanner import LETTER, Stuck
from game.ink.parser.syntax import (
    File,
    Global,
    Include,
    Item,
    Knot,
    ListDeclaration,
    ListEntry,
    Literal,
    Name,
    Parameter,
)
from game.problems import Place, Problem

KEYWORD = re.compile(rf"(VAR|CONST|LIST|EXTERNAL|INCLUDE)[ \t]+|(TODO)(?!{LETTER})[ \t]*:?")
HEADING = re.compile(rf"==|=[ \t]*{LETTER}")
RULE = re.compile(r"=+")
FUNCTION = re.compile(r"[ \t]*function[ \t]+(?![ \t=(\n])")
REF = re.compile(r"[ \t]*ref[ \t]+(?![ \t,)])")
WHOLE_NUMBER = re.compile(r"[ \t]*(-?[0-9]{1,10})")


class FileParser(LineParser):
    def __init__(self, text: str, label: str, namespace: str) -> None:
        super().__init__(text, label)
        self.knot = Knot(Name("", Place(label, 1)))
        self.file = File(self.knot, namespace)
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []

    def parse(self) -> File:
        while self._more():
            if self.sees("}"):
                self.warnings.append(Problem(self.place(), "this `}` closes nothing", "remove it"))
                self.at += 1
            else:
                self._line(self.knot.items, in_block=False)
        return self.file

    def block_items(self) -> list[Item]:
        items: list[Item] = []
        while self._more() and (self.sees("->") or not self.sees(("-", "}", "=="))):
            self._line(items, in_block=True)
        return items

    def _more(self) -> bool:
        self.match(BLANK)
        return self.at < len(self.text)

    def _line(self, items: list[Item], in_block: bool) -> None:
        begin, depth = self.at, self.depth
        first = self.text[begin]
        try:
            if first == "-" and not self.sees("->"):
                items.append(self.gather())
                return
            if first in "*+":
                items.append(self.option())
            elif first == "=" and not in_block and HEADING.match(self.text, begin):
                self._heading()
            elif keyword := self.match(KEYWORD):
                self._declaration(keyword[1] or keyword[2], self.place(begin), items)
            else:
                items.append(self.statement())
            self._end_line(in_block)
        except Stuck as stuck:
            self.problems.append(stuck.problem)
            self.depth = depth
            # An unclosed block ends at the next knot, which must still be read.
            if self.at == begin or not self.sees("==") or self.place().line == self.place(begin).line:
                self.rest_of_line()

    def _end_line(self, in_block: bool) -> None:
        if self.sees("\n") or self.at >= len(self.text) or (in_block and self.sees("}")):
            return
        sign = self.text[self.at]
        fix = rf"write `\{sign}` to show it" if sign in "|}[]" else "remove it, or move it to a line of its own"
        raise self.expected("the end of the line", fix)

    def _heading(self) -> None:
        is_stitch = not self.sees("==")
        self.match(RULE)
        is_function = bool(self.match(FUNCTION))
        self.knot = Knot(self.need_name("a stitch" if is_stitch else "a knot"), is_function=is_function)
        if is_stitch and self.file.knots:
            self.file.knots[-1].stitches.append(self.knot)
        elif is_stitch:
            self.file.top.stitches.append(self.knot)
        else:
            self.file.knots.append(self.knot)
        self._parameters(self.knot)
        if self.sees("="):
            self.match(RULE)

    def _parameters(self, knot: Knot) -> None:
        if not self.take("("):
            return
        while not self.take(")"):
            by_reference = bool(self.match(REF))
            self.take("->")
            knot.parameters.append(Parameter(self.need_name("a parameter"), by_reference))
            if not self.sees(")"):
                self.need(",", "separate parameters with commas, and close the bracket")

    def _declaration(self, keyword: str, place: Place, items: list[Item]) -> None:
        match keyword:
            case "TODO":
                self.warnings.append(Problem(place, f"TODO: {self.rest_of_line()}"))
            case "INCLUDE":
                if items is not self.file.top.items:
                    raise self.stuck("INCLUDE is inside a knot or braces", "move it to the top of the file")
                items.append(Include(self.rest_of_line(), place))
            case "EXTERNAL":
                self.file.externals.append(Knot(self.need_name("an external function")))
                self._parameters(self.file.externals[-1])
            case "LIST":
                self._list_declaration()
            case _:
                # Declared before its value is read, so that a mistake there is not echoed at every use.
                declared = Global(self.need_name("a variable"), Literal(0), constant=keyword == "CONST")
                self.file.globals.append(declared)
                self.need("=", f"give it a value, as in `{keyword} {declared.name.text} = 0`")
                declared.value = self.expression()

    def _list_declaration(self) -> None:
        entries: list[ListEntry] = []
        self.file.lists.append(ListDeclaration(self.need_name("a list"), entries))
        self.need("=", "name its items, as in `LIST mood = calm, (angry)`")
        while not entries or self.take(","):
            self.match(BLANK)
            included = self.take("(")
            name = self.need_name("a list item")
            closed = included and self.take(")")
            value = entries[-1].value + 1 if entries else 1
            if self.take("="):
                if not (number := self.match(WHOLE_NUMBER)):
                    raise self.expected("a whole number", f"write it like `{name.text} = 5`")
                value = int(number[1])
            if included and not closed:
                self.need(")", "close the bracket")
            entries.append(ListEntry(name, value, included))
            self._comma_on_next_line()

    def _comma_on_next_line(self) -> None:
        end = self.at
        self.match(BLANK)
        if not self.sees(","):
            self.at = end
