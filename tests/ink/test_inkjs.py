"""The same stories, with the same choices, in inkjs and here."""

from contextlib import ExitStack

import pytest

from tests.bench.harness import Unavailable, node_peer
from tests.counts import count
from tests.ink.generator import generate
from tests.ink.playing import compiled, intercept, playthrough, reloaded


@pytest.fixture(scope="module")
def inkjs():
    with ExitStack() as stack:
        try:
            ask = stack.enter_context(node_peer("ink.js"))
        except Unavailable as reason:
            pytest.skip(str(reason))

        def transcripts(source, seeds, turns):
            assert ask({"do": "load", "source": source})["errors"] == []
            return ask({"do": "transcripts", "seeds": list(seeds), "turns": turns})

        yield transcripts


@pytest.fixture(scope="module")
def the_intercept():
    try:
        return intercept()
    except Unavailable as reason:
        pytest.skip(str(reason))


def test_the_intercept_matches_line_for_line(inkjs, the_intercept):
    program, seeds = compiled(the_intercept), range(count(quick=50, full=500))
    for seed, expected in zip(seeds, inkjs(the_intercept, seeds, 1000), strict=True):
        assert playthrough(program, seed, 1000) == expected


@pytest.mark.parametrize("number", range(count(quick=10, full=120)))
def test_generated_stories_match(inkjs, number):
    source, seeds = generate(number), range(1, 5)
    program = compiled(source)
    assert [playthrough(program, seed, 30) for seed in seeds] == inkjs(source, seeds, 30)


def test_exporting_and_loading_at_every_line_changes_nothing_in_the_intercept(the_intercept):
    program = compiled(the_intercept)
    for seed in range(count(quick=3, full=50)):
        assert playthrough(program, seed, 1000, between=reloaded) == playthrough(program, seed, 1000)


@pytest.mark.parametrize("number", range(count(quick=10, full=60)))
def test_exporting_and_loading_at_every_line_changes_nothing_in_generated_stories(number):
    program = compiled(generate(number))
    assert playthrough(program, 1, 30, between=reloaded) == playthrough(program, 1, 30)
