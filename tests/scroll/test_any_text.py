"""Any text gives definitions or located errors, and whatever loads runs or stops with a located error."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from game.problems import ContentError
from game.scroll import Evaluator
from tests.counts import count
from tests.scroll.kinds import Garden, Weather, read

SAMPLE = '''
define seed { id 1; height 3; season lateSummer; } as Plum;
define garden {
  title "East"; width 9; hedgeHeight width / 2; keeper a.b; rows 1, 2; opens $.var(x) > 1;
  plan """
    ##
  """;
  seeds Plum; seeds Moss { height 1; } favourite Front;
  bed 1, 2 { shaded; inner (0, 0); } as Front;
  path { points (0, 0), (1, -2); }
  on spring if $.season == spring or not false {
    let n = min(1, 2);
    for p in $.plants.where(it.height > n).order(-it.height) { n = n * 2; :prune(p); }
    if n >= 2 { :sow(Plum, n); } else { :sayAloud("No"); }
    :note($.plants.first.name);
  }
} as G;
'''
TOKENS = re.findall(r'""".*?"""|"[^"]*"|\w+|[=<>]=|\S', SAMPLE, re.DOTALL)
ODD = [
    "1e999",
    "9" * 5000,
    "0.5",
    '""',
    '""""""',
    '"',
    "/*",
    "\n",
    "a:b",
    "ON",
    "true",
    "²",
    "\0",
    "$.plants",
    "(1, 2)",
]
WORDS = st.sampled_from(sorted(set(TOKENS)) + ODD)
seeded = settings(max_examples=count(quick=200, full=2000), derandomize=True, deadline=None, database=None)


def load_and_run(text):
    try:
        for garden in read(text).all(Garden):
            for handler in garden.handlers:
                Evaluator().run(handler, Weather(), id)
            if garden.opens:
                garden.opens.value(Weather())
    except ContentError as error:
        assert error.problems
        for problem in error.problems:
            assert 1 <= problem.place.line <= text.count("\n") + 1
            assert problem.place.column >= 1
            assert problem.what and problem.fix


def test_the_sample_is_sound():
    assert read(" ".join(TOKENS)).all(Garden)


@seeded
@given(st.text(), st.sampled_from(["", "define garden {", "define garden { on spring {"]))
def test_any_characters(text, opening):
    load_and_run(opening + text)


@seeded
@given(st.lists(WORDS, max_size=30))
def test_any_run_of_tokens(words):
    load_and_run("define garden { " + " ".join(words))


@seeded
@given(st.lists(st.tuples(st.integers(0, len(TOKENS)), st.integers(0, 2), st.lists(WORDS, max_size=2)), max_size=3))
def test_any_slip_in_a_sound_file(slips):
    tokens = list(TOKENS)
    for at, removed, added in slips:
        tokens[at : at + removed] = added
    load_and_run(" ".join(tokens))
