"""Rollback. It is not saved, and it is forgotten at any step that may not be taken back."""

from collections import deque
from copy import copy
from typing import Any

from msgspec import Struct

from game.ink import Story
from game.rules.story.state import StoryMode, StoryState

LONGEST = 1000


class Rollback:
    def __init__(self) -> None:
        self._moments: deque[tuple[Any, StoryMode, StoryState]] = deque(maxlen=LONGEST)

    def __bool__(self) -> bool:
        return bool(self._moments)

    def remember(self, ink: Story, mode: StoryMode, state: StoryState) -> None:
        self._moments.append((ink.snapshot(), copy(mode), copy(state)))

    def rewind(self, ink: Story, mode: StoryMode, state: StoryState) -> None:
        snapshot, old_mode, old_state = self._moments.pop()
        ink.restore(snapshot)
        _overwrite(mode, old_mode)
        _overwrite(state, old_state)

    def forget(self) -> None:
        self._moments.clear()


def _overwrite(target: Struct, source: Struct) -> None:
    """In place, since views hold on to these objects."""
    for name in source.__struct_fields__:
        setattr(target, name, getattr(source, name))
