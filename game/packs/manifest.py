"""`mod.toml`, in which a mod may say what it is called and what it needs."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.packs.file import File, folded
from game.problems import ContentError, Place, Problem, suggest

MANIFEST = "mod.toml"
EXAMPLES: dict[str, tuple[type, str]] = {
    "name": (str, '"koi-pond"'),
    "version": (str, '"1.0"'),
    "about": (str, '"A pond under the archive."'),
    "needs": (list, '["lanterns", "more-cards >= 1.2"]'),
    "order": (int, "10"),
}


@dataclass(frozen=True, slots=True)
class Need:
    name: str
    least: str = ""

    def met_by(self, version: str) -> bool:
        return _numbers(version) >= _numbers(self.least)


@dataclass(frozen=True, slots=True)
class Manifest:
    name: str = ""
    version: str = ""
    about: str = ""
    needs: tuple[Need, ...] = ()
    order: int = 0


def pack_name(typed: str) -> str:
    """Dots and colons part the pieces of an id, so a pack's name can have none."""
    return re.sub("[.:]", "-", folded(typed.strip()))


def read_manifest(file: File) -> Manifest:
    text = file.text()
    try:
        values = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause, _, where = str(error).partition(" (at ")
        line, column = map(int, re.findall(r"\d+", where) or (0, 0))
        if line and (rest := text.split("\n")[line - 1][column - 1 :]):
            cause += f" at `{rest[:20]}`"
        raise file.error(f"is not TOML ({cause})", 'write each line like `name = "koi-pond"`', line) from error
    if problems := list(_problems(file, text, values)):
        raise ContentError(*problems)
    needs = (need.partition(">=") for need in values.pop("needs", ()))
    return Manifest(needs=tuple(Need(pack_name(name), least.strip()) for name, _, least in needs), **values)


def _problems(file: File, text: str, values: dict[str, Any]) -> Iterator[Problem]:
    for key, value in values.items():
        kind, example = EXAMPLES.get(key, (None, ""))
        if type(value) is not kind or (isinstance(value, list) and not all(type(item) is str for item in value)):
            found = re.search(rf"^[ \t\[]*{re.escape(key)}\b", text, re.MULTILINE)
            place = Place(file.label, text.count("\n", 0, found.start()) + 1 if found else 0)
            if kind:
                yield Problem(place, f"`{key}` cannot be this", f"write it like `{key} = {example}`")
            else:
                yield Problem(place, f"a manifest has no `{key}`", suggest(key, EXAMPLES))


def _numbers(version: str) -> list[int]:
    """1.10 is later than 1.9, and 1.0 is the same as 1."""
    numbers = [int(number) for number in re.findall(r"[0-9]{1,18}", version)]
    while numbers and not numbers[-1]:
        numbers.pop()
    return numbers
