"""What the screen reads off a table: each fighter's vitals, what a guardian's next move comes to, and explanations."""

from dataclasses import dataclass, replace

from game.rules.duel.auras import Element, Skill
from game.rules.duel.beats import ELEMENT_NAMES, Beat, BeatKind
from game.rules.duel.kinds import Card
from game.rules.duel.moves import EndRound, Move, PlayCard, preview
from game.rules.duel.state import GUARDIANS, PLAYER, AuraState
from game.rules.duel.table import Table
from game.rules.phrase import Phrase, say

STURDY = 999


@dataclass(frozen=True)
class Vitals:
    health: int
    shield: int  # all that a blow must get through
    mark: Element

    @classmethod
    def of(cls, table: Table, seat: int) -> "Vitals":
        fighter = table.fighters[seat]
        side = table.bout.sides[fighter.side]
        auras = fighter.auras + (side.auras if side.front == seat else [])
        return cls(fighter.health, fighter.shield + sum(aura.shield for aura in auras), fighter.mark)

    def after(self, beat: Beat) -> "Vitals":
        """Near enough while beats are playing. The table is read again when they end."""
        match beat.what:
            case BeatKind.HIT:
                return replace(self, health=max(0, self.health - beat.amount))
            case BeatKind.HEALED:
                return replace(self, health=self.health + beat.amount)
            case BeatKind.BLOCKED | BeatKind.REFUTED:
                return replace(self, shield=max(0, self.shield - beat.amount))
            case BeatKind.SHIELDED:
                return replace(self, shield=self.shield + beat.amount)
            case BeatKind.MARKED:
                return replace(self, mark=beat.element)
            case BeatKind.REACTED:
                return replace(self, mark=Element.PLAIN)
        return self


@dataclass(frozen=True)
class Intent:
    move: Skill
    blows: tuple[int, ...]  # on the player's side, before shields
    stunned: bool


def intents(table: Table) -> dict[int, Intent]:
    """By seat: what would happen if the round ended now."""
    if table.bout.outcome:
        return {}
    blows: dict[int, list[int]] = {seat: [] for seat in table.standing(GUARDIANS)}
    landing: list[int] = []
    blocked = 0
    for beat in _guardians_reply(table):
        ours = table.fighters[beat.who].side == PLAYER
        if beat.what in (BeatKind.USED, BeatKind.ROUND):
            landing = blows.get(beat.who, [])
        elif ours and beat.what is BeatKind.BLOCKED:
            blocked = beat.amount
        elif ours and beat.what is BeatKind.HIT:
            landing.append(blocked + beat.amount)
            blocked = 0
    moves = {seat: table.next_move(seat) for seat in blows}
    return {seat: Intent(move, tuple(blows[seat]), table.stunned(seat)) for seat, move in moves.items() if move}


def _guardians_reply(table: Table) -> list[Beat]:
    """A fatal blow counts only the health that it takes, so its full weight is found on sturdier fighters."""
    after = preview(table, EndRound())
    if len(after.standing(PLAYER)) == len(table.standing(PLAYER)):
        return after.beats
    sturdier = table.imagine()
    for seat in sturdier.standing(PLAYER):
        sturdier.fighters[seat].health += STURDY
    return preview(sturdier, EndRound()).beats


@dataclass(frozen=True)
class Subject:
    """Something that the player can point at: it is explained, and if it is a move, previewed."""

    title: Phrase
    lines: tuple[Phrase, ...]
    move: Move | None = None


def foresee(table: Table, move: Move | None) -> Table:
    """The table as a move would leave it. Which evidence fits is for the player to work out, so that shows its cost."""
    if move is None or move.refusal(table):
        return table
    if isinstance(move, PlayCard) and _is_in_question(table, card := table.catalog.cards[move.card]):
        paid = table.imagine()
        paid.bout.ink -= card.cost
        return paid
    return preview(table, move)


def about_card(table: Table, card: Card) -> Subject:
    stakes = say("If this refutes the record, the shield breaks for good. If not, the ink is wasted.")
    lines = (Phrase(card.text), stakes) if _is_in_question(table, card) else (Phrase(card.text),)
    return Subject(Phrase(card.label), lines, PlayCard(card.ref))


def _is_in_question(table: Table, card: Card) -> bool:
    return bool(card.evidence) and any(table.fighters[seat].record_stands for seat in table.standing(GUARDIANS))


def about_fighter(table: Table, seat: int) -> Subject:
    fighter, cast = table.fighters[seat], table.cast[seat]
    figures = say(
        "Health {health} of {most}, shield {shield}",
        health=fighter.health,
        most=cast.health,
        shield=Vitals.of(table, seat).shield,
    )
    lines = [figures, Phrase(cast.text)]
    if fighter.side == GUARDIANS and (move := table.next_move(seat)):
        lines.append(say("Next, {move}: {text}", move=Phrase(move.label), text=Phrase(move.text)))
    elif seat != table.front(fighter.side):
        lines += [_entry(skill.label, skill.text) for skill in table.skills(seat)]
    for (element, mark), reaction in table.catalog.reactions.items():
        if mark is fighter.mark:
            old, new, name = ELEMENT_NAMES[mark], ELEMENT_NAMES[element], Phrase(reaction.label)
            lines.append(say("Marked with {mark}: {element} sets off {name}.", mark=old, element=new, name=name))
    for aura in fighter.auras:
        subject = about_aura(table, aura)
        lines += [say("{title}: {text}", title=subject.title, text=text) for text in subject.lines[:1]]
    return Subject(Phrase(cast.label), tuple(lines))


def about_aura(table: Table, state: AuraState) -> Subject:
    aura = table.catalog.aura(state)
    named = next(iter(table.catalog.skills(aura)), aura)  # a technique goes by its skill
    lines = [Phrase(aura.text or named.text)]
    if state.usage:
        lines.append(say("Uses left: {count}", count=state.usage))
    if state.duration:
        lines.append(say("Rounds left: {count}", count=state.duration))
    return Subject(Phrase(aura.title or named.label), tuple(lines))


def _entry(title: str, text: str) -> Phrase:
    return say("{title}: {text}", title=Phrase(title), text=Phrase(text))
