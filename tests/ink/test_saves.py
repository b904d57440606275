"""A state is exported from one version of a story and loaded into another."""

import json
import re
from random import Random

import pytest

from game.ink import Story
from game.problems import ContentError
from tests.bench.harness import Unavailable
from tests.counts import count
from tests.ink.playing import Picker, compiled, intercept, offered, play, playthrough, read_on, start


def saved_after(source, last, *picks):
    """Takes the picks, and then reads up to the line `last`, or to the choices if that is None."""
    story = start(source)
    for pick in picks:
        read_on(story)
        story.choose(pick if isinstance(pick, int) else offered(story).index(pick))
    while (line := story.next_line()) and line.text != last:
        pass
    return json.loads(json.dumps(story.export()))


def loaded(source, data):
    story = start(source)
    return story, story.load(data)


def test_play_resumes_after_the_same_line_when_others_are_added_removed_and_reordered():
    data = saved_after("-> k\n== k\nA\nB\nC\nD\n-> END", "C")
    story, notes = loaded("-> k\n== new\nC\n-> END\n== k\nB\nZ\nY\nC # tag\nE\nD\n-> END", data)
    assert (read_on(story), notes) == (["E", "D"], [])


def test_a_line_that_two_branches_share_resumes_in_its_own():
    left, right = "* Left\n  Fine.\n  West.\n", "* Right\n  Fine.\n  East.\n"
    story, notes = loaded("* Up\n  Fine.\n  Sky.\n" + right + left, saved_after(left + right, "Fine.", "Left"))
    assert (read_on(story), notes) == (["West."], [])


def test_a_deleted_branch_is_not_mistaken_for_its_twin():
    one, two = "* [Wait]\n  Fine.\n  One.\n", "* [Wait]\n  Fine.\n  Two.\n"
    data = saved_after(f"-> k\n== k\nTop.\n{one}{two}- -> END", "Fine.", 0)
    story, notes = loaded(f"-> k\n== k\nTop.\n{two}{one}- -> END", data)
    assert (read_on(story), notes) == (["One."], [])
    story, notes = loaded(f"-> k\n== k\nTop.\n{two}- -> END", data)
    assert (read_on(story), notes) == (
        ["Top."],
        ["the saved place in `k` is gone, so play resumes at the start of `k`"],
    )


@pytest.mark.parametrize(
    ("edited", "lines", "start_of"),
    [
        ("Top\n== k\nK\n-> END\n= s\nS\n-> END", ["S"], "`k.s`"),
        ("Top\n== k\nK\n-> END", ["K"], "`k`"),
        ("Top", ["Top"], "the story"),
    ],
)
def test_a_place_that_is_gone_resumes_at_the_nearest_start_and_says_so(edited, lines, start_of):
    story, [note] = loaded(edited, saved_after("-> k.s\n== k\n= s\nS\nHere\nMore\n-> END", "Here"))
    assert read_on(story) == lines
    assert note.endswith(f"resumes at the start of {start_of}")


def test_a_line_under_a_reworded_choice_is_found_and_noted():
    story, [note] = loaded("* [Go on]\n  A\n  B", saved_after("* [Go]\n  A\n  B", "A", "Go"))
    assert read_on(story) == ["B"]
    assert "moved" in note


def test_waiting_choices_follow_the_edited_story():
    data = saved_after("Ask.\n* [a] A\n* [b] B\n* [c] C", None)
    story, notes = loaded("Ask.\n* [c] C2\n* {false} [hidden]\n* [new {1 + 1}] N\n* [a] A2", data)
    assert (offered(story), notes) == (["c", "new 2", "a"], ["the choice `b` in the story is gone"])
    assert play(story, "a") == ["A2"]


def test_when_every_waiting_choice_is_gone_the_knot_starts_over():
    story, notes = loaded("-> k\n== k\nAsk.\n* x -> END", saved_after("-> k\n== k\nAsk.\n* a -> END", None))
    assert (read_on(story), offered(story), len(notes)) == (["Ask."], ["x"], 2)


def test_used_choices_and_alternatives_keep_their_counts():
    data = saved_after("- (t) {1|2|3}\nT\n* [a] -> t\n* [b] -> t\n* [c] -> t", "T", "a")
    story, _ = loaded("- (t) {x|y} {1|2|3}\nT\n* [new] -> t\n* [c] -> t\n* [a] -> t", data)
    assert (play(story, "c"), offered(story)) == (["x 3", "T"], ["new"])


