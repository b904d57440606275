"""A ward's pieces as pymunk bodies, shapes and joints."""

import math
from enum import IntFlag
from itertools import pairwise

from pymunk import Body, Circle, PivotJoint, Poly, Segment, Shape, ShapeFilter, SimpleMotor, SlideJoint, Space
from pymunk.space import SolverMode

from game.rules.ward import level
from game.rules.ward.geometry import between, box, edges, trapezoids
from game.rules.ward.level import HEIGHT, PLANK_RADIUS, WIDTH, Point, Stroke, Ward

GRAVITY = 800.0
INK_DENSITY = 0.1  # mass for each unit of length; a wasp weighs 1
STONE_DENSITY = 0.03  # mass for each unit of radius squared
CREATURE_DENSITY = 0.02
PLANK_DENSITY = 0.12
PIVOT_FRICTION = 900.0  # torque for each unit of length: a see-saw stays as it is left until something weighs on it
LINK_LENGTH, LINK_MASS = 34.0, 5.0
SAG = 0.06  # of a rope's width
APRON = 400.0


class Layer(IntFlag):
    """What a shape is: both its collision type and its category."""

    SOLID = 1
    BOULDER = 2
    ROPE = 4
    SPIKES = 8
    FIRE = 16
    WATER = 32
    NO_INK = 64
    CREATURE = 128
    STROKE = 256
    WASP = 512


EVERYTHING = ShapeFilter.ALL_MASKS()
_MEETS = {
    Layer.ROPE: Layer.BOULDER | Layer.CREATURE | Layer.STROKE,
    Layer.WATER: Layer.WASP,
    Layer.NO_INK: 0,
}
_FILTERS = {layer: ShapeFilter(categories=int(layer), mask=int(_MEETS.get(layer, EVERYTHING))) for layer in Layer}


