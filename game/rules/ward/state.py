"""What is saved of wards."""

from typing import TYPE_CHECKING

from msgspec import Struct

from game.rules.base import Mode
from game.rules.ward.level import Stroke

if TYPE_CHECKING:
    from game.rules.world import World


class WardState(Struct, kw_only=True):
    """`stars` are each ward's best, and `strokes` where its last winning stroke came to rest; both are by ref."""

    stars: dict[str, int] = {}
    strokes: dict[str, Stroke] = {}
    extra_ink: float = 0.0


class WardMode(Mode, tag="ward", kw_only=True):
    """A visit to a ward. The attempt in hand is its seed, its stroke and the ticks since that was let go."""

    ward: str
    draft: str = ""  # the Scroll text of a ward from the editor, which is in no pack and earns nothing
    seed: int = 0
    stroke: Stroke = ()
    ticks: int = 0
    losses: int = 0
    hinted: bool = False
    won: bool = False  # by any attempt of this visit

    def tick(self, world: "World") -> None:
        world.wards.tick(self)
