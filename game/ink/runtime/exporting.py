"""A snapshot as JSON data."""

from typing import Any

import msgspec

from game.ink.runtime import saved
from game.ink.runtime.choices import Choice
from game.ink.runtime.machine import Flow, Frame, Snapshot, Step, Temporaries
from game.ink.runtime.program import Program
from game.ink.runtime.values import InkList, Reference, Target, Value


def export(program: Program, snapshot: Snapshot) -> dict[str, Any]:
    variables = {name: _value(value) for name, value in snapshot.variables.items()}
    flows = {**snapshot.other_flows, snapshot.flow_name: snapshot.flow}
    state = saved.SavedState(
        saved.VERSION,
        {**snapshot.unclaimed.get("variables", {}), **variables},
        {},
        snapshot.turn,
        snapshot.seed,
        snapshot.last_random,
        snapshot.flow_name,
        {name: _flow(program, flow) for name, flow in flows.items()},
    )
    # By way of JSON, so that the result equals what a saved game reads back. The visits, most of it, need not go.
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(state))
    key = program.index.key
    data["visits"] = {
        **snapshot.unclaimed.get("visits", {}),
        **{
            each.name if isinstance(each, Target) else key(each): [*visit]
            for each, visit in snapshot.visits.all().items()
        },
    }
    return data


def _value(value: Value | Reference) -> saved.SavedValue:
    if value is None or isinstance(value, (int, str)):  # nearly all are, and matching is slow
        return value
    match value:
        case InkList():
            origins = [] if value else [origin.name for origin in value.origins]
            return saved.SavedList([item.full_name for item in value.items], origins)
        case Target():
            return saved.SavedTarget(value.name)
        case Reference():
            return saved.SavedReference(value.name, value.depth)
        case float():
            return saved.SavedDecimal(repr(value))


def _position(program: Program, step: Step, temporaries: Temporaries) -> saved.Position:
    number = [other for other in step.anchor.steps if other.resumes == step.resumes].index(step)
    values = {name: _value(value) for name, value in temporaries.items()}
    unset = [name for name in step.anchor.declared() if name not in temporaries]
    return saved.Position(program.index.key(step.anchor), step.resumes, number, values, unset)


def _thread(program: Program, step: Step, temporaries: Temporaries, frame: Frame | None) -> saved.SavedThread:
    stack = []
    while frame:
        stack.append(_position(program, frame.call, frame.temporaries))
        frame = frame.below
    return saved.SavedThread(_position(program, step, temporaries), stack[::-1])


def _choice(program: Program, choice: Choice) -> saved.SavedChoice:
    thread = _thread(program, choice.offer, choice.temporaries, choice.stack)
    tags = [tag.text for tag in choice.tags]
    return saved.SavedChoice(
        thread.at,
        thread.stack,
        siblings=choice.offer.group.digest,
        text=choice.text,
        parts=list(choice.parts),
        tags=tags,
    )


def _flow(program: Program, flow: Flow) -> saved.SavedFlow:
    threads, thread = [], flow.threads
    while thread:
        threads.append(_thread(program, thread.fork, thread.temporaries, thread.stack))
        thread = thread.below
    running = _thread(program, flow.at, flow.temporaries, flow.stack) if flow.at else None
    choices = [_choice(program, choice) for choice in flow.offers]
    worded = _choice(program, flow.worded) if flow.worded else None
    return saved.SavedFlow(running, threads[::-1], choices, flow.spoken, worded)