def test_a_label_keeps_a_reworded_choice_used():
    story, _ = loaded("- (t) T\n* (a) [Other] -> t\n* [b]", saved_after("- (t) T\n* (a) [a] -> t\n* [b]", "T", "a"))
    assert (read_on(story), offered(story)) == ([], ["b"])


def test_tunnels_and_functions_return_to_their_callers():
    source = "{}-> t(4) ->\nBack.\n== t(n)\n{}Got {{n + f()}}.\n->->\n== function f\n{}A\nB\n~ return 1"
    story, notes = loaded(source.format("X\n", "Y\n", "Z\n"), saved_after(source.format("", "", ""), "Got A"))
    assert (read_on(story), notes) == (["B5.", "Back."], [])


def test_a_temporary_that_the_save_never_set_is_noted():
    _, [note] = loaded("~ temp brave = 1\nA\n{brave: B|C}", saved_after("A\nB", "A"))
    assert "`brave`" in note


def test_what_the_story_no_longer_has_is_kept_for_when_it_returns():
    full = "VAR n = 0\nVAR m = 0.5\nLIST l = (x), y\n~ n = 3\n~ l += y\n-> k\n== k\nA\n{n} {m} {l} {k}\n-> END"
    without, _ = loaded("VAR other = 1", saved_after(full, "A"))
    story, _ = loaded(full, without.export())
    assert (story.variable("n"), str(story.variable("l")), story.visits("k")) == (3, "x, y", 1)


def test_a_first_release_save_still_loads():
    data = {
        "version": 1,
        "variables": {"n": {"kind": "decimal", "text": "2.0"}, "l": {"kind": "list", "items": ["l.y"]}},
        "visits": {"k": [3, 0]},
        "flows": {"": {"running": {"at": {"anchor": "k||45eb442c|00000000||,1,1", "step": "line"}}}},
    }
    story, notes = loaded("VAR n = 0\nLIST l = x, y\n== k\nA\n{n / 4} {l} {k}\n-> END", data)
    assert (read_on(story), notes) == (["0.5 y 3"], [])


@pytest.mark.parametrize(
    "data", [[], {}, {"version": 99}, {"version": 1, "visits": {"k": "x"}}, {"version": 1, "turn": -1}]
)
def test_damaged_data_is_refused_and_changes_nothing(data):
    story = start("A\nB")
    story.next_line()
    with pytest.raises(ContentError, match="saved state"):
        story.load(data)
    assert read_on(story) == ["B"]


def with_new_lines(source, random):
    """Adds a line above some lines of plain text."""
    return re.sub(r'(?m)^(?=[ \t]*"[A-Z][^{}\n]*$)', lambda _: "NEW\n" * (random.random() < 0.3), source)


def test_the_intercept_resumes_anywhere_after_lines_are_added_all_over_it():
    try:
        source = intercept()
    except Unavailable as reason:
        pytest.skip(str(reason))
    old, new = compiled(source), compiled(with_new_lines(source, Random(1)))
    for seed in range(count(quick=3, full=40)):
        if playthrough(old, seed, 1000)[-1] == ["error"]:
            continue  # The story's own dead end.
        story, pick = Story(old), Picker(seed)
        while story.next_line() or story.choices:
            snapshot, moved = story.snapshot(), Story(new)
            assert moved.load(story.export()) == []
            # A new line takes up glue, so the words are compared and not the lines.
            words = [" ".join(read_on(each)).replace("NEW", "").replace(" ", "") for each in (story, moved)]
            assert (words[0], offered(story)) == (words[1], offered(moved))
            story.restore(snapshot)
            if story.choices:
                story.choose(pick(len(story.choices)))


def test_a_side_flow_whose_knot_is_gone_ends_rather_than_starting_the_story_again():
    story = start("Top.\n== aside\nOne.\nTwo.\n-> DONE")
    story.switch_flow("side")
    story.jump("aside")
    story.next_line()
    story, notes = loaded("Top.", story.export())
    assert (story.next_line(), notes) == (None, ["the knot `aside` is gone"])
