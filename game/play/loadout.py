"""The mods in use, with the packs and the content that they and the base game make."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from game.packs import Packs
from game.play.mods import Lineup, Mods
from game.problems import ContentError
from game.rules.content import Content
from game.scope import Signal


class Loadout:
    def __init__(self, home: Path, given: Sequence[Path]) -> None:
        self.mods = Mods(home, given)
        self.lineup = self.mods.find()
        self.packs = self.lineup.packs
        self.packs_changed = Signal[Packs]()
        self.forgiving = False  # a broken mod in `given` is turned off like an installed one, rather than raised

    @cached_property
    def content(self) -> Content:
        """Read on first use, so that the window can open before it."""
        lineup, content = self.lineup.build()
        given = [problem for mod in lineup.mods if mod.path in self.mods.given for problem in mod.problems]
        if given and not self.forgiving:
            raise ContentError(*given)
        self._use(lineup)
        return content

    def switch(self, lineup: Lineup, content: Content) -> None:
        self.content = content
        self._use(lineup)

    def turn_off(self, name: str) -> None:
        """Before the content is read."""
        self.mods.switch(name, on=False)
        self.mods.given = [mod.path for mod in self.lineup.mods if mod.path in self.mods.given and mod.name != name]
        self._use(self.mods.find())

    def _use(self, lineup: Lineup) -> None:
        if lineup is not self.lineup:
            self.lineup, self.packs = lineup, lineup.packs
            self.packs_changed.emit(self.packs)
