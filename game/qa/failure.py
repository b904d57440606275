"""Says why a step failed: where, what the player could have done instead, and what had just happened."""

import traceback
from contextlib import suppress
from enum import Enum

from msgspec.structs import astuple

from game.problems import ContentError
from game.qa.paths import FACTS, read_all
from game.qa.player import Player
from game.qa.script import Line
from game.qa.step import Failed, Need
from game.rules.base import Event
from game.rules.phrase import Phrase

OFFERS = {
    "story": ("story.text", "story.choices", "story.statements", "story.evidence"),
    "floor": ("floor.column", "floor.row", "floor.usable"),
    "ward": ("ward.phase", "ward.ink_left"),
    "duel": ("duel.outcome", "duel.ink", "duel.skills", "duel.hand"),
}
LINES_SHOWN = 4
ON_SCREEN = ("screen.scene", "screen.controls")


def is_crash(error: Exception) -> bool:
    return not isinstance(error, Failed | ContentError)


def explain(player: Player, line: Line, error: Exception) -> str:
    if is_crash(error):
        parts = [f"{line.place}: `{line.text}` made the game crash", "".join(traceback.format_exception(error)).strip()]
    else:
        parts = [f"{line.place}: `{line.text}` failed: {error}"]
    with suppress(Exception):  # after a crash the state may be past reading
        if offer := _on_offer(player, line):
            parts += ["  on offer:", *(f"    {path} = {value}" for path, value in offer.items())]
        if player.world.story.mode and (backlog := player.game.state.story.backlog[-LINES_SHOWN:]):
            parts += ["  last lines:", *(f"    {'> ' * each.chosen}{player.words(each.words)}" for each in backlog)]
    if player.events:
        parts += ["  last events:", *(f"    {_told(player, event)}" for event in player.events)]
    return "\n".join(parts)


def _on_offer(player: Player, line: Line) -> dict[str, str]:
    mode = player.world.mode if player.started else None
    wanted = ("mode", *OFFERS.get(str(mode and mode.__struct_config__.tag), ()))
    wanted += ON_SCREEN if line.need is not Need.NOTHING else ()
    values = read_all(player, [fact for fact in FACTS if ".".join(fact.words) in wanted])
    return {path: value for path, value in values.items() if value not in ("[]", '""')}


def _told(player: Player, event: Event) -> str:
    values = astuple(event)
    words = (
        player.words(v) if isinstance(v, Phrase) else v.name if isinstance(v, Enum) else str(v) for v in values if v
    )
    return f"{type(event).__name__} {', '.join(words)}".strip()
