"""Parses a file one definition at a time and mends what it can, so that one mistake does not hide the next."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from lark import UnexpectedToken
from msgspec.structs import replace

from game.problems import Place, Problem, suggest
from game.scroll.declare import Source
from game.scroll.evaluator import MOST_PROBLEMS
from game.scroll.grammar import definition_parser, fixed_tokens
from game.scroll.syntax import Attribute
from game.scroll.tokens import Token, tokenize

DEEPEST_BLOCK = 200
MOST_MENDS = 10  # in one definition; each parses it again

_NESTING = {"{": 1, "}": -1}
_LOOKALIKES = dict(zip("；，：（）｛｝“”'", ';,:(){}"""', strict=True))
_OTHER_HABITS = {"#": "start a comment with `//`", "&": "write `and`", "|": "write `or`", "!": "write `not`"}

Parsed = tuple[list[Attribute], list[Problem], set[str]]


@dataclass
class _Stuck(Exception):
    index: int
    expected: set[str]


def parse_file(source: Source) -> Parsed:
    """Its definitions, its problems, and every name in a definition that cannot be read."""
    problems: list[Problem] = []
    damaged: set[str] = set()
    return list(_parse(source, problems, damaged)), problems, damaged


def _parse(source: Source, problems: list[Problem], damaged: set[str]) -> Iterator[Attribute]:
    for tokens in _definitions(source):
        if len(problems) > MOST_PROBLEMS:
            return
        definition = _mended(tokens, problems)
        if definition:
            yield definition
        if (not definition or definition.damaged) and tokens[0].text != "patch":
            pairs = pairwise(token.text for token in tokens)
            damaged.update((b if a == "as" else a).casefold() for a, b in pairs if a == "as" or b == "{")


def _definitions(source: Source) -> Iterator[list[Token]]:
    tokens: list[Token] = []
    for token in tokenize(source.text, source.label, source.pack, fixed_tokens()):
        if token.text in ("define", "patch") and tokens:
            yield tokens
            tokens = []
        tokens.append(token)
    if tokens:
        yield tokens


def _mended(tokens: list[Token], problems: list[Problem]) -> Attribute | None:
    """Supplies a missing `;` and goes on. Any other mistake costs the statement that it is in."""
    if problem := _too_deep(tokens):
        problems.append(problem)
        return None
    whole = True
    for _ in range(MOST_MENDS):
        try:
            definition = _parsed(tokens)
            definition.damaged = not whole
            return definition
        except _Stuck as stuck:
            at = stuck.index
            if semicolon := _missing_semicolon(tokens, stuck):
                problems.append(Problem(semicolon.place, "a `;` is missing", "end this with `;`"))
                tokens = [*tokens[:at], semicolon, *tokens[at:]]
                continue
            problems.append(_explain(tokens, stuck))
            whole, tokens = False, _without_statement(tokens, at)
            if not tokens:
                break
    return None


def _parsed(tokens: list[Token]) -> Attribute:
    feed: Any = definition_parser().parse_interactive().parser_state.feed_token
    index = 0
    try:
        for token in tokens:
            feed(token)
            index += 1
        definition: Attribute = feed(replace(tokens[-1], type="$END"), True)
    except UnexpectedToken as error:
        raise _Stuck(index, set(error.expected)) from None
    return definition


def _too_deep(tokens: list[Token]) -> Problem | None:
    depth = 0
    for token in tokens if len(tokens) > DEEPEST_BLOCK else ():
        depth += _NESTING.get(token.text, 0)
        if depth > DEEPEST_BLOCK:
            return Problem(token.place, f"blocks are nested more than {DEEPEST_BLOCK} deep", "define some apart")
    return None


