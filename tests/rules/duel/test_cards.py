"""Each expectation is worked out from the words on the card.

In the yard Lin has 12 health and Smudge 10. Two guardians have 50 each, and the front one deals 3 a round.
"""

import pytest

from game.rules.duel.auras import Element, Skill
from game.rules.duel.kinds import Card
from game.rules.duel.moves import PlayCard, UseSkill
from tests.rules.duel.arena import EVIDENCE

HEALTH_AFTER = {
    "Kindling": ("Kindling", [12, 10, 48, 50]),
    "Inkstone": ("Inkstone", [12, 10, 48, 50]),
    "Penknife": ("Penknife", [12, 10, 48, 50]),
    "WillowSwitch": ("WillowSwitch", [12, 10, 48, 50]),
    "PaperUmbrella": ("PaperUmbrella swap end end", [12, 7, 50, 50]),
    "GinsengTea": ("end end GinsengTea", [9, 10, 50, 50]),
    "InkKoi": ("InkKoi swap end end end swap end", [9, 1, 44, 50]),
    "Sidestep": ("Sidestep end", [12, 7, 50, 50]),
    "PaperCrane": ("PaperCrane CraneFlight end CraneFlight", [9, 10, 50, 46]),
    "ScrollHook": ("ScrollHook InkLash", [12, 10, 50, 47]),
    "Mooncake": ("end swap end Mooncake", [11, 9, 50, 50]),
    "Downpour": ("Downpour", [12, 10, 47, 47]),
    "Firecrackers": ("Firecrackers end end end", [3, 10, 46, 50]),
    "Whetstone": ("Whetstone Penknife Penknife Penknife Penknife", [12, 10, 39, 50]),
    "Fireflies": ("Fireflies swap end end end swap end", [9, 1, 47, 50]),
    "StoneLion": ("StoneLion end end end end", [3, 10, 47, 50]),
    "SecondEdition": ("Fireflies SecondEdition end end end swap end end end", [3, 1, 45, 50]),
    "Errata": ("end end end Errata", [3, 10, 45, 50]),
    "BindingThread": ("BindingThread end end", [9, 10, 50, 50]),
    "IronBrush": ("IronBrush IronStroke end IronStroke", [9, 10, 44, 50]),
    "VermilionSeal": ("VermilionSeal BambooSlip Penknife", [12, 10, 42, 50]),
}
INK_AFTER = {
    "GrindInk": ("InkLash GrindInk", 8),
    "Sidestep": ("Sidestep", 9),
    "VermilionSeal": ("VermilionSeal BambooSlip Penknife", 7),
}
SKILLS = {
    "InkLash": (None, "InkLash", [12, 10, 48, 50]),
    "BambooSlip": (None, "BambooSlip", [12, 10, 49, 50]),
    "Pounce": (None, "swap Pounce", [12, 10, 48, 50]),
    "Fetch": (None, "swap Fetch end", [12, 8, 50, 50]),
    "SabreCut": ("Huo", "swap SabreCut", [12, 14, 48, 50]),
    "HoldTheGate": ("Huo", "swap HoldTheGate end end", [12, 9, 48, 50]),
    "CinnabarStroke": ("Shen", "swap CinnabarStroke", [12, 9, 48, 50]),
    "Decree": ("Shen", "swap Decree", [12, 9, 47, 47]),
}
GUARDIAN_MOVES = {
    "Thrust": ("FalseRoll", "end", [10, 10, 20]),
    "Sweep": ("FalseRoll", "end end", [8, 8, 20]),
    "Cleave": ("FalseRoll", "end end end", [4, 8, 20]),
    "NameTheHour": ("SilentGate", "GatePage end swap end", [9, 8, 36]),
    "Toll": ("SilentGate", "PaperUmbrella end end", [2, 10, 38]),
    "Glare": ("EmptyPost", "Copybook end Inkstone", [10, 10, 27]),
    "Dazzle": ("EmptyPost", "Copybook end end Kindling", [8, 10, 27]),
    "Shards": ("EmptyPost", "Copybook end end end Penknife", [6, 10, 25]),
    "Belch": ("BurntLetters", "end", [8, 10, 44]),
    "Cinders": ("BurntLetters", "end end", [5, 7, 44]),
    "Stamp": ("ForgedSeal", "end", [7, 10, 34, 7]),
    "Impress": ("ForgedSeal", "end end", [5, 8, 34, 7]),
    "Mend": ("ForgedSeal", "SupperBowl BambooSlip Penknife Penknife end", [7, 10, 32, 7]),
}


