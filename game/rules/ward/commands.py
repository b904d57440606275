"""What a player can do in a ward. Points are in the sheet's units."""

from typing import TYPE_CHECKING

from game.rules.base import Command, Refused
from game.rules.phrase import say
from game.rules.ward.attempt import Phase
from game.rules.ward.rules import HINT_LOSSES, SKIP_LOSSES

if TYPE_CHECKING:
    from game.rules.world import World


class BrushDown(Command, frozen=True):
    x: float
    y: float

    def run(self, world: "World") -> None:
        attempt = world.wards.current()
        if attempt.phase is not Phase.DRAWING:
            raise Refused(say("One stroke is all you have."))
        attempt.pen.press((self.x, self.y))


class BrushMove(Command, frozen=True):
    x: float
    y: float

    def run(self, world: "World") -> None:
        world.wards.current().pen.move((self.x, self.y))


class BrushUp(Command, frozen=True):
    """Lets the stroke go. A tap is dropped, and the player draws again."""

    def run(self, world: "World") -> None:
        world.wards.release()


class BrushCancel(Command, frozen=True):
    """Wipes a stroke that is still being drawn."""

    def run(self, world: "World") -> None:
        if (pen := world.wards.current().pen).down:
            pen.clear()


class RetryWard(Command, frozen=True):
    def run(self, world: "World") -> None:
        world.wards.retry()


class AskHint(Command, frozen=True):
    """Starts afresh too, since the hint is traced on the ward as it begins."""

    def run(self, world: "World") -> None:
        attempt = world.wards.current()
        if not (attempt.ward.solution or attempt.ward.hint):
            raise Refused(say("This ward has no hint."))
        if not world.wards.can_hint:
            raise Refused(say("A hint comes after {count} losses.", count=HINT_LOSSES))
        attempt.mode.hinted = True
        if attempt.phase is not Phase.DRAWING:
            world.wards.retry()


class SkipWard(Command, frozen=True):
    def run(self, world: "World") -> None:
        mode = world.wards.current().mode
        if not (mode.won or world.wards.can_skip):
            raise Refused(say("A ward can be skipped after {count} losses.", count=SKIP_LOSSES))
        world.finish("won" if mode.won else "skipped")


class GoOn(Command, frozen=True):
    def run(self, world: "World") -> None:
        if not world.wards.current().mode.won:
            raise Refused(say("The ward has not held yet."))
        world.finish("won")


class LeaveWard(Command, frozen=True):
    """A win earlier in the visit still counts."""

    def run(self, world: "World") -> None:
        world.finish("won" if world.wards.current().mode.won else "left")
