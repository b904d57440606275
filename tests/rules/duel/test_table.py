from itertools import product
from pathlib import Path

import pytest

from game import scroll
from game.packs import Packs
from game.problems import ContentError
from game.rules.base import Mistake
from game.rules.content import DIALECTS, Content
from game.rules.duel.auras import Element, Summon
from game.rules.duel.beats import Beat, BeatKind
from game.rules.duel.kinds import Character, Technique
from game.rules.duel.moves import EndRound, PlayCard, SwapFighter, UseSkill
from game.rules.duel.state import Outcome
from tests.rules.duel.arena import Arena

STRIKES = {"wood": "WillowSwitch", "fire": "Kindling", "earth": "Inkstone", "metal": "Penknife", "water": "InkLash"}
OVERCOMES = {"wood": "earth", "earth": "water", "water": "fire", "fire": "metal", "metal": "wood"}


def beats(duel, what):
    return [event for event in duel.events if isinstance(event, Beat) and event.what is what]


@pytest.mark.parametrize(("mark", "element"), list(product(STRIKES, STRIKES)))
def test_elements_react_only_along_the_overcoming_cycle(arena, mark, element):
    duel = arena().do(f"{STRIKES[mark]} end {STRIKES[element]}")
    reacts = OVERCOMES[element] == mark
    assert len(beats(duel, BeatKind.REACTED)) == reacts
    assert duel.bout.fighters[2].mark is (Element.PLAIN if reacts else Element(element))


@pytest.mark.parametrize(
    ("moves", "health"),
    [
        pytest.param("end Inkstone WillowSwitch", [11, 10, 45, 50], id="uproot"),
        pytest.param("InkLash Inkstone end", [11, 10, 45, 50], id="dam"),
        pytest.param("Kindling InkLash", [12, 10, 44, 49], id="quench"),
        pytest.param("Penknife Kindling Kindling Kindling", [12, 10, 39, 50], id="melt"),
        pytest.param("WillowSwitch Penknife", [12, 10, 43, 50], id="fell"),
    ],
)
def test_a_reaction_does_what_it_says(arena, moves, health):
    assert arena().do(moves).health == health


def test_the_acting_side_hears_first_fighters_before_side_and_oldest_first(arena):
    heard = [(beat.who, beat.amount) for beat in beats(arena().do("Listeners"), BeatKind.SHIELDED)]
    assert heard == [(0, 1), (1, 1), (0, 2), (0, 3), (2, 1)]


def test_a_standing_record_restores_its_shield_each_round(arena):
    duel = arena("FalseRoll").do("Kindling InkLash")
    assert (duel.bout.fighters[2].shield, duel.health[2]) == (2, 20)
    assert duel.do("end").bout.fighters[2].shield == 8


def test_stacks_stop_at_their_limit_and_a_spent_shield_goes(arena):
    duel = arena().do("Armour Armour Armour end end")
    assert (duel.health[0], duel.bout.fighters[0].auras) == (10, [])


def test_a_cascade_cannot_outrun_a_usage(arena):
    assert arena().do("Thorns").health[2] == 47


def test_an_endless_cascade_is_reported_and_the_duel_goes_on(arena):
    duel = arena().do("Endless end")
    mistakes = [str(event.problem) for event in duel.events if isinstance(event, Mistake)]
    assert "yard.scroll:16:" in mistakes[0] and "keep setting each other off" in mistakes[0]
    assert duel.bout.round == 2


def test_a_fallen_fighter_hears_its_defeat_and_the_other_steps_forward(arena):
    duel = arena("Trap").do("BambooSlip")
    assert (duel.health, duel.table.front(1), duel.bout.outcome) == ([7, 10, 0, 50], 3, None)


def test_a_duel_is_lost_when_its_rounds_run_out(arena):
    duel = arena("Brief")
    assert [duel.do("end").bout.outcome for _ in range(2)] == [None, Outcome.LOST]
    assert duel.refusal(EndRound()) == "The duel is over"


def test_a_move_that_cannot_be_made_says_why_and_changes_nothing(arena):
    duel = arena("FalseRoll").do("InkLash")
    assert duel.refusal(UseSkill("base:InkLash")) == "Already used this round"
    assert duel.refusal(UseSkill("base:Pounce")) == "Only the fighter in front can use a skill"
    assert duel.refusal(PlayCard("base:Downpour")) == "That card is not in your hand"
    duel.do("Kindling Penknife")
    assert duel.refusal(SwapFighter()) == duel.refusal(PlayCard("base:Inkstone")) == "Not enough ink"
    assert arena().do("end end end end").refusal(SwapFighter()) == "Nobody stands behind you"


def test_the_hand_stops_at_six_and_discards_come_back(arena):
    duel = arena("FalseRoll").do("ScorchedLedger end end")
    assert len(duel.bout.hand) == 6
    duel.bout.discards, duel.bout.pile, duel.bout.hand = duel.bout.pile + duel.bout.hand, [], []
    assert (len(duel.do("end").bout.hand), len(duel.bout.pile)) == (2, 8)


def test_the_manuals_card_works_as_a_mod(mod):
    manual = (Path(__file__).parents[3] / "docs/reference.md").read_text(encoding="utf-8")
    example = manual.partition("## Duels")[2].split("```")[1].replace("\n", "\r\n").encode("utf-8-sig")
    duel = Arena(Content(Packs.load([mod({"levels/蜂.SCROLL": example})])), "ForgedSeal")
    assert duel.do("WaspJar end end end").health[3] == 5


def test_definitions_need_only_what_the_rules_need():
    text = """
    define character { id 1201; health 12; skills InkLash { cost 2; on use { :damage(water, 2); } } } as Archivist;
    define card { technique { target $.my.character; skill { usage 2; on enter { :heal(1); } } } } as PaperCrane;
    define summon { hint water, 1; usage 2; on endPhase { :damage(water, 1); } } as InkKoi;
    """
    library = scroll.load([scroll.Source("mod", "a.scroll", text)], DIALECTS)
    assert library[library.find(Character, "Archivist").skills[0]].cost == 2
    assert library[library.all(Technique)[0].skill].label == "PaperCrane"
    assert library.find(Summon, "InkKoi").hint == (Element.WATER, 1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("define summon { duration 2; }", "a summon has no `duration`"),
        ("define card { starter; price 1; }", "`price` cannot go with `starter`"),
        ("define card { on endPhase {} }", "a card never hears `endPhase`; allowed here: `use`"),
        ("define status { on use {} }", "a status never hears `use`"),
        ("define card { on use { :summon(S); } } define status as S;", "no summon is named `S`, only a status"),
        ("define card { on use { :evidence(S); } }", "there is no action `evidence` here"),
        ("define duel { guardians G, G, G; } define guardian { health 1; } as G;", "at most two guardians"),
    ],
)
def test_a_modders_mistake_is_named(text, expected):
    with pytest.raises(ContentError, match=expected):
        scroll.load([scroll.Source("mod", "a.scroll", text)], DIALECTS)


def test_a_technique_goes_to_its_target_and_its_skill_hears_it_enter(arena):
    duel = arena().do("end swap Gift")
    assert (duel.health[:2], len(duel.table.skills(0)), len(duel.table.skills(1))) == ([10, 10], 3, 2)


def test_queries_count_by_kind_and_tag_and_a_status_can_end_itself(arena):
    duel = arena().do("Armour Census")
    assert duel.health[2] == 50 - (1 + 1 + 1 + 7)
    assert [aura.ref for aura in duel.do("InkLash").bout.fighters[0].auras] == ["yard:Mail"]
