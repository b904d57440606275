"""What the player means, whatever the device. Scenes receive these, never keys."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.phrase import say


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
    DIAGNOSTICS = auto()
    BUG_REPORT = auto()


TITLES = {
    Action.UP: say("Up"),
    Action.DOWN: say("Down"),
    Action.LEFT: say("Left"),
    Action.RIGHT: say("Right"),
    Action.CONFIRM: say("Use, choose, read on"),
    Action.BACK: say("Back"),
    Action.PAUSE: say("Pause"),
    Action.HOOD: say("Hood torch"),
    Action.HINT: say("Ask Smudge"),
    Action.MAP: say("Map"),
    Action.JOURNAL: say("Journal"),
    Action.RETRY: say("Retry, reset, retreat"),
    Action.UNDO: say("Take back"),
    Action.DELETE: say("Delete"),
    Action.PREVIOUS: say("Last line or page"),
    Action.NEXT: say("Next line or page"),
    Action.BACKLOG: say("Log"),
    Action.AUTO: say("Auto-read, end round"),
    Action.SKIP: say("Skip text already read"),
    Action.HIDE: say("Hide the text"),
    Action.QUICK_SAVE: say("Quick save"),
    Action.QUICK_LOAD: say("Quick load"),
    Action.FULLSCREEN: say("Full screen"),
    Action.DIAGNOSTICS: say("Show frame time"),
    Action.BUG_REPORT: say("Write a bug report"),
}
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
