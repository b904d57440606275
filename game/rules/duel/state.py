"""What is saved: a duel in progress, and what the player keeps between duels. Content is named by ref."""

from enum import Enum
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from game.rules.base import Mode
from game.rules.duel.auras import Element, Trigger
from game.rules.phrase import Phrase

if TYPE_CHECKING:
    from game.rules.world import World

PLAYER, GUARDIANS = 0, 1
UNSEEN = ""  # in a preview, a card that would be drawn

# Checked on loading. No content can pass it, and the screen draws each drop of ink.
Amount = Annotated[int, Meta(ge=0, le=999)]


class Outcome(Enum):
    WON = "won"
    LOST = "lost"


class AuraState(Struct):
    """A status, combat status, summon or technique in play."""

    kind: str
    ref: str
    usage: int | None = None
    duration: int | None = None
    stacks: int = 1
    shield: int = 0


class FighterState(Struct):
    ref: str
    side: int
    health: Amount
    shield: int = 0
    mark: Element = Element.PLAIN
    auras: list[AuraState] = []
    record_stands: bool = False
    moves_made: int = 0
    used: list[str] = []  # skills, this round
    spent: list[str] = []  # skills of limited usage, once for each use


class SideState(Struct):
    front: int  # a seat: an index into `Bout.fighters`
    auras: list[AuraState] = []


class Bout(Struct):
    """One attempt at a duel."""

    ref: str
    seed: int
    fighters: list[FighterState]
    sides: list[SideState]
    round: int = 0
    ink: Amount = 0
    hand: list[str] = []
    pile: list[str] = []
    discards: list[str] = []
    learnt: list[Trigger] = []
    log: list[Phrase] = []
    outcome: Outcome | None = None


class DuelMode(Mode, tag="duel"):
    bout: Bout

    def __post_init__(self) -> None:
        """msgspec calls this on loading, and reports the save as damaged if it raises."""
        sides = {seat: fighter.side for seat, fighter in enumerate(self.bout.fighters)}
        fronts = [sides.get(side.front) for side in self.bout.sides]
        if fronts != [PLAYER, GUARDIANS] or set(sides.values()) != {PLAYER, GUARDIANS}:
            raise ValueError("a duel needs two sides, each with one of its own in front")

    def tick(self, world: "World") -> None:
        world.duels.mend()


class DuelState(Struct):
    """The player's cards and allies. Starters are not listed, so a mod's new ones appear in old saves."""

    cards: list[str] = []
    deck: list[str] | None = None  # the starters, until the player changes it
    stars_spent: int = 0
    allies: list[str] = []
    ally: str = ""
    won: list[str] = []
    losses: dict[str, int] = {}
    attempts: int = 0


def copy_of(bout: Bout) -> Bout:
    """For a preview. Written out because it is several times faster than `deepcopy`, and the bot makes thousands."""
    fighters = [
        FighterState(
            f.ref,
            f.side,
            f.health,
            f.shield,
            f.mark,
            _copies(f.auras),
            f.record_stands,
            f.moves_made,
            [*f.used],
            [*f.spent],
        )
        for f in bout.fighters
    ]
    sides = [SideState(side.front, _copies(side.auras)) for side in bout.sides]
    cards = [*bout.hand], [*bout.pile], [*bout.discards]
    return Bout(bout.ref, bout.seed, fighters, sides, bout.round, bout.ink, *cards, [*bout.learnt], [], bout.outcome)


def _copies(auras: list[AuraState]) -> list[AuraState]:
    return [AuraState(a.kind, a.ref, a.usage, a.duration, a.stacks, a.shield) for a in auras]
