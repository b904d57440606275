"""All that content can say to wards."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from game.rules.base import Effect, Mistake, Start
from game.rules.ward.level import MOST_INK, Ward
from game.scroll import Attr, Dialect, Handle

if TYPE_CHECKING:
    from game.rules.world import World

MOST_EXTRA_INK = MOST_INK / 2


@dataclass(frozen=True)
class StartWard(Start, name="ward"):
    """Opens a ward. Its result is `won`, `skipped` or `left`."""

    ward: Handle[Ward]

    def apply(self, world: "World") -> None:
        world.wards.begin(self.ward.ref)
        world.events.extend(map(Mistake, world.content.unknown_things(world.content.library[self.ward])))


@dataclass(frozen=True)
class StartDraft(Start):
    """Opens a ward from its Scroll text, for the editor. Content cannot ask for this."""

    source: str

    def apply(self, world: "World") -> None:
        world.wards.begin("", self.source)


@dataclass(frozen=True)
class AddInk(Effect, name="ink"):
    """Adds to the pot, and to both star marks, of every ward from now on."""

    amount: Annotated[float, Attr(least=0, most=MOST_EXTRA_INK)]

    def apply(self, world: "World") -> None:
        wards = world.state.wards
        wards.extra_ink = min(wards.extra_ink + self.amount, MOST_EXTRA_INK)


EFFECTS: tuple[type[Effect], ...] = (StartWard, AddInk)
DIALECT = Dialect(kinds=(Ward,))
