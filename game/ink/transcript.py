"""Plays a story as plain text, in the format of the ink-proof conformance suite."""

from collections.abc import Callable, Iterator

from game.ink.runtime.story import Story


def transcript(story: Story, pick: Callable[[int], int | None]) -> Iterator[str]:
    """The text, piece by piece. `pick` is told how many choices there are, and gives an index or None to stop."""
    while True:
        while line := story.next_line():
            yield line.text if line.unfinished and not (line.tags and line.text) else f"{line.text}\n"
            if line.tags:
                yield f"# tags: {', '.join(tag.text for tag in line.tags)}\n"
        if not (choices := story.choices):
            return
        yield "\n" + "".join(f"{number}: {choice.text}\n" for number, choice in enumerate(choices, 1)) + "?> "
        if (index := pick(len(choices))) is None:
            return
        story.choose(index)
