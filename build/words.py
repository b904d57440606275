"""Lists the interface's `say("…")` texts for translators. Run `python -m build.words` after changing one."""

import ast
from collections.abc import Iterator
from pathlib import Path

from game.play.catalogues import SOURCE_LANGUAGE, Key
from game.play.translating.messages import INTERFACE, Message
from game.play.translating.updating import blank, entry_for
from game.problems import Place

ROOT = Path(__file__).parent.parent


def template() -> str:
    """Entries name a file but no line, so that the template changes only when a text does."""
    found: dict[Key, Message] = {}
    for path in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        for context, text in _said(ast.parse(path.read_text(encoding="utf-8"))):
            found.setdefault((context, text), Message(text, Place(path.relative_to(ROOT).as_posix()), context))
    catalogue = blank(SOURCE_LANGUAGE)
    catalogue.header = "Made by `python -m build.words`."
    catalogue.extend(map(entry_for, found.values()))
    return str(catalogue)


def _said(node: ast.AST) -> Iterator[Key]:
    context = ""
    match node:
        case ast.Call(ast.Attribute(ast.Call() as inner, "meaning"), [ast.Constant(str() as context)]):
            node = inner
    match node:
        case ast.Call(ast.Name("say"), [words]):
            choices = (words.body, words.orelse) if isinstance(words, ast.IfExp) else (words,)
            yield from ((context, str(each.value)) for each in choices if isinstance(each, ast.Constant))
    for child in ast.iter_child_nodes(node):
        yield from _said(child)


if __name__ == "__main__":
    (ROOT / INTERFACE).write_text(template(), encoding="utf-8", newline="\n")
