"""All that is saved and hashed. Each part of the rules declares its own share."""

from msgspec import Struct, field

from game.rules.assists import Assists
from game.rules.duel.state import DuelMode, DuelState
from game.rules.dungeon.state import DungeonState, FloorMode
from game.rules.story.state import StoryMode, StoryState
from game.rules.ward.state import WardMode, WardState

AnyMode = StoryMode | FloorMode | WardMode | DuelMode


class State(Struct, kw_only=True):
    seed: int
    tick: int = 0
    modes: list[AnyMode] = []
    shelved: list[FloorMode] = []  # floors whose mod went missing, to be taken up again if it returns
    assists: Assists = Assists()
    story: StoryState = field(default_factory=StoryState)
    dungeon: DungeonState = field(default_factory=DungeonState)
    wards: WardState = field(default_factory=WardState)
    duels: DuelState = field(default_factory=DuelState)
