"""A player that looks ahead. It judges only previews, so it knows which evidence fits, but never the next draw."""

from operator import itemgetter

from game.rules.duel.auras import Element, Summon
from game.rules.duel.moves import EndRound, Move, possible_moves, preview
from game.rules.duel.state import GUARDIANS, UNSEEN, AuraState, Outcome
from game.rules.duel.table import Table

BEAM = 2
LONGEST_PLAN = 8

# Worth, in points of health.
_VICTORY = 1000
_STANDING = 6
_RECORD = 12
_SHIELD = 0.7
_MARK = 0.5
_CARD = 0.2


def plan(table: Table) -> list[Move]:
    """The best moves found for the rest of this round. It stops short of ending the round if it draws a card."""
    best: tuple[float, list[Move], Table] = (_promise(table), [], table)
    beam = [best]
    for _ in range(LONGEST_PLAN):
        tried = [([*made, move], preview(at, move)) for _, made, at in beam for move in possible_moves(at)[:-1]]
        beam = sorted(((_promise(at), made, at) for made, at in tried), key=itemgetter(0), reverse=True)[:BEAM]
        best = max([best, *beam], key=itemgetter(0))
    _, moves, after = best
    return moves if UNSEEN in after.bout.hand or after.bout.outcome else [*moves, EndRound()]


def _promise(table: Table) -> float:
    """How things would stand after the guardians' reply."""
    after = table if table.bout.outcome else preview(table, EndRound())
    bout = after.bout
    score = _CARD * len(table.bout.hand) + {Outcome.WON: _VICTORY, Outcome.LOST: -_VICTORY, None: 0}[bout.outcome]
    for fighter in bout.fighters:
        worth = fighter.health + _SHIELD * fighter.shield + _STANDING * bool(fighter.health)
        worth += _RECORD * fighter.record_stands - _MARK * (fighter.mark is not Element.PLAIN)
        worth += sum(_worth(after, aura) for aura in fighter.auras)
        score += -worth if fighter.side == GUARDIANS else worth
    ours, theirs = (sum(_worth(after, aura) for aura in side.auras) for side in bout.sides)
    return score + ours - theirs


def _worth(table: Table, state: AuraState) -> float:
    """To its holder. Nothing but a tag can say that a status does harm."""
    aura = table.catalog.aura(state)
    if isinstance(aura, Summon) and aura.hint:
        return aura.hint.amount * (state.usage or 1)
    return (-1 if "bane" in aura.tags else 1) * (state.stacks + _SHIELD * state.shield)
