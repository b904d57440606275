from random import Random

import msgspec
import pytest

from game.play.game import Game
from game.rules.content import Content
from game.rules.duel import bot
from game.rules.duel.beats import Beat
from game.rules.duel.commands import BuyCard, ChooseAlly, LeaveDuel, RetryDuel, ToggleCard
from game.rules.duel.moves import EndRound, possible_moves, preview
from game.rules.duel.state import UNSEEN, Outcome
from game.rules.state import State
from game.rules.story.commands import Advance
from tests.rules.duel.arena import EVIDENCE


def reloaded(game, content):
    return Game(content, msgspec.json.decode(msgspec.json.encode(game.world.snapshot()), type=State))


def lose(duel):
    while not duel.bout.outcome:
        duel.do("end")


@pytest.mark.parametrize("name", ["FalseRoll", "SilentGate", "EmptyPost", "BurntLetters", "ForgedSeal"])
def test_a_preview_is_exactly_what_then_happens_but_shows_no_draw(arena, name):
    duel, dice = arena(name, held=EVIDENCE), Random(1)
    while not duel.bout.outcome:
        move, before = dice.choice(possible_moves(duel.table)), duel.game.hash()
        held = len(duel.bout.hand)
        foreseen = preview(duel.table, move)
        assert duel.game.hash() == before
        duel.events.clear()
        duel.send(move)
        assert foreseen.beats == [event for event in duel.events if isinstance(event, Beat)]
        for part in ("fighters", "sides", "ink", "round", "outcome"):
            assert getattr(foreseen.bout, part) == getattr(duel.bout, part)
        assert set(foreseen.bout.hand[held:]) <= {UNSEEN}


def test_a_loaded_duel_plays_on_the_same(arena, yard):
    duel = arena("BurntLetters", held=EVIDENCE).do("SealMould InkKoi end PaperCrane")
    twin = reloaded(duel.game, yard)
    while not duel.bout.outcome:
        for move in bot.plan(duel.table):
            duel.send(move)
            twin.send(move)
        assert twin.hash() == duel.game.hash()


def test_a_duel_saved_with_a_mod_that_has_gone_starts_again_or_ends(arena, packs):
    plain = Content(packs)
    restarted, ended = (reloaded(arena(name).do("Armour end").game, plain) for name in ("FalseRoll", "Yard"))
    restarted.tick()
    ended.tick()
    assert restarted.world.duels.table.bout.round == 1
    assert ended.state.modes == []


def test_each_loss_brings_a_hint_and_a_retry_a_new_deal(arena):
    duel = arena("SilentGate", held=EVIDENCE)
    first = duel.bout.hand + duel.bout.pile
    assert duel.refusal(RetryDuel()) == "The duel is not lost"
    counts = [len(duel.duels.hints)]
    for _ in range(3):
        lose(duel)
        counts.append(len(duel.duels.hints))
        duel.send(RetryDuel())
    assert counts == [0, 1, 2, 2]
    assert duel.health == [12, 10, 38] and duel.bout.hand + duel.bout.pile != first


def test_a_player_without_the_evidence_is_told_and_can_leave(arena):
    duel = arena(None)
    duel.tag("knot:challenge")
    duel.send(Advance())
    assert duel.card("ScorchedLedger") not in duel.bout.hand
    assert "search for evidence" in duel.duels.hints[0].template
    duel.send(LeaveDuel())
    assert duel.game.world.story.variables.get("result") == "lost"
    assert duel.game.state.duels.won == []
    assert duel.refusal(EndRound()) == "No duel is being played"


@pytest.mark.parametrize("seed", range(3))
def test_following_the_lessons_teaches_each_in_turn(arena, seed):
    duel = arena("FalseRoll", seed=seed)
    assert duel.card("Kindling") in duel.bout.hand
    for move, word in [
        ("ScorchedLedger", "Ledger"),
        ("Kindling", "Kindling"),
        ("InkLash", "Lash"),
        ("end", "End"),
        ("swap", "Swap"),
    ]:
        assert word in duel.duels.lesson.text
        duel.do(move)
    assert duel.duels.lesson is None


def test_the_last_blow_wins(arena):
    duel = arena("FalseRoll").do(
        "ScorchedLedger BambooSlip Penknife Penknife end BambooSlip Penknife Penknife Penknife"
    )
    assert duel.health[2] == 2
    assert duel.do("end InkLash").bout.outcome is Outcome.WON
    assert duel.game.state.duels.won == ["base:FalseRoll"]


def test_stars_buy_a_card_once_and_it_is_dealt(arena):
    player = arena(None)
    assert player.refusal(BuyCard("base:Downpour")) == "Not enough stars"
    player.game.state.wards.stars["base:FirstStroke"] = 3
    player.send(BuyCard("base:Downpour"))
    assert player.duels.deck.stars == 1
    assert player.refusal(BuyCard("base:Downpour")) == "That card is not for sale"
    player.tag("duel:FalseRoll")
    assert "base:Downpour" in player.bout.hand + player.bout.pile


def test_a_deck_holds_eight_to_twelve_owned_cards(arena):
    player = arena(None)
    assert player.refusal(ToggleCard("base:Errata")) == "You do not own that card"
    player.send(ToggleCard("base:Kindling"))
    player.send(ToggleCard("base:Inkstone"))
    assert "at least" in player.refusal(ToggleCard("base:Penknife"))
    for name in ("Errata", "Errata", "Incense", "Downpour", "Mooncake", "Whetstone"):
        player.tag(f"card:{name}")
    assert (len(player.duels.deck.chosen), len(player.duels.deck.owned)) == (12, 15)
    assert "at most" in player.refusal(ToggleCard("base:Whetstone"))


def test_an_ally_must_join_before_being_chosen(arena):
    player = arena(None)
    assert player.refusal(ChooseAlly("base:Huo")) == "They have not joined you"
    player.tag("ally:huo")
    assert player.duels.deck.ally.name == "Smudge"
    player.send(ChooseAlly("base:Huo"))
    assert [fighter.name for fighter in player.duels.deck.party] == ["Archivist", "Huo"]
