"""The duel's definitions, indexed the way play looks them up."""

from game.rules.duel.auras import Aura, CombatStatus, Piece, Skill, Status, Summon, Trigger
from game.rules.duel.kinds import Card, Character, Combatant, Duel, Guardian, Reaction, Technique
from game.rules.duel.state import AuraState, Bout
from game.scroll import Handler, Library

Handlers = dict[Trigger, list[Handler[Trigger]]]


class Catalog:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.cards = {card.ref: card for card in library.all(Card)}
        self.duels = {duel.ref: duel for duel in library.all(Duel)}
        self.characters = {character.ref: character for character in library.all(Character)}
        self.reactions = {(reaction.element, reaction.mark): reaction for reaction in library.all(Reaction)}
        self.fighters: tuple[dict[str, Combatant], ...] = (
            {**self.characters},
            {guardian.ref: guardian for guardian in library.all(Guardian)},
        )
        kinds: tuple[type[Aura], ...] = (Status, CombatStatus, Summon, Technique)
        self._auras = {(kind.keyword, aura.ref): aura for kind in kinds for aura in library.all(kind)}
        self._heard: dict[tuple[str, str], Handlers] = {}

    def aura(self, state: AuraState) -> Aura:
        return self._auras[state.kind, state.ref]

    def skills(self, piece: Piece) -> list[Skill]:
        if isinstance(piece, Technique):
            return [self.library[piece.skill]]
        return [self.library[skill] for skill in piece.skills] if isinstance(piece, Combatant) else []

    def evidence_against(self, duel: Duel) -> list[str]:
        records = (self.library[guardian].record for guardian in duel.guardians)
        return [record.refuted_by.ref for record in records if record]

    def heard_by(self, piece: Piece) -> Handlers:
        """Its own handlers, then those of the skills that it grants."""
        key = piece.keyword, piece.ref
        if key not in self._heard:
            found = self._heard[key] = {}
            for owner in (piece, *{skill.ref: skill for skill in self.skills(piece)}.values()):
                for trigger, handlers in owner.on.items():
                    found.setdefault(trigger, []).extend(handlers)
        return self._heard[key]

    def knows(self, bout: Bout) -> bool:
        """False for a duel saved with a mod that has since gone."""
        auras = [aura for fighter in bout.fighters for aura in fighter.auras]
        auras += [aura for side in bout.sides for aura in side.auras]
        return (
            bout.ref in self.duels
            and all(fighter.ref in self.fighters[fighter.side] for fighter in bout.fighters)
            and all(card in self.cards for card in (*bout.hand, *bout.pile, *bout.discards))
            and all((aura.kind, aura.ref) in self._auras for aura in auras)
        )
