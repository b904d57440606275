"""Damage, marks, reactions, shields, swaps and defeat."""

from game.rules.duel.auras import Element, Trigger
from game.rules.duel.beats import BeatKind
from game.rules.duel.queries import Fighter, Happening, Viewpoint
from game.rules.duel.state import GUARDIANS, PLAYER, Outcome
from game.rules.duel.table import Table


def strike(viewpoint: Viewpoint, seat: int, element: Element, amount: int) -> None:
    table = viewpoint.table
    fighter = table.fighters[seat]
    hit = Happening(viewpoint.self() if viewpoint.direct else None, Fighter(table, seat), amount, element)
    if reaction := table.catalog.reactions.get((element, fighter.mark)):
        fighter.mark = Element.PLAIN
        hit.damage += reaction.bonus
        table.tell(BeatKind.REACTED, seat, reaction.bonus, element, reaction.label)
    table.announce(Trigger.BEFORE_DAMAGE, hit)
    if not fighter.health:
        return
    if table.eased and fighter.side == PLAYER and hit.damage > 1:
        hit.damage //= 2
    hit.damage = min(_past_shields(table, seat, max(0, hit.damage)), fighter.health)
    fighter.health -= hit.damage
    table.tell(BeatKind.HIT, seat, hit.damage, element)
    if not fighter.health:
        _defeat(table, seat, hit)
    elif not reaction and element is not Element.PLAIN:
        mark(table, seat, element)
    if reaction:
        table.use(reaction, viewpoint.seat, hit, direct=False)
        table.announce(Trigger.REACT, hit)
    table.announce(Trigger.AFTER_DAMAGE, hit)


def mark(table: Table, seat: int, element: Element) -> None:
    if table.fighters[seat].mark is not element:
        table.fighters[seat].mark = element
        table.tell(BeatKind.MARKED, seat, element=element)


def swap(table: Table, side: int) -> None:
    """Brings the fighter behind to the front, if there is one."""
    old = table.front(side)
    if behind := [seat for seat in table.standing(side) if seat != old]:
        table.bout.sides[side].front = behind[0]
        table.tell(BeatKind.SWAPPED, behind[0])
        table.announce(Trigger.SWAP, Happening(Fighter(table, old), Fighter(table, behind[0])))


def _past_shields(table: Table, seat: int, amount: int) -> int:
    """Statuses soak first, since they may expire; the fighter's own shield keeps."""
    fighter, left = table.fighters[seat], amount
    side = table.bout.sides[fighter.side]
    for aura in fighter.auras + (side.auras if side.front == seat else []):
        if soaked := min(aura.shield, left):
            aura.shield, left = aura.shield - soaked, left - soaked
            if not aura.shield:
                table.dispose(aura, seat)
    soaked = min(fighter.shield, left)
    fighter.shield, left = fighter.shield - soaked, left - soaked
    if left < amount:
        table.tell(BeatKind.BLOCKED, seat, amount - left)
    return left


def _defeat(table: Table, seat: int, hit: Happening) -> None:
    fighter = table.fighters[seat]
    fighter.auras.clear()
    fighter.mark, fighter.shield, fighter.record_stands = Element.PLAIN, 0, False
    table.tell(BeatKind.DEFEATED, seat)
    if not table.standing(fighter.side):
        table.end(Outcome.WON if fighter.side == GUARDIANS else Outcome.LOST)
        return
    if table.front(fighter.side) == seat:
        swap(table, fighter.side)
    table.run(table.catalog.heard_by(table.cast[seat]).get(Trigger.DEFEAT, []), Viewpoint(table, seat, hit))
    table.announce(Trigger.DEFEAT, hit)
