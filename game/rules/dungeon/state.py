"""What is saved of a floor. Pieces are known by their ids, and only what differs from the plan is kept."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct, field

from game.rules.base import Mode
from game.rules.dungeon.layout import Point
from game.scroll import Value

if TYPE_CHECKING:
    from game.rules.world import World


# Bounds are checked on loading, so that a save with a place far off any map is known to be damaged.
Metres = Annotated[float, Meta(ge=-10_000, le=10_000)]
Speed = Annotated[float, Meta(ge=-1, le=1)]
Tiles = Annotated[int, Meta(ge=-10_000, le=10_000)]
Index = Annotated[int, Meta(ge=0)]


class Walker(Struct):
    x: Metres = 0.0
    y: Metres = 0.0
    heading: Point = (0.0, 1.0)
    route: list[tuple[Metres, Metres]] = []


class Companion(Walker):
    piece: str = ""
    errand: str = ""  # the piece that he is leading the way to
    patience: int = 0  # ticks left of sniffing before he sets off, or of barking once he is there
    sniffed: list[str] = []


class Due(Struct):
    """A handler that has yet to finish. One that started a mode is run again when that ends: the queries that it has
    asked get the same answers, and the actions that it has done are skipped."""

    piece: str = ""  # empty for the floor's own
    handler: Index | None = None  # None for what the piece itself does after its handlers
    done: int = 0
    answers: list[Value] = []


class DungeonState(Struct):
    finished: list[str] = []  # floors whose stairs have been taken


class FloorMode(Mode, tag="floor"):
    floor: str = ""
    ticks: int = 0
    hero: Walker = field(default_factory=Walker)
    move: tuple[Speed, Speed] = (0.0, 0.0)
    bound_for: str = ""  # the piece to use at the end of the route
    leaning: int = 0  # ticks spent walking into a block
    hooded: bool = False
    companion: Companion | None = None

    on: dict[str, bool] = field(default_factory=dict)
    hidden: dict[str, bool] = field(default_factory=dict)
    moved: dict[str, tuple[Tiles, Tiles]] = field(default_factory=dict)
    turns: dict[str, int] = field(default_factory=dict)
    beamed: list[str] = field(default_factory=list)
    closing: list[str] = field(default_factory=list)  # waiting for the player to step out of them
    due: list[Due] = field(default_factory=list)

    trodden: set[tuple[Tiles, Tiles]] = field(default_factory=set)
    entrances: list[tuple[Tiles, Tiles]] = field(default_factory=list)  # where the player first came into each room
    goal: Index | None = None
    hints: dict[str, Index] = field(default_factory=dict)  # how many have been given, by the number of the goal

    def tick(self, world: "World") -> None:
        world.dungeon.tick(self)

    def resume(self, world: "World", result: str) -> None:
        world.dungeon.resume(self, result)
