"""Steps that belong to no one part: starting, waiting, saving and looking."""

import re

from game.qa.player import Player
from game.qa.step import Failed, Steps
from game.rules.base import TICKS_A_SECOND

STEPS = Steps()
KINDS = ("story", "floor", "ward", "duel")
LONGEST_WAIT = 3600


@STEPS("new")
def new(player: Player, *, seed: int = 0) -> None:
    """Begin a new game."""
    player.session.new_game(seed)


@STEPS("start")
def start(player: Player, kind: str, id: str) -> None:
    """Jump to a `story` knot, `floor`, `ward` or `duel`, keeping variables and evidence."""
    if kind.casefold() not in KINDS:
        raise Failed(f"`{kind}` cannot be started; write one of {', '.join(KINDS)}")
    session = player.session
    session.resume(player.game if player.started else session.empty_game(0)).start(session.content.start(kind, id))


@STEPS("wait")
def wait(player: Player, seconds: float) -> None:
    """Let game time pass."""
    if not 0 <= seconds <= LONGEST_WAIT:
        raise Failed(f"a wait is from 0 to {LONGEST_WAIT} seconds")
    player.tick(round(seconds * TICKS_A_SECOND))


@STEPS("save")
def save(player: Player, slot: str) -> None:
    """Save to a slot."""
    player.session.resume(player.game)
    if not player.session.save(slot):
        raise Failed("the save could not be written")


@STEPS("load")
def load(player: Player, slot: str) -> None:
    """Load a slot."""
    player.session.load(slot)


@STEPS("screenshot", needs_screen=True)
def screenshot(player: Player, name: str) -> None:
    """Write NAME.png, once fades and the typewriter have finished."""
    if not re.fullmatch(r"\w[\w .-]*", name):
        raise Failed(f"`{name}` cannot name a screenshot; use letters, digits, spaces and dashes")
    if player.screen:
        player.screenshots.append(player.shots / f"{name}.png")
        player.screen.photograph(player.screenshots[-1])
