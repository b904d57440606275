"""Reads what is between braces: a value to print, a conditional or alternatives."""

import re
from abc import abstractmethod

from game.ink.parser.content import ContentParser
from game.ink.parser.scanner import Stuck, TooDeep
from game.ink.parser.syntax import Alternatives, Block, Branch, Conditional, Expression, Item, Order, Piece, Print

KIND = re.compile(r"[ \t]*(?:([!&~$][!&~$ ]*)|((?:(?:stopping|cycle|shuffle|once)[ \t]*)+):)")
DASH = re.compile(r"[ \t\n]*-(?!>)[ \t]*")
ELSE = re.compile(r"else[ \t]*:")
BLANK = re.compile(r"[ \t\n]*")
CLOSE_FIX = r"close the `{`, or write `\{` to show a brace"


class LogicParser(ContentParser):
    def __init__(self, text: str, label: str) -> None:
        super().__init__(text, label)
        # Text in braces may be read twice, as an expression and as words; nested, that would double at each level.
        self._read: dict[int, tuple[Piece | Stuck, int]] = {}

    @abstractmethod
    def block_items(self) -> list[Item]: ...

    def logic(self) -> Piece:
        start, depth = self.at, self.depth
        if start not in self._read:
            try:
                self.descend()
                self.at += 1
                self._read[start] = self._braced(start), self.at
            except Stuck as stuck:
                self._read[start] = stuck, self.at
            self.depth = depth
        piece, self.at = self._read[start]
        if isinstance(piece, Stuck):
            raise piece
        return piece

    def attempt(self, closer: str) -> Expression | Stuck:
        """An expression followed by `closer`; or else why not, with nothing consumed."""
        start, depth = self.at, self.depth
        try:
            expression = self.expression()
            self.need(closer, "check the expression for a missing operator or a stray word")
        except TooDeep:
            raise
        except Stuck as stuck:
            self.at, self.depth = start, depth
            return stuck
        return expression

    def _braced(self, start: int) -> Piece:
        if kind := self.match(KIND):
            return self._alternatives(kind[1] or kind[2], start)
        if self.sees("\n"):
            return self._block_conditional(None, start)
        inside = self.at
        test = self.attempt(":")
        if not isinstance(test, Stuck):
            return self._conditional(test, start)
        value = self.attempt("}")
        # Ink reads `{a||b}` as three alternatives, one of them empty.
        if not isinstance(value, Stuck) and "||" not in self.text[inside : self.at]:
            return Print(value)
        end, self.at = self.at, inside
        try:
            alternatives = self._alternatives("", start)
        except Stuck:
            if isinstance(value, Stuck):
                raise
        else:
            if len(alternatives.options) > 1:
                return alternatives
        if isinstance(value, Stuck):
            raise value
        self.at = end
        return Print(value)

    def _opens_block(self) -> bool:
        start = self.at
        if self.sees("\n"):
            return True
        self.at = start
        return False

    def _inline_options(self, start: int) -> list[list[Piece]]:
        options = [self.content_and_diverts()]
        while self.take("|"):
            options.append(self.content_and_diverts())
        self._close(start)
        return options

    def _close(self, start: int) -> None:
        if not self.take("}"):
            raise self.stuck("this `{` is not closed", CLOSE_FIX, start)

    def _block(self, start: int) -> Block:
        source, place = self.source_from(start), self.place(start)
        return Block(self.block_items(), source, place)

    def _alternatives(self, kind: str, start: int) -> Alternatives:
        shuffled = "~" in kind or "shuffle" in kind
        marks = {Order.ONCE: ("!", "once"), Order.CYCLE: ("&", "cycle"), Order.STOPPING: ("$", "stopping")}
        orders = [order for order, (sign, word) in marks.items() if sign in kind or word in kind]
        if len(orders) > 1:
            raise self.stuck("these kinds of alternatives do not combine", "keep one, with or without `shuffle`", start)
        order = orders[0] if orders else Order.CYCLE if shuffled else Order.STOPPING
        options: list[list[Piece] | Block] = []
        if self._opens_block():
            while self.match(DASH):
                options.append(self._block(self.at))
            self.match(BLANK)
            if not options:
                raise self.expected("`-`", "start each alternative with a dash")
            self._close(start)
        else:
            options += self._inline_options(start)
        return Alternatives(order, shuffled, options, self.source_from(start))

    def _conditional(self, test: Expression, start: int) -> Conditional:
        if self._opens_block():
            return self._block_conditional(test, start)
        bodies = self._inline_options(start)
        if len(bodies) > 2:
            raise self.stuck(
                "a conditional has more than two branches", r"remove a `|`, or write `\|` to show it", start
            )
        return Conditional(None, [Branch(each, body) for each, body in zip((test, None), bodies, strict=False)])

    def _block_conditional(self, subject: Expression | None, start: int) -> Conditional:
        branches: list[Branch] = []
        if subject is not None and not DASH.match(self.text, self.at):
            branches.append(Branch(subject, self._block(start)))
            subject = None
        while self.match(DASH):
            head = self.at
            test = None if (is_else := self.match(ELSE)) else self.attempt(":")
            if isinstance(test, Stuck):
                test = None
            if test is None and subject is not None and not branches:
                # With no value to compare, this is a plain if, which may go straight to its `else`.
                if is_else:
                    branches.append(Branch(subject, Block([], "", self.place(start))))
                test, subject = None if is_else else subject, None
            branches.append(Branch(test, self._block(head)))
        self.match(BLANK)
        if not branches:
            raise self.expected("`-`", "start each branch with a dash, as in `- x > 0:`")
        self._close(start)
        if any(branch.test is None for branch in branches[:-1]):
            fix = "give the others one, as in `- x > 0:`; a gather cannot be inside braces"
            raise self.stuck("only the last branch may have no condition", fix, start)
        return Conditional(subject, branches)
