"""What happens around a duel. What happens in one is told by `beats.Beat`."""

from game.rules.base import Event


class DuelBegan(Event, frozen=True):
    """A fresh attempt has been dealt: the first, or a retry."""

    duel: str


class DeckChanged(Event, frozen=True):
    """The cards owned or chosen, or the ally, are different."""
