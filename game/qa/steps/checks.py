"""The soak bot's checks. They are steps, so that each thing that it finds can be written as a script that fails."""

import re
from dataclasses import replace

from game.play.changes import changes, plain
from game.qa.player import Player
from game.qa.soak.growth import growth
from game.qa.soak.progress import is_stuck
from game.qa.step import Failed, Need, Steps
from game.qa.steps import general

STEPS = Steps()
SLOT = "checked"
RESTARTED = re.compile(r"modes\.\d+\.(stroke|ticks)\b")  # a load begins a ward's attempt again
MOST_LISTED = 8


@STEPS("check save")
def check_save(player: Player) -> None:
    """Save and load, and fail unless the loaded state equals the saved one."""
    saved, in_ward = plain(player.world.snapshot()), player.world.wards.mode is not None
    general.save(player, SLOT)
    general.load(player, SLOT)
    for path, old, new in changes(saved, plain(player.world.snapshot())):
        if not (in_ward and RESTARTED.match(path)):
            raise Failed(f"the loaded state differs in {path}\n  saved:  {old}\n  loaded: {new}")


@STEPS("check progress")
def check_progress(player: Player) -> None:
    """Fail if a search of all that the player could do from here finds no way forward."""
    if is_stuck(player.game):
        raise Failed("there is no way forward")


@STEPS("check leaks")
def check_leaks(player: Player) -> None:
    """Play the script so far several times more, and fail if memory or resources grow each time."""
    history = player.history
    lines = [
        replace(line, tried=True)
        for line in history
        if line.step.function not in (check_progress, check_leaks) and (player.screen or line.need is Need.NOTHING)
        if line.step.words[0] not in ("expect", "screenshot", "dump")
    ]

    def again() -> None:
        player.start_over()
        player.forget()
        for line in lines:
            player.perform(line)

    try:
        grown = growth(again, player.screen)
    finally:
        player.history = history
    if grown:
        rises = [f"  {name}: +{by:,}" for name, by in grown.items()][:MOST_LISTED]
        raise Failed("\n".join(["these grow each time that the script is played", *rises]))