class Physics:
    """`bodies` and `ropes` are keyed by a piece's index in the ward."""

    def __init__(self, ward: Ward) -> None:
        self.space = space = Space()
        space.solver_mode = SolverMode.BASELINE  # the others round differently on different processors
        space.gravity = (0, GRAVITY)
        space.damping = 0.8
        space.collision_slop = 0.3
        space.collision_bias = 0.75**60  # undo a quarter of any overlap each tick, before a crowd can deepen it
        self.bodies: dict[int, Body] = {}
        self.ropes: dict[int, list[Body]] = {}
        self.fixed: list[tuple[Stroke, float]] = []  # lines and their thickness, that wasps must fly round
        for index, piece in enumerate(ward.pieces):
            self._build(index, piece)
        space.iterations = 16 if self.ropes else 4  # a chain stretches with few, where a swarm is none the worse

    def add(self, shape: Shape, layer: Layer, friction: float = 1.0) -> None:
        shape.filter, shape.collision_type, shape.friction = _FILTERS[layer], int(layer), friction
        self.space.add(shape)

    def add_body(self, at: Point, mass: float = 0.0, moment: float = 0.0) -> Body:
        body = Body(mass, moment)
        body.position = at
        self.space.add(body)
        return body

    def add_stroke(self, stroke: Stroke) -> Body:
        body = self.add_body((0, 0))
        for a, b in pairwise(stroke):
            segment = Segment(body, a, b, level.STROKE_RADIUS)
            segment.mass = math.dist(a, b) * INK_DENSITY
            self.add(segment, Layer.STROKE, friction=0.9)
        return body

    def _build(self, index: int, piece: level.Piece) -> None:
        match piece:
            case level.Rock(outline):
                self._fill(outline, Layer.SOLID)
                for apron in _aprons(outline):
                    self.add(Poly(self.space.static_body, apron), Layer.SOLID)
            case level.NoInk(outline):
                self._fill(outline, Layer.NO_INK)
            case level.Water(start, end):
                self._fill(box(start, end), Layer.WATER)
            case level.Peg(at, radius):
                self._fix(at, at, radius, Layer.SOLID)
            case level.Fire(at, radius):
                self._fix(at, at, radius, Layer.FIRE)
            case level.Slope(start, end):
                self._fix(start, end, PLANK_RADIUS, Layer.SOLID, friction=0.02)
            case level.Spikes(start, end):
                tall = level.SPIKE_HEIGHT / (math.dist(start, end) or 1.0)
                x, y = (end[1] - start[1]) * tall, (start[0] - end[0]) * tall
                self._fill((start, end, (end[0] + x, end[1] + y), (start[0] + x, start[1] + y)), Layer.SPIKES)
            case level.Creature(at, radius):
                body = self.bodies[index] = self.add_body(at, radius**2 * CREATURE_DENSITY, math.inf)
                spine = piece.half_height - radius
                self.add(Segment(body, (0, -spine), (0, spine), radius), Layer.CREATURE, friction=0.8)
            case level.Boulder(at, radius):
                self.bodies[index] = self._boulder(at, radius)
            case level.Seesaw():
                self.bodies[index] = self._seesaw(piece)
            case level.Platform(at, _, length):
                body = self.bodies[index] = self.add_body(at)
                body.body_type = Body.KINEMATIC
                self.add(Segment(body, (-length / 2, 0), (length / 2, 0), PLANK_RADIUS), Layer.SOLID)
            case level.Rope():
                self._rope(index, piece)

    def _fill(self, outline: Stroke, layer: Layer) -> None:
        for part in trapezoids(outline):
            self.add(Poly(self.space.static_body, part), layer)
        if layer is not Layer.NO_INK:
            self.fixed.append(((*outline, outline[0]), 0.0))

    def _fix(self, start: Point, end: Point, radius: float, layer: Layer, friction: float = 1.0) -> None:
        ground = self.space.static_body
        self.add(
            Circle(ground, radius, start) if start == end else Segment(ground, start, end, radius), layer, friction
        )
        self.fixed.append(((start, end), radius))

    def _boulder(self, at: Point, radius: float) -> Body:
        mass = radius**2 * STONE_DENSITY
        body = self.add_body(at, mass, mass * radius**2 / 2)
        self.add(Circle(body, radius), Layer.BOULDER)
        return body

    def _seesaw(self, seesaw: level.Seesaw) -> Body:
        mass, half = seesaw.length * PLANK_DENSITY, seesaw.length / 2
        body = self.add_body(seesaw.at, mass, mass * half**2 / 3)
        body.angle = math.radians(seesaw.angle)
        self.add(Segment(body, (-half, 0), (half, 0), PLANK_RADIUS), Layer.SOLID)
        brake = SimpleMotor(self.space.static_body, body, 0)
        brake.max_force = PIVOT_FRICTION * seesaw.length
        self.space.add(PivotJoint(self.space.static_body, body, seesaw.at), brake)
        return body

    def _rope(self, index: int, rope: level.Rope) -> None:
        """A chain of links whose origins are its knots. One that swings a boulder is a single taut tether."""
        ground, span = self.space.static_body, math.dist(rope.start, rope.end)
        if rope.boulder:
            boulder = self.bodies[index] = self._boulder(rope.end, rope.boulder)
            self.ropes[index] = [boulder]
            self.space.add(SlideJoint(ground, boulder, rope.start, (0, 0), 0, span))
            return
        count = max(2, round(span / LINK_LENGTH))
        line = [(between(rope.start, rope.end, step / count), step / count) for step in range(count + 1)]
        knots = [(x, y + 4 * share * (1 - share) * SAG * abs(rope.end[0] - rope.start[0])) for (x, y), share in line]
        links = self.ropes[index] = []
        for a, b in pairwise(knots):
            link = self.add_body(b)
            segment = Segment(link, (a[0] - b[0], a[1] - b[1]), (0, 0), level.ROPE_RADIUS)
            segment.mass = LINK_MASS
            self.add(segment, Layer.ROPE)
            self.space.add(PivotJoint(links[-1] if links else ground, link, a))
            links.append(link)
        self.space.add(PivotJoint(links[-1], ground, rope.end))


def _aprons(outline: Stroke) -> list[Stroke]:
    """Rock that meets an edge of the sheet goes on beyond it, so that no wasp slips round the outside."""
    found: list[Stroke] = []
    for a, b in edges(outline):
        x = APRON * ((min(a[0], b[0]) >= WIDTH) - (max(a[0], b[0]) <= 0))
        y = APRON * ((min(a[1], b[1]) >= HEIGHT) - (max(a[1], b[1]) <= 0))
        if x or y:
            found.append((a, b, (b[0] + x, b[1] + y), (a[0] + x, a[1] + y)))
    return found
