"""Builds the weave: which choices belong together, and which gather catches each loose end."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import reduce

from game.ink.compiler.content import ContentCompiler
from game.ink.compiler.names import Names
from game.ink.parser.syntax import Block, Expression, Gather, Item, Name, Operation, Option, Statement, Tagged, Text
from game.ink.runtime.anchors import Anchor
from game.ink.runtime.choices import CloseChoice, Landing, Offer, Siblings
from game.ink.runtime.control import Visit
from game.ink.runtime.machine import Step
from game.ink.runtime.output import Break, FixedTag, Printed, Say
from game.ink.runtime.program import Watch
from game.ink.runtime.values import Target
from game.ink.runtime.wording import Fragment

MOST_STACKED_GATHERS = 8


@dataclass(slots=True)
class Point:
    """A choice or gather, with all that is written under it until the next one that is no deeper."""

    head: Option | Gather
    under: list[Item] = field(default_factory=list)


def _split(items: Iterable[Item], depth: int | None) -> tuple[list[Item], list[Point]]:
    """What comes before the first point, and the points. Without a `depth`, the first point sets it."""
    lead: list[Item] = []
    points: list[Point] = []
    for item in items:
        if isinstance(item, Option | Gather) and item.depth <= (depth := depth or item.depth):
            points.append(Point(item))
        else:
            (points[-1].under if points else lead).append(item)
    return lead, points


class WeaveCompiler(ContentCompiler):
    def __init__(self, names: Names) -> None:
        super().__init__(names)
        self.parent: Anchor | None = None
        self.previous: Anchor | None = None
        # The loose ends that the next gather will catch.
        self.loose: list[Step] = []
        self._last_gather: tuple[Step, list[Target]] = Step(), []

    def block(self, block: Block) -> None:
        kept = self.parent, self.previous, self.tagged
        self.parent, self.previous = self.anchor, None
        self.emit(Break(self.scope.knot.is_function))
        self.weave(block.items)
        self.parent, self.previous, self.tagged = kept

    def weave(self, items: Iterable[Item], depth: int | None = None) -> bool:
        """Tells whether there was any choice or gather. The tails are then those that pass the first choices by."""
        lead, points = _split(items, depth)
        outer, self.loose = self.loose, []
        if depth:
            self.weave(lead)
        else:
            for line in lead:
                if isinstance(line, Statement):
                    self._statement(line)
        self._points(points)
        outer += self.loose
        self.loose = outer
        return bool(points)

    def enter_scope(self, item: Item) -> None:
        """Called before each line, since the top of a story is woven from several files."""

    def _statement(self, line: Statement) -> None:
        self._open_line(f"> {line.source.partition('#')[0].strip() or line.source}", line)
        self.content(line.content)
        self.pause_if_tagged()

    def _points(self, points: Sequence[Point]) -> None:
        passing: list[Step] | None = None
        group = Siblings()
        open_gather = False
        for point in points:
            if isinstance(point.head, Option):
                self._option(point.head, point.under, group)
                open_gather = False
                continue
            if group:
                if passing is None:
                    passing = self.tails
                else:
                    self.run_out(self.tails)
                self.tails, group = [], Siblings()
            self._gather(point.head)
            open_gather = not self.weave(point.under)
        if open_gather:
            self.loose += self.tails
            self.tails = []
        if passing is not None:
            self.run_out(self.tails)
            self.tails = passing

    def _open_line(self, wording: str, item: Statement | Option) -> Anchor:
        self.enter_scope(item)
        anchor = self.open_anchor(wording, item.source, self.parent)
        if self.previous:
            anchor.before, self.previous.after = self.previous.wording, self.previous.after or wording
        self.previous, self.place, self.tagged = anchor, item.place, False
        self.begin(anchor)
        return anchor

    def _label(self, label: Name | None) -> Target | None:
        return self.names.targets[self.scope.prefix + label.text] if label else None

    def _gather(self, gather: Gather) -> None:
        self.enter_scope(gather)
        last, labels = self._last_gather
        above = labels[-MOST_STACKED_GATHERS:] if self.tails == [last] else []
        tails, self.tails, self.loose = self.tails + self.loose, [], []
        self.place = gather.place
        label = self._label(gather.label)
        self.begin(self.open_anchor(f"- {label.name if label else ''}", "", self.parent))
        if label:
            self.anchor.label = label
            self.emit(label.entry)
            # In Ink, a divert to a gather also counts the empty gathers right above it.
            for other in above:
                self.emit(Visit(other))
        self.tails += tails
        self._last_gather = self.emit(Visit(label) if label else Step()), [*above, label] if label else above

    def _option(self, option: Option, under: list[Item], group: Siblings) -> None:
        lead = self.previous
        anchor = self._open_line(f"* {option.wording}", option)
        if self.scope.knot.is_function:
            self.complain("a function cannot offer choices", "make it a knot, and use it as a tunnel")
        label = anchor.label = self._label(option.label)
        offer = self._offer(option)
        offer.counted, offer.group = label or anchor, group
        group.append(offer)
        if offer.once:
            self.watch(offer.counted, Watch(1))

        outer, self.parent, self.tails, self.tagged = self.parent, anchor, [], False
        offer.taken = self.emit(label.entry if label else Landing())
        self.emit(Visit(offer.counted))
        self.content([*option.start, *option.rest])
        if self.weave(under):
            self.run_out(self.tails)
        else:
            self.loose += self.tails
        # Every choice of a group has the line before the group as its neighbour, so that reordering changes nothing.
        self.parent, self.previous, self.tails = outer, lead, [offer]

    def _offer(self, option: Option) -> Offer:
        shown = [*option.start, *option.inside]
        tagged = [inner for piece in shown if isinstance(piece, Tagged) for inner in piece.content]
        tails, fixed, close = self.tails, None, CloseChoice()
        if all(isinstance(piece, Text | Tagged) for piece in shown) and all(isinstance(p, Text) for p in tagged):
            self.tails = []
            step = self.emit(Step())
            self.content(shown)
            fixed = self._fixed_text(step)
            self.tails, first = tails, None
        else:
            first = self.emit(Step())
            self.captured(shown, close, quoting=False)
        condition = None
        if option.conditions:
            first = first or self.emit(Step())
            test: Expression = reduce(lambda left, right: Operation("&&", [left, right]), option.conditions)
            condition = self.expression(test, tested=True)
        self.weight += 10
        offer = self.emit(Offer(condition, not option.sticky, option.fallback, fixed))
        offer.first, close.offer = first or offer, offer
        return offer

    def _fixed_text(self, step: Step) -> Printed:
        """Most choices always read the same, so the steps just built are read off once, here."""
        fragments: list[Fragment] = []
        tags = []
        while step not in self.tails:
            step = step.next
            if isinstance(step, Say):
                fragments.append((step.text, step, None))
            elif isinstance(step, FixedTag):
                tags.append(step.tag)
        return "".join(text for text, _, _ in fragments), fragments, tags
