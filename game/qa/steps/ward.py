"""Steps for wards. Points are in the ward's own units."""

from game.qa.fact import Fact, names_of, words_of
from game.qa.player import Player
from game.qa.step import Failed, Point, Steps
from game.rules.ward.attempt import Attempt, Phase
from game.rules.ward.commands import AskHint, BrushDown, BrushMove, BrushUp, GoOn, LeaveWard, RetryWard, SkipWard
from game.rules.ward.level import SECONDS, Nest, Ward
from game.rules.ward.loss import Cause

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
    player.wait_until(lambda: attempt.phase is not Phase.RUNNING, 2 * SECONDS + 1, "the ward's outcome")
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


def _best(player: Player) -> dict[str, int]:
    return {ward.name: player.world.wards.best(ward.ref) for ward in player.world.content.library.all(Ward)}


def _cause(player: Player) -> str:
    return loss.cause.value if (loss := _attempt(player).puzzle.loss) else ""


def _wasps(player: Player) -> int:
    return sum(nest.wasps + nest.heavy for nest in _attempt(player).ward.all(Nest))


FACTS = [
    Fact("ward.open", "Whether a ward is being played", lambda p: p.world.wards.attempt is not None),
    Fact("ward.best.NAME", "A ward's best stars in this game", _best, names_of(Ward)),
    Fact("ward.extra_ink", "Ink that secrets have added to the pot", lambda p: p.world.state.wards.extra_ink),
    Fact("ward.id", "The ward", lambda p: _attempt(p).ward.name, values=names_of(Ward)),
    Fact(
        "ward.phase", "`drawing`, `running`, `won` or `lost`", lambda p: _attempt(p).phase.value, values=words_of(Phase)
    ),
    Fact("ward.stars", "This attempt's stars", lambda p: _attempt(p).stars),
    Fact(
        "ward.cause",
        "Why it was lost: `sting`, `fall`, `spikes`, `fire`, `water` or `crush`",
        _cause,
        values=words_of(Cause),
    ),
    Fact("ward.ink_used", "The stroke's length", lambda p: round(_attempt(p).pen.used)),
    Fact("ward.ink_left", "Ink left in the pot", lambda p: round(_attempt(p).pen.left)),
    Fact("ward.waiting", "Whether something solid holds the brush back", lambda p: _attempt(p).pen.waiting),
    Fact("ward.seconds_left", "The countdown", lambda p: _attempt(p).puzzle.seconds_left),
    Fact("ward.wasps", "How many wasps the nests hold", _wasps),
    Fact("ward.lured", "How many of them a lure draws off", lambda p: _attempt(p).puzzle.swarm.lured),
    Fact("ward.pieces", "How many pieces the ward has", lambda p: len(_attempt(p).ward.pieces)),
    Fact("ward.losses", "Losses on this visit", lambda p: _attempt(p).mode.losses),
    Fact("ward.can_hint", "Whether the hint is on offer", lambda p: p.world.wards.can_hint),
    Fact("ward.hinted", "Whether it has been asked for", lambda p: _attempt(p).mode.hinted),
    Fact("ward.can_skip", "Whether the ward can be skipped", lambda p: p.world.wards.can_skip),
]
