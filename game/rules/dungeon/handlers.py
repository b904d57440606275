"""Runs a floor's handlers, one at a time and in order. One that starts a mode waits until that mode has ended."""

from collections.abc import Callable

from game.problems import ContentError, Problem
from game.rules.base import Effect, Fault
from game.rules.duel.dialect import StartDuel
from game.rules.dungeon import mechanisms
from game.rules.dungeon.goals import review_goal
from game.rules.dungeon.plan import Piece
from game.rules.dungeon.queries import FloorQueries
from game.rules.dungeon.state import Due
from game.rules.dungeon.things import Guardian, Nest, Stairs
from game.rules.dungeon.visit import Visit
from game.rules.story.effects import SetObjective
from game.rules.ward.dialect import StartWard
from game.scroll import Evaluator

LONGEST_CHAIN = 1000  # handlers in one go, beyond those that were already waiting
PASSED = ("won", "skipped")


class _Suspended(Exception):
    pass


def settle(visit: Visit) -> None:
    """Follow every change through to its end, or until another mode takes over."""
    if visit.settling:
        return
    mode, visit.settling = visit.mode, True
    try:
        for _ in range(LONGEST_CHAIN + len(mode.due) + len(visit.plan.sensors)):
            if visit.light.stale:
                mechanisms.follow_light(visit)
            elif mode.due and visit.world.mode is mode:
                _run(visit, mode.due[0])
            else:
                if visit.world.dungeon.visit is visit:
                    review_goal(visit)
                return
        piece = visit.plan.pieces.get(mode.due[0].piece) if mode.due else None
        mode.due.clear()
        place = piece.thing.place if piece else visit.floor.place
        visit.world.emit(Fault(Problem(place, "things keep setting each other off", "add a condition to end it")))
    finally:
        visit.settling = visit.unsettled = False


def hear_result(visit: Visit, result: str) -> None:
    """A mode that stood on the floor has ended."""
    due = visit.mode.due[0] if visit.mode.due else None
    if due and due.handler is None and due.done and result in PASSED and (piece := visit.plan.pieces.get(due.piece)):
        mechanisms.switch(visit, piece, True)
    settle(visit)


def _run(visit: Visit, due: Due) -> None:
    world, piece = visit.world, visit.plan.pieces.get(due.piece)
    handlers = piece.thing.handlers if piece else () if due.piece else visit.floor.handlers
    handler = handlers[due.handler] if due.handler is not None and due.handler < len(handlers) else None
    place = (handler or (piece.thing if piece else visit.floor)).place
    reached = 0

    def perform(effect: Effect) -> None:
        nonlocal reached
        reached += 1
        if reached > due.done:
            due.done = reached
            world.apply(effect, place)
            if world.mode is not visit.mode:
                raise _Suspended

    try:
        if handler:
            Evaluator().run(handler, FloorQueries(visit, due, place), perform)
        elif piece and due.handler is None:  # otherwise the floor has lost it since the game was saved
            _proceed(visit, piece, perform)
    except _Suspended:
        return
    except ContentError as error:
        world.emit(Fault(error.problems[0]))
    visit.mode.due.pop(0)


def _proceed(visit: Visit, piece: Piece, perform: Callable[[Effect], None]) -> None:
    match piece.thing:
        case Nest(ward=ward) if not visit.is_on(piece):
            perform(StartWard(ward))
        case Guardian(duel=duel) if not visit.is_on(piece):
            perform(StartDuel(duel))
        case Stairs():
            visit.world.state.dungeon.finished.append(visit.floor.ref)
            perform(SetObjective(""))
            visit.world.finish("stairs")
