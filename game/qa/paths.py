"""Reads the state by the paths that scripts write."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import copy
from typing import Any

from game.problems import suggest
from game.qa.fact import LIST, NAME, Fact
from game.qa.player import Player
from game.qa.step import BadArgument, Failed
from game.qa.steps import duel, floor, general, screen, story, ward
from game.rules.content import Content

FACTS = [*general.FACTS, *story.FACTS, *floor.FACTS, *ward.FACTS, *duel.FACTS, *screen.FACTS]
COUNT = "count"


class StatePath:
    def __init__(self, typed: str) -> None:
        self.typed, words = typed, typed.split(".")
        for fact in FACTS:
            own, rest = words[: len(fact.words)], words[len(fact.words) :]
            if len(own) == len(fact.words) and all(a in (NAME, b.casefold()) for a, b in zip(fact.words, own)):  # noqa: B905
                self.fact, self._item = fact, ".".join(rest).casefold()
                self._name = own[fact.words.index(NAME)] if fact.names else ""
                break
        else:
            raise BadArgument(f"there is no state path `{typed}`; {suggest(typed, ('.'.join(f.words) for f in FACTS))}")
        if rest and not (fact.path.endswith(LIST) and (self._item == COUNT or self._item.isdecimal())):
            more = "only `count`, or a number from 1," if fact.path.endswith(LIST) else "nothing"
            raise BadArgument(f"there is no state path `{typed}`; {more} can follow `{'.'.join(own)}`")
        self.is_list = fact.path.endswith(LIST) and not rest
        self.on_screen = fact in screen.FACTS

    def check(self, content: Content) -> None:
        if self.fact.names:
            self._among(self.fact.names(content))

    def read(self, player: Player) -> Any:
        value = self.fact.read(player)
        if self.fact.names:
            value = value[self._among(value)]
        if self._item == COUNT:
            return len(value)
        if self._item and not 1 <= int(self._item) <= len(value):
            raise Failed(f"`{self.typed}` is past the end of {shown(value)}")
        return value[int(self._item) - 1] if self._item else value

    def values(self, content: Content) -> list[str] | None:
        """All that it, or an item of it, can be, where that is known."""
        values = self.fact.values
        if values is None or self._item == COUNT:
            return None
        return list(values(content) if callable(values) else values)

    def _among(self, names: Iterable[str]) -> str:
        known = list(names)
        if self._name in known:
            return self._name
        for spelt in (str, str.casefold, lambda name: name.casefold().rpartition(":")[2]):
            if found := [name for name in known if spelt(name) in (self._name, self._name.casefold())]:
                return found[0]
        raise Failed(f"there is no `{self.typed}`; {suggest(self._name, known, '' if known else 'it is empty')}")


def shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def read_all(player: Player, facts: Iterable[Fact]) -> dict[str, str]:
    """Every path that has a value now."""
    return {path: now for path, _, now in Observer(player, facts).changes()}


class Observer:
    def __init__(self, player: Player, facts: Iterable[Fact]) -> None:
        self._player, self._facts = player, facts
        self._last: dict[str, dict[str, object]] = {}

    def changes(self) -> Iterator[tuple[str, str | None, str]]:
        """Each path whose value is new since the last call, with the old one if it had one."""
        for fact in self._facts:
            before = self._last.get(fact.path, {})
            now: dict[str, object] = {}
            with suppress(Failed):
                value = fact.read(self._player)
                now = dict(value) if fact.names else {"": copy(value)}
            self._last[fact.path] = now
            for name, value in now.items() if now != before else ():
                if name not in before or before[name] != value:
                    path = ".".join(fact.words).replace(NAME, name)
                    yield path, shown(before[name]) if name in before else None, shown(value)
