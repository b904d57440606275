"""The live side of a ward mode: the pen and the physics, which are derived and never saved."""

from enum import Enum

from game.rules.ward.geometry import length
from game.rules.ward.level import Stroke, Ward
from game.rules.ward.state import WardMode

HINT_SHARE = 0.65
HINT_SPACING = 8.0


class Phase(Enum):
    DRAWING = "drawing"
    RUNNING = "running"
    WON = "won"
    LOST = "lost"


class Attempt:
    """`ward` is as the floor has left it."""

    def __init__(self, mode: WardMode, ward: Ward) -> None:
        # NumPy and pymunk take a fifth of a command's start, and many commands open no ward.
        from game.rules.ward.pen import Pen
        from game.rules.ward.puzzle import Puzzle

        self.mode, self.ward = mode, ward
        self.pen = Pen(ward)
        self.puzzle = Puzzle(ward, mode.seed)

    @property
    def phase(self) -> Phase:
        if not self.puzzle.stroke:
            return Phase.DRAWING
        return Phase.WON if self.puzzle.won else Phase.LOST if self.puzzle.loss else Phase.RUNNING

    @property
    def stars(self) -> int:
        return self.ward.stars(length(self.puzzle.stroke)) if self.puzzle.won else 0

    @property
    def hint(self) -> Stroke:
        """The first part of the stored solution, once it has been asked for."""
        from game.rules.ward.point_arrays import resample

        if not (self.mode.hinted and self.ward.solution):
            return ()
        points = resample(self.ward.solution, HINT_SPACING)
        return tuple((x, y) for x, y in points[: round(len(points) * HINT_SHARE)].tolist())
