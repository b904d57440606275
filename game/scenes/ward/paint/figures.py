"""The pieces that move or flicker, drawn each frame over the still scenery."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from panda3d.core import NodePath

from game.meshes import Array
from game.rules.ward import level
from game.rules.ward.level import ROPE_RADIUS, Piece, Ward
from game.scenes.ward.paint import ART
from game.scenes.ward.paint.creature import CreatureView
from game.scenes.ward.paint.moment import Moment
from game.scenes.ward.paint.ribbons import Line, repeating, ribbon
from game.scenes.ward.paint.scatter import scatter, spread
from game.scenes.ward.paint.scenery import NEST_SCALE, STALK, paint_plank
from game.ui.canvas import Canvas
from game.ui.mesh import Mesh

GUST_AREA = 11_000  # square units of wind for each curl that shows it
MOST_GUSTS = 30


class Figures:
    """They start where the level puts them. `creatures` is keyed by a piece's index in the ward."""

    def __init__(self, canvas: Canvas, ward: Ward) -> None:
        self._canvas = canvas
        self._bodies: dict[int, NodePath] = {}
        self._ropes: dict[int, Mesh] = {}
        self._motions: list[Callable[[float], object]] = []
        self.creatures: dict[int, CreatureView] = {}
        self.nests_astir = False
        for index, piece in sorted(enumerate(ward.pieces), key=lambda item: isinstance(item[1], level.Creature)):
            self._add(index, piece)
        self.animate(0)

    def animate(self, time: float) -> None:
        for motion in self._motions:
            motion(time)

    def follow(self, moment: Moment) -> None:
        for index, pose in moment.poses.items():
            place(self._bodies[index], pose)
        for index, knots in moment.ropes.items():
            self._tie(index, knots)

    def _add(self, index: int, piece: Piece) -> None:
        canvas = self._canvas
        match piece:
            case level.Creature(at):
                self.creatures[index] = CreatureView(self._body(index, at), piece)
                self._motions.append(self.creatures[index].animate)
            case level.Nest((x, y)):
                hook = canvas.child(x + STALK[0], y + STALK[1])
                hook.stamp(ART + "nest", -STALK[0], -STALK[1], NEST_SCALE)
                self._motions.append(partial(self._swing, hook.node, x))
            case level.Boulder(at, radius):
                self._body(index, at).stamp(ART + "boulder", 0, 0, radius / 59)
            case level.Seesaw(at, length, angle):
                paint_plank(self._body(index, at), "plank", length)
                self._bodies[index].set_h(angle)
                canvas.stamp(ART + "peg", *at, 0.2)
            case level.Platform(at, _, length):
                paint_plank(self._body(index, at), "platform", length)
            case level.Rope(start, end, boulder):
                self._ropes[index] = repeating(canvas, "rope")
                self._tie(index, np.array((start, end)))
                canvas.stamp(ART + "peg", *start, 0.26)
                if boulder:
                    self._body(index, end).stamp(ART + "boulder", 0, 0, boulder / 59)
                else:
                    canvas.stamp(ART + "peg", *end, 0.26)
            case level.Lure((x, y)):
                lamp = canvas.stamp(ART + "lamp", x, y, 0.9)
                self._motions.append(lambda time: lamp.set_h(2.5 * math.sin(time * 1.7)))
            case level.Fire():
                self._motions.append(partial(_flicker, canvas.mesh(ART + "flame"), piece))
            case level.Wind():
                self._motions.append(partial(_blow, canvas.mesh(ART + "gust"), piece))

    def _body(self, index: int, at: level.Point) -> Canvas:
        body = self._canvas.child(*at)
        self._bodies[index] = body.node
        return body

    def _tie(self, index: int, knots: Array) -> None:
        ribbon(self._ropes[index], Line(knots, 12), -ROPE_RADIUS * 1.5, ROPE_RADIUS * 1.5)

    def _swing(self, nest: NodePath, phase: float, time: float) -> None:
        nest.set_h(1.2 * math.sin(time * 1.3 + phase) + self.nests_astir * 1.6 * math.sin(time * 34))


def place(node: NodePath, pose: Array) -> None:
    node.set_pos_hpr((pose[0], pose[1], 0), (math.degrees(pose[2]), 0, 0))


def _flicker(mesh: Mesh, fire: level.Fire, time: float) -> None:
    across, phases = np.array((-0.55, 0.55, 0)), np.array((0, 2.1, 4.4)) + fire.at[0]
    heights = fire.radius * np.array((1.9, 1.7, 2.7)) * (1 + 0.1 * np.sin(time * 11 + phases))
    centres = np.column_stack([across * fire.radius, fire.radius * 1.05 - heights / 2]) + fire.at
    widths = fire.radius * np.array((1.2, -1.2, 1.8))
    mesh.set_sprites(centres, np.column_stack([widths, heights]), across * 0.35 + 0.08 * np.sin(time * 7 + phases))


def _blow(mesh: Mesh, wind: level.Wind, time: float) -> None:
    """Each curl fades in, drifts with the wind, fades out and starts again somewhere else."""
    size, strength = np.subtract(wind.end, wind.start), math.hypot(*wind.push) or 1.0
    curls = np.arange(min(MOST_GUSTS, 2 + int(size.prod() / GUST_AREA)))
    lives, ages = np.divmod(time * 0.8 + scatter(curls), 1)
    drift = np.multiply(wind.push, min(120, 40 + strength / 8) / strength)
    spots = spread(curls + lives * len(curls))
    centres = wind.start + size / 2 + (spots - 0.5) * np.maximum(size - np.abs(drift) - 24, 0)
    turn = math.atan2(wind.push[1], wind.push[0])
    upright = -1 if wind.push[0] < 0 else 1
    mesh.set_sprites(centres + np.outer(ages - 0.5, drift), (92, 33 * upright), turn, opacity=np.sin(ages * math.pi))
