"""What happens around a duel. What happens in one is told by `beats.Beat`."""

from dataclasses import dataclass

from game.rules.base import Event


@dataclass(frozen=True)
class DuelBegan(Event):
    """A fresh attempt has been dealt: the first, or a retry."""

    duel: str


@dataclass(frozen=True)
class DeckChanged(Event):
    """The cards owned or chosen, or the ally, are different."""
