"""Cuts running text into the passages that translators see, and gives each an id."""

from collections import Counter
from collections.abc import Sequence

from game.ink.parser.syntax import Alternatives, Block, Conditional, Joint, Piece, Print, Tagged, Text
from game.ink.runtime.anchors import digest
from game.ink.runtime.wording import LineInfo, Passage, escape, tidy
from game.problems import Place

SLOTS = (Print, Conditional, Alternatives)


def stays_in_line(piece: Piece) -> bool:
    """Whether the text before and after this piece is sure to be shown together."""
    if isinstance(piece, Text | Print | Tagged):
        return True
    if isinstance(piece, Conditional):
        return all(_all_in_line(branch.body) for branch in piece.branches)
    if isinstance(piece, Alternatives):
        return all(map(_all_in_line, piece.options))
    return piece is Joint.GLUE


def _all_in_line(body: list[Piece] | Block) -> bool:
    return not isinstance(body, Block) and all(map(stays_in_line, body))


class Passages:
    def __init__(self) -> None:
        self.lines: dict[str, LineInfo] = {}
        self._ids: dict[tuple[str, str, int], str] = {}
        self._repeats: Counter[str] = Counter()

    def add(self, run: Sequence[Piece], scope: str, place: Place) -> Passage:
        spaced, slots = "", 0
        for piece in run:
            if isinstance(piece, Text):
                spaced += escape(piece.text)
            elif isinstance(piece, SLOTS):
                spaced += f"{{{slots}}}"
                slots += 1
        template = tidy(spaced)
        # A choice's text is built twice, as it is offered and as it is taken, and that is one passage.
        where = template, place.file, place.line
        if where not in self._ids:
            name = f"{scope}-{digest(template)}".removeprefix("-")
            self._repeats[name] += 1
            self._ids[where] = name if self._repeats[name] == 1 else f"{name}-{self._repeats[name]}"
            self.lines[self._ids[where]] = LineInfo(template, place)
        before, after = (" " if edge in " \t" else "" for edge in (spaced[0], spaced[-1]))
        return Passage(self._ids[where], self.lines[self._ids[where]], slots, before, after)
