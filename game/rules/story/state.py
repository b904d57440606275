"""The story's share of State. Its fields hold immutable values, so a shallow copy is a snapshot."""

from typing import TYPE_CHECKING, Any

from msgspec import Struct

from game.problems import Place
from game.rules.base import Mode
from game.rules.phrase import Phrase
from game.rules.story.stage import Stage

if TYPE_CHECKING:
    from game.rules.world import World


class Entry(Struct, frozen=True, omit_defaults=True):
    """A line that was shown, or a choice that was made."""

    id: str
    words: Phrase
    speaker: str = ""
    chapter: str = ""
    chosen: bool = False


class Pending(Struct, frozen=True):
    """A tag that will start a mode once its line has been read."""

    tag: str
    place: Place


class Sounds(Struct, frozen=True):
    music: str = ""
    ambience: str = ""


class Aside(Struct, frozen=True):
    """A side story, and the sounds to go back to after it."""

    story: str
    sounds: Sounds


class StoryMode(Mode, tag="story", kw_only=True):
    flow: str
    stage: Stage = Stage()
    line: Entry | None = None
    pending: tuple[Pending, ...] = ()
    on_map: bool = False
    hearing: str = ""
    statement: int = 0
    aside: Aside | None = None

    def resume(self, world: "World", result: str) -> None:
        world.story.resume(self, result)


class StoryState(Struct, kw_only=True):
    ink: dict[str, Any] | None = None
    chapter: str = ""
    objective: str = ""
    ending: str = ""
    sounds: Sounds = Sounds()
    evidence: tuple[str, ...] = ()
    backlog: tuple[Entry, ...] = ()
