"""Builds the steps for what is on a line: text, tags, logic and diverts."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from game.ink.compiler.expressions import ExpressionCompiler
from game.ink.compiler.names import Names
from game.ink.compiler.passages import SLOTS, Passages, stays_in_line
from game.ink.compiler.variables import binary, read_temporary, write_global, write_temporary
from game.ink.parser import syntax
from game.ink.parser.syntax import Block, Joint, Order, Piece, Tagged, Text, Way
from game.ink.runtime.anchors import Anchor
from game.ink.runtime.choices import Done, End
from game.ink.runtime.control import Alternate, Do, Fork, Go, If, Leave, Onwards, Tunnel
from game.ink.runtime.machine import Evaluate, Step
from game.ink.runtime.output import Break, Capture, CloseString, CloseTag, FixedTag, Glue, Pause, Say, Show
from game.ink.runtime.program import Watch
from game.ink.runtime.wording import Spot, Tag, tidy
from game.problems import Problem

STEPS = {Way.DIVERT: Go, Way.ONWARDS: Go, Way.TUNNEL: Tunnel, Way.THREAD: Fork}


class ContentCompiler(ExpressionCompiler):
    def __init__(self, names: Names) -> None:
        super().__init__(names)
        self.passages = Passages()
        self.static_tags: dict[Tag, None] = {}
        self.tagged = False
        self._quoting = False
        self._counters: dict[int, tuple[Anchor, str]] = {}
        self._shuffles: Counter[str] = Counter()

    @abstractmethod
    def block(self, block: Block) -> None: ...

    def content(self, content: Sequence[Piece]) -> None:
        for in_line, pieces in groupby(content, stays_in_line):
            if in_line:
                self._run(list(pieces))
            else:
                for piece in pieces:
                    self._piece(piece)

    def captured(self, content: Sequence[Piece], close: Step, quoting: bool) -> None:
        kept = self.spot, self._quoting
        self.spot, self._quoting = None, quoting
        self.emit(Capture()).close = close
        self.content(content)
        self.weight += 10
        self.emit(close)
        self.spot, self._quoting = kept

    def string(self, content: list[Piece]) -> Evaluate:
        close = CloseString(self.scratch())
        self.captured(content, close, quoting=True)
        return read_temporary(close.into)

    def pause_if_tagged(self) -> None:
        if self.tagged:
            self.emit(Pause())

    def _run(self, run: list[Piece]) -> None:
        outer = self.spot
        has_words = any(isinstance(piece, Text) and piece.text.strip(" \t") for piece in run)
        # A line that is only `{value}` has nothing to translate, but still needs an id.
        needs_id = not outer and not self.scope.knot.is_function and any(isinstance(p, syntax.Print) for p in run)
        if self._quoting or not (has_words or needs_id):
            for piece in run:
                self._piece(piece)
            return
        passage, slots = self.passages.add(run, self.scope.name, self.place), 0
        for index, piece in enumerate(run):
            is_slot = isinstance(piece, SLOTS)
            self.spot = Spot(passage, index, slots if is_slot else None, outer)
            slots += is_slot
            self._piece(piece)
        self.spot = outer

    def _piece(self, piece: Piece) -> None:
        match piece:
            case Text(text):
                self.weight += len(text) >> 2
                self.emit(Say(text))
            case Joint.BREAK:
                self.emit(Break(self.scope.knot.is_function))
            case Joint.GLUE:
                self.emit(Glue())
            case syntax.Divert():
                self._divert(piece)
            case syntax.Print(value):
                self.emit(Show(self.expression(value)))
            case Tagged():
                self._tag(piece)
            case syntax.Conditional():
                self._conditional(piece)
            case syntax.Alternatives():
                self._alternatives(piece)
            case syntax.Assign():
                self._assign(piece)
            case syntax.Discard(call):
                evaluate = self.call(call, wanted=False)
                if not self.needs_step(call):
                    self.emit(Do(evaluate))
            case syntax.Return(value):
                if not self.scope.knot.is_function:
                    self.complain("`~ return` is outside a function", "use `->->` to leave a tunnel")
                self.stop(Leave(self.expression(value) if value else None))

    def _tag(self, tag: Tagged) -> None:
        self.tagged = True
        texts = [piece.text for piece in tag.content if isinstance(piece, Text)]
        if len(texts) < len(tag.content):
            self.captured(tag.content, CloseTag(), quoting=True)
        elif text := tidy("".join(texts)):
            self.weight += 6 + (len(text) >> 2)
            self.static_tags[self.emit(FixedTag(Tag(text, tag.place))).tag] = None

    def _assign(self, assign: syntax.Assign) -> None:
        name, value = assign.name.text, self.expression(assign.value)
        self.weight += 4
        if assign.declares:
            self.scope.declared.append(name)
        if self.is_temporary(name):
            self.emit(Do(write_temporary(name, value, assign.declares)))
        elif self.is_global(name):
            self.emit(Do(write_global(self.global_name(name), value)))
        elif self.global_name(name) in self.names.globals:
            self.problems.append(
                Problem(assign.name.place, f"`{name}` is a constant", "declare it with VAR to change it")
            )
        elif not any(problem.place == assign.name.place for problem in self.problems[-5:]):
            self.unknown_variable(assign.name)

    def _divert(self, divert: syntax.Divert) -> None:
        if self.scope.knot.is_function:
            self.complain("a function cannot divert", "use `~ return`, or make it a tunnel")
        self.pause_if_tagged()
        if divert.target is None:
            self.stop(Onwards(None))
            return
        if divert.target.text in ("END", "DONE"):
            self.stop(End() if divert.target.text == "END" else Done())
            return
        target = self.destination(divert.target, divert.arguments, calling=False)
        step = STEPS[divert.way](target, self.arguments(divert.arguments), self.scope.within)
        if divert.way in (Way.TUNNEL, Way.THREAD):
            self.emit(step)
        else:
            self.stop(Onwards(step) if divert.way is Way.ONWARDS else step)

    def _enter(self, body: list[Piece] | Block, parent: Anchor) -> None:
        if isinstance(body, Block):
            self.anchor, self.place = self.open_anchor(f"- {body.source}", "", parent), body.place

    def _body(self, body: list[Piece] | Block) -> None:
        if isinstance(body, Block):
            self.block(body)
        else:
            self.content(body)

    def _conditional(self, conditional: syntax.Conditional) -> None:
        kept = self.anchor, self.place
        subject = self.fixed(self.expression(conditional.subject)) if conditional.subject else None
        ends: list[Step] = []
        for branch in conditional.branches:
            self._enter(branch.body, kept[0])
            otherwise: list[Step] = []
            if branch.test is not None:
                test = self.expression(branch.test, tested=not subject)
                step = self.emit(If(binary("==", subject, test) if subject else test, Step()))
                self.tails, otherwise = [self.placed(step.then)], [step]
            self._body(branch.body)
            ends += self.tails
            self.tails = otherwise
        self.tails += ends
        self.anchor, self.place = kept

    def _alternatives(self, alternatives: syntax.Alternatives) -> None:
        kept = self.anchor, self.place
        # Those at the start of a choice are built twice, and count both showings together.
        if id(alternatives) not in self._counters:
            anchor = self.open_anchor(alternatives.source, self.anchor.source, self.anchor.parent)
            anchor.wording, anchor.before = f"| {anchor.wording}", self.anchor.before
            anchor.after = next((option.source for option in alternatives.options if isinstance(option, Block)), "")
            name = f"{anchor.scope} {anchor.wording}"
            self._shuffles[name] += 1
            self._counters[id(alternatives)] = anchor, f"{name} {self._shuffles[name]}"
        counter, salt = self._counters[id(alternatives)]
        order = alternatives.order
        step = Alternate(
            counter, [], order is Order.CYCLE, order is Order.STOPPING, salt if alternatives.shuffled else None
        )
        self.emit(step)
        self.is_random |= alternatives.shuffled
        self.watch(
            counter, Watch() if step.cycles and alternatives.shuffled else Watch(len(alternatives.options), step.cycles)
        )
        ends: list[Step] = [step]
        for option in alternatives.options:
            self._enter(option, kept[0])
            self.tails = []
            step.options.append(self.emit(Step()))
            if not isinstance(option, Block) or option.items:
                self._body(option)
            ends += self.tails
        self.tails = ends
        self.anchor, self.place = kept
