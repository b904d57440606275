"""Colours as content writes them: `#rrggbb`."""

import re
from collections.abc import Iterator

from game.problems import Problem
from game.scroll import Block


def bad_colours(block: Block, attribute: str, *colours: str) -> Iterator[Problem]:
    for colour in colours:
        if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
            yield block.problem(attribute, f"`{colour}` is not a colour", 'write it like "#39465a"')


def in_linear_light(colour: str) -> list[float]:
    levels = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    return [level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels]
