"""All that content can say to the dungeon."""

from collections.abc import Sequence

from game.rules.base import Effect
from game.rules.dungeon import effects
from game.rules.dungeon.floor import Floor
from game.rules.dungeon.queries import FloorQueries
from game.scroll import Dialect

EFFECTS: tuple[type[Effect], ...] = (
    effects.StartFloor,
    effects.Remark,
    effects.Open,
    effects.Close,
    effects.Ignite,
    effects.Snuff,
    effects.Give,
    effects.Turn,
    effects.Show,
    effects.Hide,
    effects.PlayClip,
    effects.Follow,
)


def dialect(actions: Sequence[type[Effect]]) -> Dialect:
    """A floor's handlers may call every part's effects."""
    return Dialect(kinds=(Floor,), actions=actions, queries=FloorQueries)
