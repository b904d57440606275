"""What the player means, whatever the device. Scenes receive these, never keys."""

from dataclasses import dataclass
from enum import Enum, auto


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()  # also interacts, and advances the story
    BACK = auto()  # pauses where there is nothing to go back from
    PAUSE = auto()
    PREVIOUS = auto()  # the wheel turned up: rolls the story back, or turns a page
    NEXT = auto()
    HOOD = auto()
    HINT = auto()
    MAP = auto()
    RETRY = auto()
    UNDO = auto()
    DELETE = auto()
    JOURNAL = auto()
    BACKLOG = auto()
    AUTO = auto()
    SKIP = auto()
    HIDE = auto()
    QUICK_SAVE = auto()
    QUICK_LOAD = auto()
    FULLSCREEN = auto()


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}


class Phase(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()  # also when the window loses focus with the button held


@dataclass(frozen=True, slots=True)
class Pointer:
    """The mouse and its main button, in design units."""

    phase: Phase
    x: float
    y: float
    held: bool = False