def test_every_card_and_skill_is_tested(yard):
    cards = {card.name for card in yard.library.all(Card) if card.ref.startswith("base:")}
    assert cards == {*HEALTH_AFTER, *INK_AFTER, "CardIndex", "Incense", *EVIDENCE}
    assert len(cards - set(EVIDENCE)) == 24
    skills = {skill.name for skill in yard.library.all(Skill) if skill.ref.startswith("base:") and skill.name}
    assert skills == {*SKILLS, *GUARDIAN_MOVES}


@pytest.mark.parametrize(("moves", "health"), HEALTH_AFTER.values(), ids=HEALTH_AFTER)
def test_a_card_changes_health_as_it_says(arena, moves, health):
    assert arena().do(moves).health == health


@pytest.mark.parametrize(("moves", "ink"), INK_AFTER.values(), ids=INK_AFTER)
def test_a_card_changes_ink_as_it_says(arena, moves, ink):
    assert arena().do(moves).bout.ink == ink


@pytest.mark.parametrize(("ally", "moves", "health"), SKILLS.values(), ids=SKILLS)
def test_a_skill_does_what_it_says(arena, ally, moves, health):
    assert arena(ally=ally).do(moves).health == health


@pytest.mark.parametrize(("duel", "moves", "health"), GUARDIAN_MOVES.values(), ids=GUARDIAN_MOVES)
def test_a_guardians_move_does_what_it_says(arena, duel, moves, health):
    assert arena(duel).do(moves).health == health


@pytest.mark.parametrize(
    "moves", ["Kindling", "Inkstone", "Penknife", "WillowSwitch", "Downpour", "InkLash", "BambooSlip", "swap Pounce"]
)
def test_a_hit_leaves_the_mark_of_the_icon_shown(arena, yard, moves):
    piece = next(each for kind in (Card, Skill) for each in yard.library.all(kind) if each.name == moves.split()[-1])
    assert arena().do(moves).bout.fighters[2].mark is piece.element is not Element.PLAIN


@pytest.mark.parametrize(("moves", "drawn"), [("CardIndex", 2), ("swap Fetch", 1)])
def test_cards_are_drawn_from_the_top_of_the_pile(arena, moves, drawn):
    duel = arena()
    expected = duel.bout.hand + duel.bout.pile[:drawn]
    assert duel.do(moves).bout.hand == expected


def test_incense_gives_ink_for_three_rounds(arena):
    duel = arena("FalseRoll").do("Incense")
    assert [duel.do("end").bout.ink for _ in range(4)] == [5, 5, 5, 4]


def test_mooncake_clears_marks(arena):
    assert arena("FalseRoll").do("end Mooncake").bout.fighters[0].mark is Element.PLAIN


def test_a_technique_goes_when_spent_or_replaced(arena):
    duel = arena().do("PaperCrane CraneFlight end CraneFlight")
    assert [skill.title for skill in duel.table.skills(0)] == ["Ink Lash", "Bamboo Slip"]
    duel.do("PaperCrane IronBrush")
    assert [skill.title for skill in duel.table.skills(0)] == ["Ink Lash", "Bamboo Slip", "Iron Stroke"]


def test_the_decree_can_be_used_once_a_duel(arena):
    assert arena(ally="Shen").do("swap Decree end").refusal(UseSkill("base:Decree")) == "No uses left"


def test_a_card_that_would_do_nothing_is_refused(arena):
    duel = arena()
    duel.bout.hand.append("base:SecondEdition")
    assert duel.refusal(PlayCard("base:SecondEdition")) == "This card would do nothing now"


@pytest.mark.parametrize(
    ("duel", "evidence"),
    list(zip(["FalseRoll", "SilentGate", "EmptyPost", "BurntLetters", "ForgedSeal"], EVIDENCE, strict=True)),
)
def test_only_the_right_evidence_breaks_a_shield_and_for_good(arena, duel, evidence):
    duel = arena(duel, held=EVIDENCE)
    dealt = [name for name in EVIDENCE if duel.card(name) in duel.bout.hand]
    assert len(dealt) == 3 and evidence in dealt
    guardian = duel.bout.fighters[2]
    duel.do(next(name for name in dealt if name != evidence))
    assert guardian.shield == 8
    duel.do(f"{evidence} end")
    assert (guardian.shield, guardian.record_stands) == (0, False)


def test_the_mirror_throws_back_weak_hits_but_not_a_summons(arena):
    assert arena("EmptyPost").do("Copybook InkLash").health == [9, 10, 28]
    assert arena("EmptyPost").do("Copybook InkKoi end").health == [10, 10, 28]


def test_quenching_the_furnace_puts_out_its_heat(arena):
    assert arena("BurntLetters").do("InkLash end").health[0] == 10


def test_the_clerk_slips_behind_again(arena):
    duel = arena("ForgedSeal").do("ScrollHook")
    assert [duel.table.front(1), duel.do("end").table.front(1)] == [3, 2]
