"""JSON data back to a snapshot, in a story that may have been edited since."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any, NamedTuple

import msgspec

from game.ink.runtime import saved
from game.ink.runtime.anchors import scope_of
from game.ink.runtime.choices import Choice, Landing, Offer
from game.ink.runtime.control import Invoke
from game.ink.runtime.machine import DEFAULT_FLOW, Flow, Frame, Machine, Snapshot, Step, Temporaries, Thread
from game.ink.runtime.program import Program
from game.ink.runtime.runner import run
from game.ink.runtime.values import InkList, Reference, Value, single, whole
from game.ink.runtime.wording import Tag
from game.problems import ContentError, Place


class Resumed(NamedTuple):
    step: Step
    temporaries: Temporaries
    stack: Frame | None


def load(program: Program, data: Mapping[str, Any]) -> tuple[Snapshot, list[str]]:
    place = Place("the story's saved state")
    try:
        version = data.get("version") if isinstance(data, Mapping) else None
        if isinstance(version, int) and version > saved.VERSION:
            raise place.error("it comes from a later release", "update the game")
        loader = Loader(program, msgspec.convert(data, saved.SavedState))
        return loader.snapshot(), list(dict.fromkeys(loader.notes))
    except (msgspec.ValidationError, ValueError, RecursionError) as error:
        raise place.error(f"it is damaged ({error})", "load another save") from None


def _named(scope: str) -> str:
    return f"`{scope}`" if scope else "the story"


class Loader:
    def __init__(self, program: Program, state: saved.SavedState) -> None:
        self.program, self.state = program, state
        self.notes: list[str] = []
        self.shared = program.beginning(state.seed)._replace(turn=state.turn, last_random=state.last_random)

    def snapshot(self) -> Snapshot:
        unclaimed = {"variables": self._variables(), "visits": self._visits()}
        flows = {
            name: Flow() if name != DEFAULT_FLOW and self._has_lost_its_knot(flow) else self._flow(flow)
            for name, flow in self.state.flows.items()
        }
        current = flows.pop(self.state.flow, Flow())
        return self.shared._replace(flow=current, flow_name=self.state.flow, other_flows=flows, unclaimed=unclaimed)

    def _has_lost_its_knot(self, flow: saved.SavedFlow) -> bool:
        """Such a flow was a side errand, and ends. Going back to the top would tell the whole story again."""
        for thread in (flow.running, *flow.choices):
            knot = scope_of(thread.at.anchor).partition(".")[0] if thread else ""
            if knot and knot not in self.program.targets:
                self.notes.append(f"the knot `{knot}` is gone")
                return True
        return False

    def _variables(self) -> dict[str, Any]:
        """Fills in those that the story still has, and gives the rest, which are kept for a mod that may return."""
        unclaimed = {}
        for name, held in self._renamed_variables().items():
            if name not in self.shared.variables:
                unclaimed[name] = held
            elif not isinstance(value := self._value(held), Reference) and (value is not None or held is None):
                self.shared.variables[name] = value
        return unclaimed

    def _renamed_variables(self) -> dict[str, saved.SavedValue]:
        """A mod's `met` is `mod/met` only while another mod declares one too, which may have changed since the save."""
        variables = dict(self.state.variables)
        played = {knot.partition(":")[0] for knot in self.state.visits}
        for written, names in self.program.mod_variables.items():
            for namespace, name in names.items():
                if f"{namespace}/{written}" in variables:
                    variables[name] = variables.pop(f"{namespace}/{written}")
                elif written in variables and namespace in played:
                    variables[name] = variables[written]
        return variables

    def _visits(self) -> dict[str, Any]:
        unclaimed = {}
        for key, counts in self.state.visits.items():
            found = self.program.index.find(key)
            counted = (found.anchor.label or found.anchor) if found else self.program.targets.get(key)
            if counted is None or not counts:
                # The count of a deleted choice must not hide a new one that happens to read the same.
                if "|" not in key or ((scope := scope_of(key)) and scope not in self.program.targets):
                    unclaimed[key] = counts
                continue
            self.shared.visits.recent[counted] = tuple(counts[:2])
        return unclaimed

    def _value(self, value: saved.SavedValue) -> Value | Reference:
        match value:
            case saved.SavedList():
                items = {name: self.program.item(name) for name in value.items}
                self.notes += [f"the list item `{name}` is gone" for name, item in items.items() if not item]
                origins = tuple(self.program.lists[name] for name in value.origins if name in self.program.lists)
                return InkList(filter(None, items.values()), origins)
            case saved.SavedTarget():
                if value.name not in self.program.targets:
                    self.notes.append(f"a variable pointed to `{value.name}`, which is gone")
                return self.program.targets.get(value.name)
            case saved.SavedReference():
                return Reference(value.depth, value.name)
            case saved.SavedDecimal():
                return single(float(value.text))
        return whole(value) if type(value) is int else value

    def _find(self, position: saved.Position) -> Step | None:
        found = self.program.index.find(position.anchor)
        steps = [step for step in found.anchor.steps if step.resumes == position.step] if found else []
        if not found or position.number >= len(steps):
            return None
        if found.moved:
            self.notes.append(f"the saved place has moved to another branch of {_named(scope_of(position.anchor))}")
        self.notes += [
            f"the temporary `{name}` in {_named(scope_of(position.anchor))} is newer than the save, and counts as 0"
            for name in found.anchor.declared()
            if name not in position.temporaries and name not in position.unset
        ]
        return steps[position.number]

    def _nearest(self, position: saved.Position) -> Step:
        scope = was = scope_of(position.anchor)
        while scope and scope not in self.program.targets:
            scope = scope.rpartition(".")[0]
        target = self.program.targets.get(scope)
        if target and (target.is_function or any(name not in position.temporaries for name, _ in target.parameters)):
            target = None
        now = _named(target.name if target else "")
        self.notes.append(f"the saved place in {_named(was)} is gone, so play resumes at the start of {now}")
        return target.entry if target else self.program.start

    def _thread(self, thread: saved.SavedThread, start_over: bool = False) -> Resumed:
        """A tunnel whose caller is gone returns to the nearest start. A function cannot, so its caller starts over."""
        positions = [*thread.stack, thread.at]
        steps = [self._find(position) for position in positions]
        if start_over:
            steps[-1] = None
        first_call = next((index for index, each in enumerate(positions) if each.step == Invoke.resumes), None)
        if first_call is not None and None in steps[first_call:]:
            steps[first_call:] = [None]
        stack = None
        for depth, (position, found) in enumerate(zip(positions, steps, strict=False), 1):
            step = found or self._nearest(position)
            temporaries = {name: self._value(value) for name, value in position.temporaries.items()}
            stack = Frame(step, temporaries, stack, depth, isinstance(step, Invoke))
        return Resumed(stack.call, stack.temporaries, stack.below) if stack else Resumed(self.program.start, {}, None)

    def _flow(self, flow: saved.SavedFlow) -> Flow:
        threads = None
        for depth, thread in enumerate(flow.threads, 1):
            threads = Thread(*self._thread(thread), threads, depth)
        if flow.running is None:
            return self._waiting(flow)
        running = self._thread(flow.running)
        started_over = isinstance(running.step, Landing) and running.step is not self._find(flow.running.at)
        offers = [
            choice
            for choice in self._choices(flow.choices)
            if not (started_over and choice.offer.anchor.scope == running.step.anchor.scope)
        ]
        worded = self._choice(flow.worded) if flow.worded and not started_over else None
        return Flow(*running, threads, tuple(offers), flow.spoken, worded)

    def _waiting(self, flow: saved.SavedFlow) -> Flow:
        offers = self._choices(flow.choices)
        if flow.choices and all(choice.offer.fallback for choice in offers):
            return Flow(*self._thread(flow.choices[-1], start_over=True))
        return Flow(offers=tuple(offers), spoken=flow.spoken)

    def _choices(self, choices: list[saved.SavedChoice]) -> list[Choice]:
        offers: list[Choice] = []
        for (was, _, _), group in groupby(choices, lambda each: (each.siblings, each.stack, each.at.temporaries)):
            kept = [choice for each in group if (choice := self._choice(each))]
            offers += self._offer_again(kept) if kept and kept[0].offer.group.digest != was else kept
        return offers

    def _choice(self, was: saved.SavedChoice) -> Choice | None:
        if not isinstance(offer := self._find(was.at), Offer):
            self.notes.append(f"the choice `{was.text}` in {_named(scope_of(was.at.anchor))} is gone")
            return None
        _, temporaries, stack = self._thread(was)
        if offer.fixed:
            return offer.choice(offer.fixed, temporaries, stack)
        choice = Choice(was.text, tuple(Tag(text, offer.place) for text in was.tags), offer, (), tuple(was.parts))
        choice.offer, choice.temporaries, choice.stack = offer, temporaries, stack
        return choice

    def _offer_again(self, kept: list[Choice]) -> list[Choice]:
        """Choices were added, removed or reordered here. New ones are tried on a copy of the state."""
        known = {choice.offer: choice for choice in kept}
        offers = []
        for offer in kept[0].offer.group:
            if offer in known:
                offers.append(known.pop(offer))
                continue
            trial = Machine(self.shared._replace(flow=kept[0].flow()), {}, None)
            try:
                run(trial, offer.first, until=offer)
                run(trial, offer, until=offer.next)
            except ContentError as error:
                self.notes.append(f"a new choice is left out: {error}")
            offers += trial.offers
        return [*offers, *known.values()]
