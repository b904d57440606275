"""The whole story, read many times over by the game's own rules."""

import pytest

from game.ink.runtime.wording import FIELD
from game.rules.story.schema import Ending, Evidence
from tests.campaign.reader import Reader
from tests.counts import count

MOST_READINGS = 1500


def worded_lines(content):
    return {id: line for id, line in content.program.lines.items() if FIELD.sub("", line.template).strip()}


@pytest.fixture(scope="module")
def readings(content):
    """What seeded readers came across. They go on until no line is left; each fails at a dead end."""
    unread, endings, problems, evidence = worded_lines(content), set(), set(), set()
    for seed in range(MOST_READINGS):
        reader = Reader(content, seed)
        endings.add(reader.play())
        problems |= reader.problems
        evidence.update(reader.game.state.story.evidence)
        unread = {id: line for id, line in unread.items() if not reader.has_read(id, line.template)}
        if not unread and seed >= count(quick=50, full=500):
            break
    return unread, endings, problems, evidence


def test_every_line_is_reached(readings):
    unread, *_ = readings
    assert [f"{line.place}: {line.template}" for line in unread.values()] == []


def test_every_reading_comes_to_an_ending_and_all_four_are_found(readings, content):
    _, endings, *_ = readings
    assert endings == {"MissingStroke", "LetterOfTheLaw", "NeaterHand", "RoadSouth"}
    assert endings == {ending.name for ending in content.library.all(Ending)}


def test_every_tag_names_something_that_is_there(readings):
    _, _, problems, _ = readings
    assert sorted(problems) == []


def test_every_piece_of_evidence_can_be_found(readings, content):
    *_, evidence = readings
    assert evidence == {piece.ref for piece in content.library.all(Evidence)}
    assert len(evidence) >= 12


def test_the_least_that_a_player_can_hold_gets_through_every_hearing(content):
    """Evidence is never lost and testimony never changes, so what holds for the least holds for any order of play."""
    reader = Reader(content, 0, thorough=0, hurried=1, clumsy=0, astute=1)
    reader.play()
    assert reader.story.variables.get("forger_named")
    assert len(reader.game.state.story.evidence) == 10


def test_the_story_is_about_twelve_thousand_words(content):
    assert 11_000 < sum(len(line.template.split()) for line in worded_lines(content).values()) < 13_000
