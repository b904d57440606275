"""Steps for wards. Points are in the ward's own units."""

from game.qa.player import Player
from game.qa.step import Failed, Point, Steps
from game.rules.ward.attempt import Attempt, Phase
from game.rules.ward.commands import AskHint, BrushDown, BrushMove, BrushUp, GoOn, LeaveWard, RetryWard, SkipWard
from game.rules.ward.level import SECONDS, Nest, Ward

STEPS = Steps()


def _attempt(player: Player) -> Attempt:
    if (attempt := player.world.wards.attempt) is None:
        raise Failed("no ward is open")
    return attempt


@STEPS("draw")
def draw(player: Player, start: Point, *points: Point) -> None:
    """Drag the brush through the points and lift it."""
    hold(player, start, *points)
    lift(player)


@STEPS("brush along")
def hold(player: Player, start: Point, *points: Point) -> None:
    """Drag the brush through the points and keep it down."""
    player.send((BrushMove if _attempt(player).pen.down else BrushDown)(*start))
    for point in points:
        player.send(BrushMove(*point))


@STEPS("brush up")
def lift(player: Player) -> None:
    """Lift the brush."""
    player.send(BrushUp())


@STEPS("draw solution")
def draw_solution(player: Player) -> None:
    """Draw the ward's stored solution."""
    if not (solution := _attempt(player).ward.solution):
        raise Failed("this ward has no stored solution")
    draw(player, *solution)


@STEPS("wait for outcome")
def wait_for_outcome(player: Player) -> None:
    """Let time pass until the ward is won or lost."""
    attempt = _attempt(player)
    if attempt.phase is Phase.DRAWING:
        raise Failed("no stroke has been drawn, so the countdown has not begun")
    player.wait_until(lambda: attempt.phase is not Phase.RUNNING, SECONDS, "the ward's outcome")
    player.settle()


@STEPS("retry ward")
def retry(player: Player) -> None:
    """Start the ward afresh."""
    player.send(RetryWard())


@STEPS("hint ward")
def hint(player: Player) -> None:
    """Ask for the hint, which comes after three losses."""
    player.send(AskHint())


@STEPS("skip ward")
def skip(player: Player) -> None:
    """Skip the ward, after five losses."""
    player.send(SkipWard())


@STEPS("go on")
def go_on(player: Player) -> None:
    """Close a ward that has been won."""
    player.send(GoOn())


@STEPS("leave ward")
def leave(player: Player) -> None:
    """Walk away from the ward."""
    player.send(LeaveWard())


def report(player: Player) -> dict[str, object]:
    rules, attempt = player.world.wards, player.world.wards.attempt
    best = {ward.name: rules.best(ward.ref) for ward in player.world.content.library.all(Ward)}
    always = {"open": attempt is not None, "best": best, "extra_ink": player.world.state.wards.extra_ink}
    if attempt is None:
        return always
    puzzle = attempt.puzzle
    return always | {
        "id": attempt.ward.name,
        "phase": attempt.phase.value,
        "stars": attempt.stars,
        "cause": puzzle.loss.cause.value if puzzle.loss else "",
        "ink_used": round(attempt.pen.used),
        "ink_left": round(attempt.pen.left),
        "waiting": attempt.pen.waiting,
        "seconds_left": puzzle.seconds_left,
        "wasps": sum(nest.wasps + nest.heavy for nest in attempt.ward.all(Nest)),
        "lured": puzzle.swarm.lured,
        "pieces": len(attempt.ward.pieces),
        "losses": attempt.mode.losses,
        "can_hint": rules.can_hint,
        "hinted": attempt.mode.hinted,
        "can_skip": rules.can_skip,
    }
