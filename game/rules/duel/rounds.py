"""The course of a duel: setting it up, and the start and end of each round."""

from collections.abc import Sequence
from random import Random

from game.rules.duel.auras import Skill, Trigger
from game.rules.duel.beats import BeatKind
from game.rules.duel.catalog import Catalog
from game.rules.duel.kinds import Character, Duel, Technique
from game.rules.duel.queries import Fighter, Happening, Viewpoint
from game.rules.duel.state import GUARDIANS, PLAYER, Bout, FighterState, Outcome, SideState
from game.rules.duel.table import Table

FIRST_HAND = 4
DRAWN_A_ROUND = 2
MOST_EVIDENCE = 3


def set_up(
    catalog: Catalog, duel: Duel, party: Sequence[Character], deck: Sequence[str], held: Sequence[str], seed: int
) -> Table:
    """`held` is the evidence that the player has."""
    guardians = [catalog.library[guardian] for guardian in duel.guardians]
    fighters = [FighterState(character.ref, PLAYER, character.health) for character in party]
    fighters += [FighterState(each.ref, GUARDIANS, each.health, record_stands=bool(each.record)) for each in guardians]
    dealt = [card.ref for card in duel.deals]
    pile = [card for card in deck if card not in dealt]
    Random(seed).shuffle(pile)
    needed = catalog.evidence_against(duel)
    sides = [SideState(0), SideState(len(party))]
    table = Table(catalog, Bout(duel.ref, seed, fighters, sides, hand=_evidence(catalog, held, needed)))
    table.bout.pile = dealt + pile
    for seat, fighter in enumerate(table.cast):
        table.run(catalog.heard_by(fighter).get(Trigger.ENTER, []), Viewpoint(table, seat))
    _start_round(table, FIRST_HAND)
    return table


def _evidence(catalog: Catalog, held: Sequence[str], needed: Sequence[str]) -> list[str]:
    """What refutes these guardians, among the latest other finds, in an order that does not tell which is which."""
    cards = {card.evidence.ref: card.ref for card in catalog.cards.values() if card.evidence}
    likely = sorted((ref for ref in reversed(held) if ref in cards), key=lambda ref: ref not in needed)
    return sorted(cards[ref] for ref in likely[:MOST_EVIDENCE])


def use_skill(table: Table, seat: int, skill: Skill) -> None:
    fighter = table.fighters[seat]
    fighter.used.append(skill.ref)
    if skill.usage:
        fighter.spent.append(skill.ref)
    table.tell(BeatKind.USED, seat, element=skill.element, title=skill.label)
    happening = Happening(Fighter(table, seat))
    table.use(skill, seat, happening)
    for state in tuple(fighter.auras) if table.uses_left(seat, skill) == 0 else ():
        if isinstance(aura := table.catalog.aura(state), Technique) and aura.skill.ref == skill.ref:
            table.dispose(state, seat)
    table.announce(Trigger.AFTER_SKILL, happening)


def end_round(table: Table) -> None:
    table.acting = GUARDIANS
    for seat in table.standing(GUARDIANS):
        if table.fighters[seat].health and not table.bout.outcome:
            _guardian_moves(table, seat)
    table.acting = PLAYER
    table.announce(Trigger.END_PHASE, Happening())
    _age_auras(table)
    if table.bout.round >= table.definition.rounds:
        table.end(Outcome.LOST)
    if not table.bout.outcome:
        _start_round(table, DRAWN_A_ROUND)


def _guardian_moves(table: Table, seat: int) -> None:
    move = table.next_move(seat)
    table.fighters[seat].moves_made += 1
    if table.stunned(seat):
        table.tell(BeatKind.STUNNED, seat)
    elif move:
        use_skill(table, seat, move)


def _age_auras(table: Table) -> None:
    auras = [(aura, seat) for seat, fighter in enumerate(table.fighters) for aura in fighter.auras]
    for aura, seat in auras + [(aura, side.front) for side in table.bout.sides for aura in side.auras]:
        if aura.duration and not table.bout.outcome:
            aura.duration -= 1
            if not aura.duration:
                table.dispose(aura, seat)


def _start_round(table: Table, cards: int) -> None:
    bout = table.bout
    bout.round, bout.ink = bout.round + 1, table.definition.ink
    table.tell(BeatKind.ROUND, table.front(PLAYER), bout.round)
    for seat, fighter in enumerate(table.fighters):
        fighter.used.clear()
        if fighter.record_stands and (record := table.record(seat)) and fighter.shield < record.shield:
            table.tell(BeatKind.SHIELDED, seat, record.shield - fighter.shield)
            fighter.shield = record.shield
    # Discards come back only here, so no chain of cards can be played for ever.
    if len(bout.pile) < cards:
        table.reshuffle()
    table.draw(cards)
    table.announce(Trigger.ROUND_START, Happening())
