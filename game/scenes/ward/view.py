"""One attempt at a ward as the player sees it, from the first touch of the brush to the last wasp."""

import numpy as np

from game.rules.ward.attempt import Attempt, Phase
from game.rules.ward.level import Creature, Point
from game.rules.ward.loss import Cause
from game.scenes.ward.paint import ART
from game.scenes.ward.paint.creature import Mood
from game.scenes.ward.paint.figures import Figures, place
from game.scenes.ward.paint.gauges import Countdown, InkPot
from game.scenes.ward.paint.ink import WetStroke
from game.scenes.ward.paint.moment import Moment
from game.scenes.ward.paint.swarm import SwarmView
from game.ui.canvas import Canvas
from game.ui.widgets import set_visible

FRIGHT, RELIEF = 150, 200  # from a creature's body to the nearest wasp; two, so that its face does not flicker
BURNING_SECONDS = 0.6
BURST_SECONDS = 0.45


class AttemptView:
    def __init__(self, canvas: Canvas, attempt: Attempt) -> None:
        self.attempt, self._canvas = attempt, canvas
        self.figures = Figures(canvas, attempt.ward)
        self._stroke = WetStroke(canvas)
        self._drawn: list[Point] = []
        self._swarm = SwarmView(canvas)
        self._bursts: dict[Canvas, float] = {}
        self._pot, self._countdown = InkPot(canvas, attempt.ward), Countdown(canvas, attempt.ward)
        self._before = self._now = Moment.of(attempt.puzzle)
        self._burnt = 0.0

    def step(self) -> None:
        self._before, self._now = self._now, Moment.of(self.attempt.puzzle)

    def burst(self, picture: str, at: Point) -> None:
        """A mark that spreads from a point and fades."""
        burst = self._canvas.child(*at)
        burst.stamp(ART + picture, 0, 0)
        self._bursts[burst] = 0

    def show(self, time: float, dt: float, alpha: float) -> None:
        attempt, puzzle = self.attempt, self.attempt.puzzle
        moment = self._now.since(self._before, alpha)
        for index, creature in self.figures.creatures.items():
            creature.mood = self._mood(index, creature.mood)
        self.figures.nests_astir = bool(puzzle.stroke) and puzzle.swarm.count < len(puzzle.swarm.births)
        self.figures.follow(moment)
        self.figures.animate(time)
        self._show_stroke(moment, dt)
        self._swarm.show(puzzle.swarm, moment, time, dt)
        self._pot.show(attempt.pen.used)
        if attempt.phase is not Phase.LOST:
            self._countdown.show(puzzle.seconds_left)
        for burst in list(self._bursts):
            share = self._bursts[burst] = self._bursts[burst] + dt / BURST_SECONDS
            burst.node.set_scale(1 + 1.2 * share**0.5)
            burst.node.set_alpha_scale(1 - share**2)
            if share >= 1:
                burst.close()
                del self._bursts[burst]

    def _show_stroke(self, moment: Moment, dt: float) -> None:
        pen, puzzle, node = self.attempt.pen, self.attempt.puzzle, self._stroke.canvas.node
        points = list(puzzle.stroke) or ([*pen.points, pen.tip] if pen.tip else [])
        if points and points != self._drawn:
            self._stroke.set(points)
        self._drawn = points
        self._burnt = min(1, self._burnt + puzzle.burnt * dt / BURNING_SECONDS)
        set_visible(node, bool(points) and self._burnt < 1)
        node.set_alpha_scale(1 - self._burnt)
        place(node, moment.stroke)
        self._stroke.dry(min(1, abs(moment.stroke[2]) * 3))

    def _mood(self, index: int, mood: Mood) -> Mood:
        puzzle, creature = self.attempt.puzzle, self.attempt.ward.pieces[index]
        if puzzle.won:
            return Mood.DELIGHTED
        if puzzle.loss:
            return Mood.STUNG if puzzle.loss.piece == index and puzzle.loss.cause is not Cause.FALL else Mood.SCARED
        nearest = np.hypot(*(self._now.wasps - self._now.poses[index][:2]).T).min(initial=np.inf)
        gap = nearest - (creature.radius if isinstance(creature, Creature) else 0)
        falling = self._now.poses[index][1] - self._before.poses[index][1] > 3
        return Mood.SCARED if falling or gap < (RELIEF if mood is Mood.SCARED else FRIGHT) else Mood.WATCHFUL
