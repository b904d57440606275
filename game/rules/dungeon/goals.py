"""The current objective, and Smudge's hints toward it."""

from game.rules.dungeon import companion
from game.rules.dungeon.events import Hinted
from game.rules.dungeon.floor import Goal
from game.rules.dungeon.visit import Visit
from game.rules.phrase import say
from game.rules.story.effects import SetObjective

NO_HINT = say("Smudge sniffs the air, and looks back at you.")


def review_goal(visit: Visit) -> None:
    goals = visit.floor.goals
    unmet = (n for n, goal in enumerate(goals) if not _is_met(visit, goal))
    if (current := next(unmet, None)) != visit.mode.goal:
        visit.mode.goal = current
        visit.world.apply(SetObjective("" if current is None else goals[current].text))


def _is_met(visit: Visit, goal: Goal) -> bool:
    """A player who goes back and shuts a gate again needs its hints, not those of a room that is out of reach."""
    plan = visit.plan
    shut = (plan[barrier] for barrier in goal.through if not visit.is_on(plan[barrier]))
    done = any(visit.is_on(plan[thing]) for thing in goal.until)
    return done and not any(visit.here in plan.short_of(barrier) for barrier in shut)


def give_hint(visit: Visit) -> None:
    """Each asking is plainer than the last. From the second he leads the way, and with the last it is marked."""
    mode = visit.mode
    if (goal := visit.goal) is None:
        visit.world.emit(Hinted(NO_HINT, 1, 1, ()))
        return
    hints = [say(hint) for hint in goal.hints] or [NO_HINT]
    grade = mode.hints[str(mode.goal)] = min(mode.hints.get(str(mode.goal), 0) + 1, len(hints))
    pieces = (visit.plan[thing] for thing in (*goal.toward, *goal.until))
    target = next((piece for piece in pieces if not visit.is_on(piece)), None)
    plainest = grade == len(hints)
    way = companion.lead_to(visit, target) if target and (grade > 1 or plainest) else []
    visit.world.emit(Hinted(hints[grade - 1], grade, len(hints), tuple(way) if plainest else ()))
