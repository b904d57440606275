"""What the player brings to a duel: cards owned and chosen, stars to spend, and allies."""

from typing import TYPE_CHECKING

from game.rules.base import Refused
from game.rules.duel.catalog import Catalog
from game.rules.duel.kinds import Card, Character
from game.rules.phrase import say

if TYPE_CHECKING:
    from game.rules.world import World

SMALLEST_DECK, LARGEST_DECK = 8, 12


class Deck:
    def __init__(self, world: "World", catalog: Catalog) -> None:
        self._world, self._catalog, self._state = world, catalog, world.state.duels

    @property
    def stars(self) -> int:
        """Earned at wards and not yet spent."""
        return sum(self._world.state.wards.stars.values()) - self._state.stars_spent

    @property
    def owned(self) -> list[Card]:
        gained = set(self._state.cards)
        return [card for card in self._catalog.cards.values() if card.starter or card.ref in gained]

    @property
    def for_sale(self) -> list[Card]:
        gained = set(self._state.cards)
        return [card for card in self._catalog.cards.values() if card.price is not None and card.ref not in gained]

    @property
    def chosen(self) -> list[Card]:
        if self._state.deck is None:
            return [card for card in self.owned if card.starter][:LARGEST_DECK]
        return [card for card in self.owned if card.ref in self._state.deck]

    @property
    def allies(self) -> list[Character]:
        characters = self._catalog.characters.values()
        return [each for each in characters if each.starter or (each.ref in self._state.allies and not each.hero)]

    @property
    def ally(self) -> Character | None:
        """The one chosen, or else the first."""
        return min(self.allies, key=lambda ally: ally.ref != self._state.ally, default=None)

    @property
    def party(self) -> list[Character]:
        heroes = [character for character in self._catalog.characters.values() if character.hero]
        return heroes[-1:] + ([self.ally] if self.ally else [])

    def gain(self, card: Card) -> None:
        """It goes straight into the deck if there is room."""
        self._state.cards.append(card.ref)
        if len(self.chosen) < LARGEST_DECK:
            self._state.deck = [*self._refs(), card.ref]

    def buy(self, ref: str) -> None:
        card = next((card for card in self.for_sale if card.ref == ref), None)
        if not card or card.price is None:
            raise Refused(say("That card is not for sale"))
        if card.price > self.stars:
            raise Refused(say("Not enough stars"))
        self._state.stars_spent += card.price
        self.gain(card)

    def toggle(self, ref: str) -> None:
        refs, size = self._refs(), len(self.chosen)
        if not any(card.ref == ref for card in self.owned):
            raise Refused(say("You do not own that card"))
        if ref in refs and size <= SMALLEST_DECK:
            raise Refused(say("A deck needs at least {count} cards", count=SMALLEST_DECK))
        if ref not in refs and size >= LARGEST_DECK:
            raise Refused(say("A deck holds at most {count} cards", count=LARGEST_DECK))
        self._state.deck = [each for each in refs if each != ref] if ref in refs else [*refs, ref]

    def choose_ally(self, ref: str) -> None:
        if not any(ally.ref == ref for ally in self.allies):
            raise Refused(say("They have not joined you"))
        self._state.ally = ref

    def _refs(self) -> list[str]:
        """Keeps the cards of a mod that is turned off."""
        return [card.ref for card in self.chosen] if self._state.deck is None else self._state.deck
