"""Script steps for duels and the deck."""

from collections.abc import Callable, Sequence

from game.qa.fact import Fact, Names, name_of, names_of, words_of
from game.qa.player import Player
from game.qa.step import Failed, Steps
from game.rules.content import Content
from game.rules.duel import bot
from game.rules.duel.auras import Aura, Element, Skill
from game.rules.duel.commands import BuyCard, ChooseAlly, LeaveDuel, RetryDuel, ToggleCard
from game.rules.duel.kinds import Card, Character, Duel, Guardian
from game.rules.duel.moves import EndRound, PlayCard, SwapFighter, UseSkill
from game.rules.duel.state import GUARDIANS, PLAYER, Outcome
from game.rules.duel.table import Table

STEPS = Steps()


@STEPS("use skill")
def use_skill(player: Player, name: str) -> None:
    """Use a skill of the fighter in front, by its name or title."""
    table = _table(player)
    titled = [skill for skill in table.skills(table.front(PLAYER)) if skill.label.casefold() == name.casefold()]
    player.send(UseSkill((titled[0] if titled else player.world.content.library.find(Skill, name)).ref))


@STEPS("play card")
def play_card(player: Player, name: str) -> None:
    """Play a card from the hand. Evidence is a card of the same name."""
    player.send(PlayCard(_card(player, name)))


@STEPS("swap")
def swap(player: Player) -> None:
    """Bring the fighter behind to the front."""
    player.send(SwapFighter())


@STEPS("end round")
def end_round(player: Player) -> None:
    """Let the guardians move."""
    player.send(EndRound())


@STEPS("let the bot play")
def let_the_bot_play(player: Player) -> None:
    """Play on with the look-ahead bot until the duel is won or lost."""
    while not _table(player).bout.outcome:
        for move in bot.plan(_table(player)):
            player.send(move)


@STEPS("retry duel")
def retry_duel(player: Player) -> None:
    """Deal a lost duel again."""
    player.send(RetryDuel())


@STEPS("leave duel")
def leave_duel(player: Player) -> None:
    """Go back to the floor or story, after a win or without one."""
    player.send(LeaveDuel())


@STEPS("buy card")
def buy_card(player: Player, name: str) -> None:
    """Spend stars on a card."""
    player.send(BuyCard(_card(player, name)))


@STEPS("toggle card")
def toggle_card(player: Player, name: str) -> None:
    """Put an owned card in the deck, or take it out."""
    player.send(ToggleCard(_card(player, name)))


@STEPS("pick ally")
def pick_ally(player: Player, name: str) -> None:
    """Choose who stands with the hero."""
    player.send(ChooseAlly(player.world.content.library.find(Character, name).ref))


def _table(player: Player) -> Table:
    if not (table := player.world.duels.table):
        raise Failed("no duel is being played")
    return table


def _card(player: Player, name: str) -> str:
    return player.world.content.library.find(Card, name).ref


def _fighter(
    field: str, meaning: str, read: Callable[[Table, int], object], values: Sequence[str] | Names | None = None
) -> Fact:
    def of_fighters(player: Player) -> dict[str, object]:
        table = _table(player)
        return {each.name: read(table, seat) for seat, each in enumerate(table.cast)}

    return Fact(f"duel.fighter.NAME.{field}", meaning, of_fighters, names_of(Character, Guardian), values)


def _won(player: Player) -> list[str]:
    return [name_of(player.world.duels.catalog.duels.get(ref)) for ref in player.world.state.duels.won]


def _outcome(player: Player) -> str:
    return outcome.value if (outcome := _table(player).bout.outcome) else "playing"


def _hand(player: Player) -> list[str]:
    table = _table(player)
    return [table.catalog.cards[ref].name for ref in table.bout.hand]


def _skills(player: Player) -> list[str]:
    table = _table(player)
    return [skill.label for skill in table.skills(table.front(PLAYER))]


def _labels(content: Content) -> list[str]:
    return [skill.label for skill in content.library.all(Skill)]


def _statuses(table: Table, seat: int) -> list[str]:
    return [table.catalog.aura(aura).name for aura in table.fighters[seat].auras]


def _next(table: Table, seat: int) -> str:
    return name_of(table.next_move(seat)) if table.fighters[seat].side == GUARDIANS else ""


FACTS = [
    Fact("duel.won[]", "The duels won", _won, values=names_of(Duel)),
    Fact("duel.stars", "Stars left to spend", lambda p: p.world.duels.deck.stars),
    Fact(
        "duel.deck[]",
        "The cards chosen",
        lambda p: [card.name for card in p.world.duels.deck.chosen],
        values=names_of(Card),
    ),
    Fact(
        "duel.allies[]",
        "Those who have joined",
        lambda p: [ally.name for ally in p.world.duels.deck.allies],
        values=names_of(Character),
    ),
    Fact("duel.ally", "The one chosen", lambda p: name_of(p.world.duels.deck.ally), values=names_of(Character)),
    Fact(
        "duel.id",
        "The duel, or empty",
        lambda p: table.definition.name if (table := p.world.duels.table) else "",
        values=names_of(Duel),
    ),
    Fact("duel.outcome", "`playing`, `won` or `lost`", _outcome, values=["playing", *words_of(Outcome)]),
    Fact("duel.round", "The round", lambda p: _table(p).bout.round),
    Fact("duel.ink", "Ink left this round", lambda p: _table(p).bout.ink),
    Fact("duel.hand[]", "The cards in hand", _hand, values=names_of(Card)),
    Fact(
        "duel.front",
        "The player's fighter in front",
        lambda p: _table(p).cast[_table(p).front(PLAYER)].name,
        values=names_of(Character),
    ),
    Fact("duel.skills[]", "That fighter's skills", _skills, values=_labels),
    _fighter("health", "A fighter's health", lambda table, seat: table.fighters[seat].health),
    _fighter("shield", "A fighter's shield", lambda table, seat: table.fighters[seat].shield),
    _fighter(
        "mark",
        "The element that marks a fighter",
        lambda table, seat: table.fighters[seat].mark.value,
        words_of(Element),
    ),
    _fighter("statuses[]", "A fighter's statuses", _statuses, names_of(Aura)),
    _fighter("next", "A guardian's next move", _next, names_of(Skill)),
    Fact("duel.lesson", "The lesson on screen", lambda p: lesson.text if (lesson := p.world.duels.lesson) else ""),
    Fact("duel.hints", "The hints on screen", lambda p: " ".join(map(p.words, p.world.duels.hints))),
    Fact("duel.log", "The log, a line each", lambda p: "\n".join(map(p.words, _table(p).bout.log)), bulky=True),
]
