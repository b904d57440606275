"""What the story tells views. A load or a rollback raises none of these but `Rewound`."""

from dataclasses import dataclass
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


@dataclass(frozen=True)
class Toast(Event):
    words: Phrase
    heading: Phrase | None = None
    seal: str = ""


@dataclass(frozen=True)
class SoundAsked(Event):
    id: str


@dataclass(frozen=True)
class VisualAsked(Event):
    visual: Visual


@dataclass(frozen=True)
class PanelAsked(Event):
    panel: Panel


@dataclass(frozen=True)
class AutosaveAsked(Event):
    pass


@dataclass(frozen=True)
class EvidenceFound(Event):
    evidence: str


@dataclass(frozen=True)
class ChapterBegan(Event):
    chapter: str


@dataclass(frozen=True)
class EndingReached(Event):
    ending: str


@dataclass(frozen=True)
class PictureSeen(Event):
    id: str


@dataclass(frozen=True)
class TextRead(Event):
    """The player has gone past this line, or taken this choice."""

    id: str


@dataclass(frozen=True)
class Presented(Event):
    evidence: str
    right: bool


@dataclass(frozen=True)
class Rewound(Event):
    pass
