"""Ways to play a story in a test."""

import json
import os
from pathlib import Path
from textwrap import dedent

from game.ink import Source, Story, compile_sources
from game.problems import ContentError
from tests.bench.harness import Unavailable


def compiled(text):
    return compile_sources([Source("story.ink", dedent(text).removeprefix("\n"), "story.ink")])


def start(text, **options):
    return Story(compiled(text), **options)


def read_on(story):
    """The lines up to the next choices, less the blank ones."""
    return [line.text for line in iter(story.next_line, None) if line.text]


def offered(story):
    return [choice.text for choice in story.choices]


def play(story, *picks):
    """Every line shown when the choices with these texts are taken in turn."""
    story = start(story) if isinstance(story, str) else story
    lines = read_on(story)
    for pick in picks:
        story.choose(offered(story).index(pick))
        lines += read_on(story)
    return lines


def corpus():
    if not (folder := os.environ.get("INK_CORPUS")):
        raise Unavailable("needs $INK_CORPUS, a folder with ink-proof's cases in proof/ and intercept/TheIntercept.ink")
    return Path(folder)


def intercept():
    return (corpus() / "intercept" / "TheIntercept.ink").read_text(encoding="utf-8")


class Picker:
    """The same generator as `picker` in tests/bench/peers/ink.js."""

    def __init__(self, seed):
        self.seed = seed

    def __call__(self, count):
        self.seed = (self.seed * 48271 + 11) % 2147483647
        return self.seed // 256 % count


def reloaded(story):
    fresh, saved = Story(story.program), json.dumps(story.export())
    assert fresh.load(json.loads(saved)) == []
    assert json.dumps(fresh.export()) == saved
    return fresh


def playthrough(program, seed, turns, between=lambda story: story):
    """A random playthrough in the form that the inkjs peer gives. `between` may swap the story at every step."""
    story, pick, events = Story(program, seed), Picker(seed), []
    for _ in range(turns):
        try:
            while line := (story := between(story)).next_line():
                events.append(["line", line.text + "\n" * (not line.unfinished), [tag.text for tag in line.tags]])
        except ContentError:
            return [*events, ["error"]]
        if not (choices := (story := between(story)).choices):
            break
        events.append(["choices", [[choice.text, [tag.text for tag in choice.tags]] for choice in choices]])
        story.choose(pick(len(choices)))
    return events
