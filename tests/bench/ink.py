"""The Ink runtime and compiler against warm inkjs, on The Intercept."""

import re
from contextlib import contextmanager

from game.ink import Story
from game.problems import ContentError
from tests.bench.harness import Result, cpu_ms, interleave, node_peer
from tests.ink.playing import Picker, compiled, intercept

PLAYTHROUGHS = 100
STEPS = 2000
WARM_UP_ROUNDS = 3


def run_on(story):
    """The characters read on the way to the next choices."""
    characters = 0
    try:
        while line := story.next_line():
            characters += len(line.text)
    except ContentError:
        pass  # The Intercept has a dead end, which ends that playthrough on both sides.
    return characters


def play(program):
    characters = 0
    for seed in range(PLAYTHROUGHS):
        story, pick = Story(program, seed), Picker(seed)
        characters += run_on(story)
        while choices := story.choices:
            characters += sum(len(choice.text) for choice in choices)
            story.choose(pick(len(choices)))
            characters += run_on(story)
    return characters


def explore(program):
    story, pick, waiting, characters = Story(program, 1), Picker(1), [], 0
    for step in range(STEPS + 1):
        if step:
            snapshot, index = waiting.pop(-1 - pick(min(len(waiting), 8)))
            story.restore(snapshot)
            story.choose(index)
        characters += run_on(story)
        snapshot = story.snapshot()
        waiting += [(snapshot, index) for index in range(len(story.choices))]
    return characters


@contextmanager
def warm_peer(request):
    with node_peer("ink.js") as ask:
        ask({"do": "load", "source": intercept()})
        for _ in range(WARM_UP_ROUNDS):
            answer = ask(request)
        yield answer, lambda: ask(request)["ms"]


def race(work, request, each, unit):
    program = compiled(intercept())
    with warm_peer(request) as (answer, peer_round):
        if (characters := work(program)) != answer["characters"]:
            raise AssertionError(f"we read {characters} characters and inkjs read {answer['characters']}")
        ours, peer = interleave(lambda: cpu_ms(lambda: work(program)), peer_round, rounds=5)
    return Result(ours / each, peer / each, unit)


def ink_play():
    return race(play, {"do": "time_play", "seeds": list(range(PLAYTHROUGHS))}, PLAYTHROUGHS, "ms a playthrough")


def ink_explore():
    return race(explore, {"do": "time_explore", "steps": STEPS}, STEPS, "ms a branch")


def tenfold(source):
    """Ten copies of the story in one file, each with knots of its own."""
    top, knots = source.split("=== start ===")
    knots = f"=== start ==={knots}"
    names = "|".join(re.findall(r"^\s*==+ *(\w+)", knots, re.MULTILINE))
    return top + knots + "".join(re.sub(rf"\b({names})\b", rf"\1_{copy}", knots) for copy in range(9))


def ink_compile():
    source = intercept()
    larger = tenfold(source)
    with warm_peer({"do": "time_compile", "source": source}) as (answer, peer_round):
        if answer["errors"]:
            raise AssertionError(answer["errors"])
        ours, peer = interleave(lambda: cpu_ms(lambda: compiled(source)), peer_round, rounds=5)
    slower = min(cpu_ms(lambda: compiled(larger)) for _ in range(3))
    return Result(ours, peer, "ms", f"ten times the story: {slower:.0f} ms")


BENCHMARKS = {"ink-play": ink_play, "ink-explore": ink_explore, "ink-compile": ink_compile}
