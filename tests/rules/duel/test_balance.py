"""Many whole duels. The guardians were tuned on seeds below 1,000, and these are others."""

from random import Random

import pytest

from game.rules.duel import bot, rounds
from game.rules.duel.catalog import Catalog
from game.rules.duel.kinds import Duel
from game.rules.duel.moves import EndRound, possible_moves
from game.rules.duel.state import Outcome
from tests.counts import count
from tests.rules.duel.arena import EVIDENCE

DUELS = ["FalseRoll", "SilentGate", "EmptyPost", "BurntLetters", "ForgedSeal"]
HELD = [f"base:{name}" for name in EVIDENCE]
FIRST_SEED = 1_000_000
MOST_MOVES = 500


@pytest.fixture(scope="module")
def catalog(yard):
    return Catalog(yard.library)


def first_deal(catalog, name, seed):
    """The least that a player can have: the starter deck, and Smudge."""
    deck = [card.ref for card in catalog.cards.values() if card.starter]
    party = [catalog.characters[ref] for ref in ("base:Archivist", "base:Smudge")]
    return rounds.set_up(catalog, catalog.library.find(Duel, name), party, deck, HELD, seed)


def wins(table, choose):
    for _ in range(MOST_MOVES):
        for move in choose(table):
            assert not move.refusal(table)
            move.make(table)
        if table.bout.outcome:
            assert not table.problems
            return table.bout.outcome is Outcome.WON
    raise AssertionError("the duel does not end")


def at_random(seed):
    """Ends the round only when nothing else can be done, which wins far more often than ending it at random."""
    dice = Random(seed)
    return lambda table: [dice.choice(possible_moves(table)[:-1] or [EndRound()])]


@pytest.mark.parametrize("name", DUELS)
def test_looking_ahead_wins_four_times_in_five(catalog, name):
    seeds = range(FIRST_SEED, FIRST_SEED + count(quick=15, full=200))
    assert sum(wins(first_deal(catalog, name, seed), bot.plan) for seed in seeds) >= 0.8 * len(seeds)


@pytest.mark.parametrize("name", DUELS[1:])
def test_random_play_loses_seven_times_in_ten(catalog, name):
    seeds = range(FIRST_SEED, FIRST_SEED + 200)
    assert sum(wins(first_deal(catalog, name, seed), at_random(seed)) for seed in seeds) < 0.3 * len(seeds)


def test_the_bots_plan_does_not_depend_on_the_order_of_the_pile(catalog):
    for seed in range(10):
        table = first_deal(catalog, "SilentGate", seed)
        table.bout.hand.append("base:CardIndex")
        plan = bot.plan(table)
        table.bout.pile.reverse()
        assert bot.plan(table) == plan


def test_random_duels_with_any_deck_and_ally_end_soundly(catalog):
    cards = [ref for ref, card in catalog.cards.items() if ref.startswith("base:") and not card.evidence]
    hero, *allies = catalog.characters.values()
    for seed in range(count(quick=500, full=10_000)):
        dice = Random(seed)
        duel, deck = catalog.library.find(Duel, dice.choice(DUELS)), dice.sample(cards, dice.randint(8, 12))
        table = rounds.set_up(catalog, duel, [hero, dice.choice(allies)], deck, dice.sample(HELD, 4), seed)
        wins(table, at_random(seed))
        bout = table.bout
        assert bout.ink >= 0
        assert all(0 <= now.health <= full.health for now, full in zip(bout.fighters, table.cast, strict=True))
        kept = [ref for ref in bout.hand + bout.pile + bout.discards if ref in cards]
        assert sorted(kept) == sorted({*deck, *(card.ref for card in duel.deals)})
