"""Script steps for duels and the deck."""

from typing import Any

from game.qa.player import Player
from game.qa.step import Failed, Steps, name_of
from game.rules.duel import bot
from game.rules.duel.auras import Skill
from game.rules.duel.commands import BuyCard, ChooseAlly, LeaveDuel, RetryDuel, ToggleCard
from game.rules.duel.kinds import Card, Character
from game.rules.duel.moves import EndRound, PlayCard, SwapFighter, UseSkill
from game.rules.duel.state import GUARDIANS, PLAYER
from game.rules.duel.table import Table

STEPS = Steps()


@STEPS("use skill")
def use_skill(player: Player, name: str) -> None:
    """Uses a skill of the fighter in front, by its name or title."""
    table = _table(player)
    titled = [skill for skill in table.skills(table.front(PLAYER)) if skill.label.casefold() == name.casefold()]
    player.send(UseSkill((titled[0] if titled else player.world.content.library.find(Skill, name)).ref))


@STEPS("play card")
def play_card(player: Player, name: str) -> None:
    """Plays a card from the hand. Evidence is a card of the same name."""
    player.send(PlayCard(_card(player, name)))


@STEPS("swap")
def swap(player: Player) -> None:
    """Brings the fighter behind to the front."""
    player.send(SwapFighter())


@STEPS("end round")
def end_round(player: Player) -> None:
    """Lets the guardians move."""
    player.send(EndRound())


@STEPS("let the bot play")
def let_the_bot_play(player: Player) -> None:
    """Plays on with the look-ahead bot until the duel is won or lost."""
    while not _table(player).bout.outcome:
        for move in bot.plan(_table(player)):
            player.send(move)


@STEPS("retry duel")
def retry_duel(player: Player) -> None:
    """Deals a lost duel again."""
    player.send(RetryDuel())


@STEPS("leave duel")
def leave_duel(player: Player) -> None:
    """Goes back to the floor or story, after a win or without one."""
    player.send(LeaveDuel())


@STEPS("buy card")
def buy_card(player: Player, name: str) -> None:
    """Spends stars on a card."""
    player.send(BuyCard(_card(player, name)))


@STEPS("toggle card")
def toggle_card(player: Player, name: str) -> None:
    """Puts an owned card in the deck, or takes it out."""
    player.send(ToggleCard(_card(player, name)))


@STEPS("pick ally")
def pick_ally(player: Player, name: str) -> None:
    """Chooses who stands with the hero."""
    player.send(ChooseAlly(player.world.content.library.find(Character, name).ref))


def report(player: Player) -> dict[str, Any]:
    duels, deck = player.world.duels, player.world.duels.deck
    values: dict[str, Any] = {
        "won": [name_of(duels.catalog.duels.get(ref)) for ref in player.world.state.duels.won],
        "stars": deck.stars,
        "deck": [card.name for card in deck.chosen],
        "allies": [ally.name for ally in deck.allies],
        "ally": name_of(deck.ally),
        "id": "",
    }
    if table := duels.table:
        bout = table.bout
        values |= {
            "id": table.definition.name,
            "outcome": bout.outcome.value if bout.outcome else "playing",
            "round": bout.round,
            "ink": bout.ink,
            "hand": [duels.catalog.cards[ref].name for ref in bout.hand],
            "front": table.cast[table.front(PLAYER)].name,
            "fighter": {each.name: _fighter(table, seat) for seat, each in enumerate(table.cast)},
            "lesson": duels.lesson.text if duels.lesson else "",
            "hints": " ".join(map(player.words, duels.hints)),
            "log": "\n".join(map(player.words, bout.log)),
        }
    return values


def _fighter(table: Table, seat: int) -> dict[str, Any]:
    fighter = table.fighters[seat]
    return {
        "health": fighter.health,
        "shield": fighter.shield,
        "mark": fighter.mark.value,
        "statuses": [table.catalog.aura(aura).name for aura in fighter.auras],
        "next": name_of(table.next_move(seat)) if fighter.side == GUARDIANS else "",
    }


def _table(player: Player) -> Table:
    if not (table := player.world.duels.table):
        raise Failed("no duel is being played")
    return table


def _card(player: Player, name: str) -> str:
    return player.world.content.library.find(Card, name).ref