def _missing_semicolon(tokens: list[Token], stuck: _Stuck) -> Token | None:
    kind = fixed_tokens()[";"]
    if kind not in stuck.expected:
        return None
    last, after = tokens[stuck.index - 1], tokens[stuck.index : stuck.index + 1]
    if after and after[0].text != "}" and (after[0].place.line == last.place.line or after[0].type == "stray"):
        return None
    mended = replace(last, type=kind, text=";", place=_end_of(last))
    try:
        _parsed([*tokens[: stuck.index], mended, *after])
    except _Stuck as again:
        return mended if again.index > stuck.index + len(after) else None
    return mended


def _end_of(token: Token) -> Place:
    *above, last = token.text.split("\n")
    return Place(token.place.file, token.place.line + len(above), len(last) + (1 if above else token.place.column))


def _without_statement(tokens: list[Token], at: int) -> list[Token]:
    """Cuts out the statement around a token, with its block. Gives nothing if that is the whole definition."""
    start = next((index + 1 for index in range(at - 1, -1, -1) if tokens[index].text in (";", "{", "}")), 0)
    depth = 0
    for end in range(at, len(tokens) if start else 0):
        depth += _NESTING.get(tokens[end].text, 0)
        if depth < 0:
            return tokens[:start] + tokens[end:] if end > start else []
        after = tokens[end + 1].text if end + 1 < len(tokens) else ""
        if depth == 0 and tokens[end].text in (";", "}") and after not in ("as", "else", ";"):
            return tokens[:start] + tokens[end + 1 :]
    return []


def _explain(tokens: list[Token], stuck: _Stuck) -> Problem:
    if stuck.index == len(tokens):
        return _unfinished(tokens)
    token = tokens[stuck.index]
    word, what = token.text[:30], f"`{' '.join(token.text[:30].split())}` is not expected here"
    if token.type == "unclosed":
        opening, closing = ("/*", "*/") if word.startswith("/*") else ('"""', '"""')
        return Problem(token.place, f"this `{opening}` is never closed", f"end it with `{closing}`")
    if token.type == "stray":
        if word.startswith('"'):
            return Problem(token.place, "this text has no closing quote", 'end it with `"` on the same line')
        fix = f"write `{_LOOKALIKES[word]}`" if word in _LOOKALIKES else _OTHER_HABITS.get(word, "take it out")
        return Problem(token.place, what if word.isprintable() else f"U+{ord(word):04X} is not expected here", fix)
    if stuck.index == 0:
        return Problem(token.place, what, suggest(word, ["define", "patch"], "start a definition with `define KIND {`"))
    if word == ":" and tokens[stuck.index - 1].type == "NAME":
        return Problem(token.place, what, "write an attribute as `name value;`")
    if word == "(" and "EQUAL" in stuck.expected:
        return Problem(token.place, what, f"begin an action with a colon: `:{tokens[stuck.index - 1].text[:30]}(…);`")
    if word == "=":
        return Problem(token.place, what, "write an attribute as `name value;`, and compare with `==`")
    if word.isalpha() and token.type != "NAME" and "NAME" in stuck.expected:
        return Problem(token.place, f"`{word}` is a reserved word", "use another name")
    if sum(_NESTING.get(each.text, 0) for each in tokens[: stuck.index]) <= 0 and "$END" in stuck.expected:
        return Problem(token.place, what, "the definition has ended: check its braces, or start another with `define`")
    return Problem(token.place, what, f"write {_expected(stuck.expected)}")


def _unfinished(tokens: list[Token]) -> Problem:
    opened: list[Token] = []
    for token in tokens:
        if token.text == "{":
            opened.append(token)
        elif token.text == "}":
            opened.pop()
    if opened:
        return Problem(opened[-1].place, "this `{` is never closed", "add a `}`")
    return Problem(_end_of(tokens[-1]), "the definition is unfinished", "write `define KIND { … } as Name;`")


def _expected(kinds: set[str]) -> str:
    marks = [f"`{mark}`" for mark in ";,){}:=" if fixed_tokens()[mark] in kinds]
    word = ["a value"] if "NUMBER" in kinds else ["a name"] if "NAME" in kinds else []
    return " or ".join(word + marks) or "`in` or an operator"
