import pytest

from game.rules.base import Mistake
from game.rules.story.commands import Present, Press, RollBack, StepTestimony

SCROLL = 'define hearing { title "Trial"; credibility credibility; allowance 2; restart tale.again; } as Trial;'
TRIAL = """Speak. # hearing:Trial # evidence:WatchRoll # evidence:WaxCrumbs
-> testimony
= again
Once more.
-> testimony
= testimony
+ [I was asleep. #statement:luo] Soundly.
+ [She was at her desk. #statement:luo] I saw her.
+ [#present:WatchRoll] Objection. -> DONE
+ [#wrong] Irrelevant.
+ [Rest] -> DONE
- -> testimony"""


@pytest.fixture
def trial(story):
    return story(TRIAL, SCROLL)


def heard(reader):
    return reader.words(reader.rules.hearing.statement.words)


def test_testimony_is_stepped_through_in_a_ring_and_is_not_among_the_choices(trial):
    assert (heard(trial), trial.choices) == ("I was asleep.", ["Rest"])
    trial.send(StepTestimony(-1))
    assert heard(trial) == "She was at her desk."


def test_pressing_is_free_and_comes_back_to_the_same_statement(trial):
    trial.send(StepTestimony(1))
    trial.send(Press())
    assert (trial.text, heard(trial), trial.rules.hearing.credibility) == ("I saw her.", "She was at her desk.", 2)


def test_the_right_piece_against_the_right_statement_breaks_it_for_good(trial):
    trial.send(StepTestimony(1))
    trial.send(Present("base:WatchRoll"))
    assert (trial.backlog[-2:], trial.rules.hearing.credibility) == (["Presented: True watch roll", "Objection."], 2)
    assert trial.send(RollBack()) == "You cannot go back any further."


def test_a_wrong_piece_costs_credibility_and_running_out_restarts_the_hearing(trial):
    trial.send(Present("base:WatchRoll"))
    assert (trial.text, trial.rules.hearing.credibility) == ("Irrelevant.", 1)
    assert trial.send(RollBack()) == "You cannot go back any further."
    trial.send(StepTestimony(1))
    trial.send(Present("base:WaxCrumbs"))
    assert (trial.text, heard(trial), trial.rules.hearing.credibility) == ("Once more.", "I was asleep.", 2)


def test_evidence_that_is_not_held_cannot_be_presented(trial):
    assert (trial.send(Present("base:GateTally")), trial.rules.hearing.credibility) == (
        "You do not hold that evidence.",
        2,
    )


def test_a_mistyped_restart_is_reported_and_the_hearing_goes_on(story):
    trial = story(TRIAL, SCROLL.replace("tale.again", "tale.agian"))
    trial.send(Present("base:WatchRoll"))
    trial.send(Present("base:WatchRoll"))
    assert [mistake.problem.what for mistake in trial.heard(Mistake)] == ["there is no knot `tale.agian`"]
    assert heard(trial) == "I was asleep."
