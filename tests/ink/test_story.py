import pytest

from game.ink import DEFAULT_FLOW
from game.problems import ContentError
from tests.ink.playing import offered, play, read_on, start

KNOTS = """
    VAR n = 0
    == a
    -> tunnel ->
    A after {n}.
    -> END
    == tunnel
    In.
    * [Out] ->->
    == b
    ~ n++
    B saw {a}.
    -> END
"""


def test_variables_are_as_of_the_line_just_given():
    story = start("VAR n = 0\nOne.\n~ n = 1\n-> t ->\nTwo.\n~ n = 2\n* Go\n== t\n->->")
    assert [(line.text, story.variable("n")) for line in iter(story.next_line, None)] == [("One.", 0), ("Two.", 1)]
    assert story.variable("n") == 2


def test_a_variable_set_between_lines_steers_the_next():
    story = start("VAR n = 0\nOne.\n{n: Set.|Unset.}\n* {n} Go")
    story.next_line()
    story.set_variable("n", 1)
    assert (read_on(story), offered(story)) == (["Set."], ["Go"])


def test_an_external_is_called_once_at_its_own_line():
    calls = []
    story = start(
        "EXTERNAL ring(n)\nOne.\n-> t ->\n~ ring(1)\nTwo {ring(2)}.\n== t\n->->",
        externals={"ring": lambda place, n: calls.append(n) or n * 1.5},
    )
    assert (story.next_line().text, calls) == ("One.", [])
    assert (story.next_line().text, calls) == ("Two 3.", [1, 2])
    assert (story.next_line(), calls) == (None, [1, 2])


@pytest.mark.parametrize(
    ("paused", "text"),
    [
        ("# ward", ""),
        ("Draw. # ward", "Draw."),
        ("Draw <> # ward", "Draw"),
        ("{true: # ward}", ""),
        ("# ward -> on", ""),
    ],
)
def test_a_pausing_tag_stops_the_story_until_the_game_has_answered(paused, text):
    source = f'VAR result = ""\nFirst.\n{paused}\n- (on) <>{{result == "won": Won.|Lost.}}\n* {{result == "won"}} Go'
    story = start(source, pause_on=lambda tag: tag == "ward")
    assert story.next_line().text == "First."
    line = story.next_line()
    assert (line.text, [tag.text for tag in line.tags]) == (text, ["ward"])
    story.set_variable("result", "won")
    assert (read_on(story), offered(story)) == (["Won."], ["Go"])


def test_flows_keep_their_own_place_and_share_the_rest():
    story = start(KNOTS)
    story.jump("a")
    assert read_on(story) == ["In."]
    story.switch_flow("side")
    story.jump("b")
    assert (read_on(story), offered(story)) == (["B saw 1."], [])
    story.drop_flow("side")
    assert story.flow == DEFAULT_FLOW
    assert play(story, "Out") == ["A after 1."]
    assert (story.visits("a"), story.visits("b"), list(story.export()["flows"])) == (1, 1, [DEFAULT_FLOW])


def test_a_snapshot_can_be_restored_again_and_again():
    story = start("VAR n = 0\n* [a]\n* [b]\n- \n~ n++\n{n} {&x|y}")
    read_on(story)
    snapshot = story.snapshot()
    for pick in "aba":
        story.restore(snapshot)
        assert play(story, pick) == ["1 x"]


def test_an_error_comes_after_the_line_before_it_and_leaves_the_story_usable():
    story = start("VAR n = 0\nFine.\n{1 / n}\n== again\nBack.\n-> END")
    assert story.next_line().text == "Fine."
    with pytest.raises(ContentError, match=r"story\.ink:3:1: division by zero"):
        story.next_line()
    assert story.next_line() is None
    story.jump("again")
    assert read_on(story) == ["Back."]


def test_unknown_names_get_a_suggestion():
    story = start(KNOTS)
    with pytest.raises(ContentError, match="did you mean `tunnel`"):
        story.jump("tunel")
    with pytest.raises(ContentError, match="no variable `m`"):
        story.set_variable("m", 1)
    with pytest.raises(IndexError):
        story.choose(0)


RUN_TIME_ERRORS = {
    "dead end": ("-> k\n== k\nText.", 3, "dead end"),
    "tunnel without a return": ("-> k ->\n== k\nText.", 3, "`->->`"),
    "return without a tunnel": ("Text.\n->->", 2, "no tunnel"),
    "divert to a number": ("VAR to = 1\n-> to", 2, "not a divert target"),
    "mixed types": ('\\ \n{"a" * 2}', 2, "cannot take a string and a whole number"),
    "nothing returned": ("{f() + 1}\n== function f\n~ return", 1, "without `~ return`"),
    "external without a fallback": ("EXTERNAL f()\n~ f()", 2, "nothing provides EXTERNAL `f`"),
    "endless divert": ("Text.\n-> k\n== k\n- (a) -> a", 4, "runs on"),
    "endless output": ("Text.\n- (a) More <> -> a", 2, "runs on"),
    "endless lines, each looked past": ("- (a) More. {false: <>}{true: {f()}}\n-> a\n== function f", None, "runs on"),
    "runaway recursion": ("{f()}\n== function f\n~ return f()", 3, "nested more than"),
    "runaway threads": ("-> k\n== k\n<- k", 3, "nested more than"),
    "doubling string": ('VAR s = "x"\n- (a)\n~ s += s\n-> a', 3, "string has grown"),
}


@pytest.mark.parametrize("name", RUN_TIME_ERRORS)
def test_run_time_errors_name_their_line(name):
    source, line, what = RUN_TIME_ERRORS[name]
    with pytest.raises(ContentError) as caught:
        play(source)
    [problem] = caught.value.problems
    assert what in problem.what + problem.fix
    assert problem.place.file == "story.ink"
    assert problem.place.line == line if line else problem.place.line > 0


def test_a_long_honest_loop_is_not_taken_for_an_endless_one():
    assert play("VAR n = 0\n- (a)\n~ n++\n{n < 100000: -> a}\n{n}") == ["100000"]


def test_text_that_looks_like_python_stays_text():
    assert play('VAR __class__ = "\'); exit() \\# \\{0.__class__\\}"\n{__class__}') == ["'); exit() # {0.__class__}"]
