import tracemalloc

import pytest

from game.ink.search import search
from game.problems import ContentError
from tests.ink.playing import read_on, start


def labels(count):
    return "".join(f"- (at{number}) Line {number}.\n" for number in range(count))


def test_snapshots_restore_every_count_however_many_came_after():
    story = start("-> tale\n== tale\n" + labels(150) + "-> END")
    moments = [story.snapshot() for _ in iter(story.next_line, None)]
    for line in (149, 3, 90, 33, 34):
        story.restore(moments[line])
        assert [story.visits(f"tale.at{number}") for number in range(150)] == [1] * (line + 1) + [0] * (149 - line)


def test_snapshots_do_not_each_hold_the_whole_past():
    story = start("-> tale\n== tale\n" + labels(1000) + "-> END")
    read_on(story)
    tracemalloc.start()
    moments = [story.snapshot() for _ in range(100)]
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert size / len(moments) < 3000  # a copy of a thousand counts takes over 30,000 bytes


def test_search_knows_a_state_again_after_a_long_way_round():
    story = start("-> hub\n== hub\n+ [Short] -> hub\n+ [Long]\n" + labels(50) + "{at7: Seen.}\n-> hub")
    findings = search(story.program, seconds=5)
    assert findings.complete
    assert findings.branches == 4  # two choices, before and after `at7` is seen


def test_every_mistake_is_reported_but_only_the_first_get_suggestions():
    with pytest.raises(ContentError) as raised:
        start("".join(f"== knot{number}\n-> knut{number}\n" for number in range(80)))
    fixes = [problem.fix for problem in raised.value.problems]
    assert (len(fixes), sum(fix.startswith("did you mean") for fix in fixes)) == (80, 50)
