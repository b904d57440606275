"""Reads expressions."""

import re
from abc import ABC, abstractmethod

from game.ink.parser.scanner import LETTER, PATH, WORD, Scanner
from game.ink.parser.syntax import Call, Expression, ListOf, Literal, Name, Operation, Piece, Quoted, TargetOf, Text

# Ink ranks each arithmetic operator apart, so `2 * 3 / 4` is `2 * (3 / 4)`. Stories depend on it.
RANKS = ["&& ||", "== != < > <= >=", "? !? ^", "+", "-", "*", "/", "%"]
PRECEDENCE = {operator: rank for rank, operators in enumerate(RANKS, 1) for operator in operators.split()}
SPELLED = {"and": "&&", "or": "||", "has": "?", "hasnt": "!?", "mod": "%"}
INFIX = re.compile(rf"[ \t]*(&&|\|\||[=!<>]=|!\?|-(?!>)|[<>?^+*/%]|(?:and|or|hasnt|has|mod)(?!{LETTER}))")
PREFIX = re.compile(rf"-(?!>)|!|not(?!{LETTER})")
NUMBER = re.compile(rf"[0-9]+(\.[0-9]*)?(?!{LETTER})")
LIST_AHEAD = re.compile(rf"\([ \t]*(?:\)|(?!(?:true|false)\b){WORD}(?:\.{WORD})?[ \t]*[,)])")
LARGEST = 2**31
MOST_OPERATORS = 200


class ExpressionParser(Scanner, ABC):
    def __init__(self, text: str, label: str) -> None:
        super().__init__(text, label)
        self.calls = 0
        self._operators = 0

    @abstractmethod
    def string_content(self) -> list[Piece]: ...

    def expression(self, above: int = 0) -> Expression:
        outer = self._operators
        try:
            left = self._operand()
            while (found := INFIX.match(self.text, self.at)) is not None:
                operator = SPELLED.get(found[1], found[1])
                if PRECEDENCE[operator] <= above:
                    break
                self._operators += 1
                if self._operators > MOST_OPERATORS:
                    raise self.stuck(f"this has more than {MOST_OPERATORS} operators in a row", "split it up")
                self.at = found.end()
                left = Operation(operator, [left, self.expression(PRECEDENCE[operator])])
            return left
        finally:
            self._operators = outer

    def arguments(self) -> list[Expression]:
        """The list in brackets, if one comes next."""
        arguments: list[Expression] = []
        if self.take("(") and not self.take(")"):
            arguments.append(self.expression())
            while self.take(",") and not self.sees(")"):
                arguments.append(self.expression())
            self.need(")", "separate arguments with commas, and close the bracket")
        return arguments

    def _operand(self) -> Expression:
        self.descend()
        operand = self._unary()
        self.depth -= 1
        return operand

    def _unary(self) -> Expression:
        if self.take("->"):
            return TargetOf(self.need_name("a knot, stitch or label", PATH))
        if prefix := self.match(PREFIX):
            return Operation("negate" if prefix[0] == "-" else "not", [self._operand()])
        if number := self.match(NUMBER):
            if number[1]:
                return Literal(float(number[0]))
            if float(number[0]) > LARGEST:
                raise self.stuck("this number is too large", f"keep whole numbers below {LARGEST}", number.start())
            return Literal(int(float(number[0])))
        if LIST_AHEAD.match(self.text, self.at):
            return self._list()
        if self.take("("):
            inner = self.expression()
            self.need(")", "close the bracket")
            return inner
        if self.take('"'):
            return self._string()
        if name := self.name(PATH):
            return self._named(name)
        raise self.expected("a value", 'write a number, a "string", a variable or a function call')

    def _named(self, name: Name) -> Expression:
        if name.text in ("true", "false"):
            return Literal(name.text == "true")
        if self.sees("("):
            self.calls += 1
            return Call(name, self.arguments())
        return name

    def _list(self) -> ListOf:
        self.at += 1
        names: list[Name] = []
        while not self.take(")"):
            if names:
                self.need(",", "separate list items with commas, and close the bracket")
            names.append(self.need_name("a list item", PATH))
        return ListOf(names)

    def _string(self) -> Expression:
        content = self.string_content()
        self.need('"', "close the string on the line where it starts")
        match content:
            case []:
                return Literal("")
            case [Text(text)]:
                return Literal(text)
        return Quoted(content)
