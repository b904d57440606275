"""What the player does around a duel. The moves within one are in `moves`."""

from typing import TYPE_CHECKING

from game.rules.base import Command
from game.rules.duel.events import DeckChanged

if TYPE_CHECKING:
    from game.rules.world import World


class RetryDuel(Command, frozen=True):
    def run(self, world: "World") -> None:
        world.duels.retry()


class LeaveDuel(Command, frozen=True):
    """Ends the duel with the result `won` after a win, and `lost` at any other time."""

    def run(self, world: "World") -> None:
        world.duels.leave()


class BuyCard(Command, frozen=True):
    card: str

    def run(self, world: "World") -> None:
        world.duels.deck.buy(self.card)
        world.emit(DeckChanged())


class ToggleCard(Command, frozen=True):
    """Puts an owned card in the deck, or takes it out."""

    card: str

    def run(self, world: "World") -> None:
        world.duels.deck.toggle(self.card)
        world.emit(DeckChanged())


class ChooseAlly(Command, frozen=True):
    character: str

    def run(self, world: "World") -> None:
        world.duels.deck.choose_ally(self.character)
        world.emit(DeckChanged())
