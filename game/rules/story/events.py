"""What the story tells views. A load or a rollback raises none of these but `Rewound`."""

from enum import Enum, auto

from game.rules.base import Event
from game.rules.phrase import Phrase
from game.rules.story.stage import Visual


class Panel(Enum):
    SHOW_MAP = auto()
    SHOW_INVESTIGATION = auto()
    SHOW_JOURNAL = auto()
    SHOW_RELATIONS = auto()
    SHOW_SIDE_STORIES = auto()
    SHOW_GALLERY = auto()
    SHOW_BACKLOG = auto()
    SHOW_DECK = auto()


class Toast(Event, frozen=True):
    words: Phrase
    heading: Phrase | None = None
    seal: str = ""


class SoundAsked(Event, frozen=True):
    id: str


class VisualAsked(Event, frozen=True):
    visual: Visual


class PanelAsked(Event, frozen=True):
    panel: Panel


class AutosaveAsked(Event, frozen=True):
    pass


class EvidenceFound(Event, frozen=True):
    evidence: str


class ChapterBegan(Event, frozen=True):
    chapter: str


class EndingReached(Event, frozen=True):
    ending: str


class PictureSeen(Event, frozen=True):
    id: str


class TextRead(Event, frozen=True):
    """The player has gone past this line, or taken this choice."""

    id: str


class Presented(Event, frozen=True):
    evidence: str
    right: bool


class Rewound(Event, frozen=True):
    pass
