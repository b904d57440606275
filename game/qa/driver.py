"""The script steps, for tests written in Python."""

import shlex
from collections.abc import Iterable
from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from typing import Any, Self

from game.problems import ContentError, Place
from game.qa.failure import explain
from game.qa.paths import StatePath
from game.qa.player import open_player, open_session
from game.qa.runner import STEPS
from game.qa.script import Line, read_line, read_script
from game.qa.setup import Setup
from game.qa.step import BadArgument, Failed, Need


class Driver:
    """A game on a throw-away user folder. A step that fails raises AssertionError, and a misspelt one ContentError."""

    def __init__(self, mods: Iterable[str | PathLike[str]] = (), *, render: bool = False) -> None:
        setup = Setup(mods=tuple(map(Path, mods)), render=render)
        with ExitStack() as stack:
            self.player = stack.enter_context(open_player(stack.enter_context(open_session(setup)), setup))
            self.close = stack.pop_all().close

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getitem__(self, path: str) -> Any:
        """The value at a state path."""
        try:
            return StatePath(path).read(self.player)
        except (BadArgument, Failed) as error:
            raise LookupError(str(error)) from None

    def do(self, step: str, *values: object) -> None:
        """One step, as a script spells it. `values` are quoted and put after it; a pair is a point."""
        words = [",".join(map(str, value)) if isinstance(value, tuple) else str(value) for value in values]
        text = f"{step} {shlex.join(words)}".strip()
        self._perform(read_line(Place("driver", len(self.player.history) + 1), text, STEPS))

    def play(self, script: str | PathLike[str]) -> None:
        """Every step of a script. Without a screen, those that only look at it are skipped."""
        for line in read_script(Path(script), STEPS):
            if self.player.screen or line.need is not Need.LOOKING:
                self._perform(line)

    def _perform(self, line: Line) -> None:
        try:
            self.player.perform(line)
        except (Failed, ContentError) as error:
            raise AssertionError(explain(self.player, line, error)) from None
        for printed in self.player.printed:
            print(printed)
