"""All that content can say to duels."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.rules.base import Effect, EffectError, Start
from game.rules.duel.actions import ACTIONS
from game.rules.duel.auras import CombatStatus, Skill, Status, Summon
from game.rules.duel.kinds import Card, Character, Duel, Guardian, Reaction, Technique
from game.rules.duel.queries import Viewpoint
from game.rules.phrase import Phrase, say
from game.rules.story.events import Toast
from game.scroll import Dialect, Handle

if TYPE_CHECKING:
    from game.rules.world import World


@dataclass(frozen=True)
class StartDuel(Start, name="duel"):
    """Starts a duel. Its result is `won`, or `lost` if the player walks away."""

    duel: Handle[Duel]

    def apply(self, world: "World") -> None:
        world.duels.start(world.content.library[self.duel])


@dataclass(frozen=True)
class GiveCard(Effect, name="card"):
    """Gives a card for nothing, unless it is owned already."""

    card: Handle[Card]

    def apply(self, world: "World") -> None:
        card, deck = world.content.library[self.card], world.duels.deck
        if card.evidence:
            raise EffectError(f"`{card.name}` comes with its evidence", "give that with `evidence`")
        if card not in deck.owned:
            deck.gain(card)
            aside = None if card in deck.chosen else say("Your deck is full. Change it in the pause menu")
            world.emit(Toast(say("New card: {card}", card=Phrase(card.label)), aside))


@dataclass(frozen=True)
class JoinAlly(Effect, name="ally"):
    """Lets the player choose this character as their ally in duels."""

    character: Handle[Character]

    def apply(self, world: "World") -> None:
        character = world.content.library[self.character]
        if character.hero:
            raise EffectError(f"`{character.name}` is the hero", "name another character")
        if character not in world.duels.deck.allies:
            world.state.duels.allies.append(character.ref)
            words = say("{ally} can stand with you in duels", ally=Phrase(character.label))
            world.emit(Toast(words, say("Choose your ally under Deck, in the pause menu")))


EFFECTS: tuple[type[Effect], ...] = (StartDuel, GiveCard, JoinAlly)

DIALECT = Dialect(
    kinds=(Duel, Character, Guardian, Skill, Card, Technique, Status, CombatStatus, Summon, Reaction),
    actions=ACTIONS,
    queries=Viewpoint,
)
