"""Scroll's grammar, and the syntax that each rule makes."""

from functools import cache
from typing import Any

from lark import Lark, Transformer, v_args

from game.scroll import syntax
from game.scroll.syntax import Attribute, Node, On, Statement
from game.scroll.tokens import Token, read_lines, read_string

_GRAMMAR = r"""
?start: "define" attribute | "patch" attribute -> patch

attribute: NAME [values] body [alias] ";"
         | NAME [values] body           -> open_attribute
         | NAME [values] [alias] ";"    -> flat_attribute
body: "{" (attribute | handler)* "}"
?alias: "as" name
handler: ON values ["if" value] steps

steps: "{" (step | ";")* "}"
?step: ":" NAME ["(" [values] ")"] ";"  -> call
     | "let" NAME "=" value ";"         -> let
     | NAME "=" value ";"               -> assign
     | "for" NAME "in" value steps      -> loop
     | branch
branch: "if" value steps ["else" (steps | branch)]

values: value ("," value)*
?value: both | value OR both                    -> binary
?both: negation | both AND negation             -> binary
?negation: test | NOT negation                  -> unary
?test: sum | sum (EQ|NE|LT|LE|GT|GE) sum        -> binary
?sum: product | sum (PLUS|MINUS) product        -> binary
?product: signed | product (STAR|SLASH|MOD) signed -> binary
?signed: atom | MINUS signed                    -> unary
?atom: name
     | NUMBER                           -> number
     | STRING                           -> string
     | LINES                            -> lines
     | ROOT                             -> root
     | "(" values ")"                   -> group
     | NAME "(" values ")"              -> function
     | atom "." NAME ["(" [values] ")"] -> member
name: NAME

ON: "on"
OR: "or"
AND: "and"
NOT: "not"
EQ: "=="
NE: "!="
LT: "<"
LE: "<="
GT: ">"
GE: ">="
PLUS: "+"
MINUS: "-"
STAR: "*"
SLASH: "/"
MOD: "%"
ROOT: "$"
%declare NAME NUMBER STRING LINES
"""
_LONGEST_INTEGER = 18  # digits; anything longer is read as a float, which cannot grow without bound


@v_args(inline=True)
class _Syntax(Transformer[Any, Any]):
    def attribute(
        self, word: Token, values: list[Node] | None, body: list[Attribute | On] | None, alias: syntax.Name | None
    ) -> Attribute:
        return Attribute(word.place, word.pack, word.text, values or [], body, alias)

    def open_attribute(self, word: Token, values: list[Node] | None, body: list[Attribute | On]) -> Attribute:
        return Attribute(word.place, word.pack, word.text, values or [], body, None)

    def flat_attribute(self, word: Token, values: list[Node] | None, alias: syntax.Name | None) -> Attribute:
        return Attribute(word.place, word.pack, word.text, values or [], None, alias)

    def patch(self, attribute: Attribute) -> Attribute:
        attribute.is_patch = True
        return attribute

    def values(self, *items: Any) -> list[Any]:
        return list(items)

    body = steps = values

    def handler(self, word: Token, events: list[Node], condition: Node | None, body: list[Statement]) -> On:
        return On(word.place, events, condition, body)

    def call(self, name: Token, arguments: list[Node] | None) -> Statement:
        return syntax.Call(name.place, name.text, arguments or [])

    def let(self, name: Token, value: Node) -> Statement:
        return syntax.Assign(name.place, name.text, value, declares=True)

    def assign(self, name: Token, value: Node) -> Statement:
        return syntax.Assign(name.place, name.text, value, declares=False)

    def loop(self, name: Token, items: Node, body: list[Statement]) -> Statement:
        return syntax.For(name.place, name.text, items, body)

    def branch(self, condition: Node, then: list[Statement], rest: list[Statement] | syntax.If | None) -> Statement:
        return syntax.If(condition.place, condition, then, [rest] if isinstance(rest, syntax.If) else rest or [])

    def binary(self, left: Node, operator: Token, right: Node) -> Node:
        return syntax.Operation(operator.place, operator.text, [left, right])

    def unary(self, operator: Token, operand: Node) -> Node:
        if operator.text == "-" and isinstance(operand, syntax.Literal) and isinstance(operand.value, int | float):
            return syntax.Literal(operator.place, -operand.value)
        return syntax.Operation(operator.place, operator.text, [operand])

    def name(self, token: Token) -> Node:
        return syntax.Name(token.place, token.text)

    def number(self, token: Token) -> Node:
        whole = token.text.isdigit() and len(token.text) <= _LONGEST_INTEGER
        return syntax.Literal(token.place, int(token.text) if whole else float(token.text))

    def string(self, token: Token) -> Node:
        return syntax.Literal(token.place, read_string(token))

    def lines(self, token: Token) -> Node:
        return syntax.Literal(token.place, read_lines(token))

    def root(self, token: Token) -> Node:
        return syntax.Root(token.place)

    def group(self, items: list[Node]) -> Node:
        return items[0] if len(items) == 1 else syntax.Group(items[0].place, items)

    def function(self, name: Token, arguments: list[Node]) -> Node:
        return syntax.Member(name.place, None, name.text, arguments)

    def member(self, owner: Node, name: Token, arguments: list[Node] | None) -> Node:
        return syntax.Member(name.place, owner, name.text, arguments or [])


@cache
def definition_parser() -> Lark:
    """It is fed our own tokens, which are cut faster than lark's and carry their place and pack."""
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", transformer=_Syntax())


@cache
def fixed_tokens() -> dict[str, str]:
    """The token type of each keyword and mark."""
    return {terminal.pattern.value: terminal.name for terminal in definition_parser().terminals}
