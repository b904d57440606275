import pytest

from game.ink import Story
from game.ink.search import search
from game.problems import ContentError
from tests.ink.playing import compiled, read_on

PLENTY = 60


def searched(source):
    return search(compiled(source), PLENTY)


def replay(findings, route):
    story = Story(findings.program, route.seed)
    for step in route.choices():
        read_on(story)
        story.choose(step.number - 1)
    return read_on(story)


def test_a_story_that_loops_is_searched_to_the_end():
    findings = searched("-> hub\n== hub\n{&Day|Night}.\n+ [Wait] -> hub\n* (key) [Key] -> hub\n+ {key} Out. -> END")
    assert findings.complete
    assert (findings.reached, findings.problems) == (set(findings.program.lines), {})
    assert [[step.text for step in route.choices()] for route in findings.endings.values()] == [["Key", "Out."]]


@pytest.mark.parametrize(
    "source",
    [
        "VAR n = 0\n-> k\n== k\n{n == -2: -> trap}\n+ [Down]\n~ n = MAX(n - 1, -3)\n-> k",
        "-> k\n== k\n- (t) {t == 7: -> trap}\n+ [Again] -> t",
        "-> k\n== k\n{TURNS() == 5: -> trap}\n+ [Again] -> k",
        "-> k\n== k\n{||| -> trap}\n+ [Again] -> k",
        "* [Roll]\n{RANDOM(1, 20) == 13: -> trap}",
        "* [Deal]\n{~a|b|c|d|e| -> trap}",
    ],
)
def test_a_dead_end_is_found_with_choices_that_lead_there(source):
    findings = searched(f"{source}\n== trap\nStuck.")
    [(problem, route)] = findings.problems.items()
    assert problem.place.line == source.count("\n") + 3
    with pytest.raises(ContentError, match="dead end"):
        replay(findings, route)


def test_running_out_of_choices_at_the_top_of_a_story_is_a_dead_end():
    [problem] = searched("- (top)\n* [a] -> top").problems
    assert (problem.place.line, "dead end" in problem.what) == (2, True)


def test_an_endless_search_stops_when_time_is_up():
    assert not search(compiled("VAR n = 0\n- (top)\n~ n++\n+ [More] -> top"), 0.05).complete
