"""One try at a ward, from the release of the stroke: the same ward, seed and stroke always run the same way."""

import math

import numpy as np
from pymunk import Body

from game.rules.base import TICKS_A_SECOND
from game.rules.ward import flow, level
from game.rules.ward.body_arrays import FORCE, POSITION, TORQUE, VELOCITY, read_motion, write_loads
from game.rules.ward.events import Happened, Incident
from game.rules.ward.geometry import between, simplify
from game.rules.ward.harm import Harm
from game.rules.ward.level import SECONDS, Point, Stroke, Ward
from game.rules.ward.loss import Loss
from game.rules.ward.physics import Physics
from game.rules.ward.point_arrays import Floats, Pose, resample
from game.rules.ward.siege import Siege, Tactic
from game.rules.ward.swarm import Swarm
from game.rules.ward.wind_and_water import blow, buoy

LAST_TICK = SECONDS * TICKS_A_SECOND
SUBSTEPS = 2  # so that nothing, at its fastest, gets halfway through a stroke in one step
STEER_TICKS = 3
PLAN_TICKS = 15
TOLERANCE = 1.2  # how far the stroke's body may stray from what was drawn
SAMPLE_SPACING = 12.0
HEAVE_SPEED = 240.0
NO_POINTS = np.zeros((0, 2))


class Puzzle:
    """Stands still until `release`. `happenings` collects what deserves a sound, for the caller to take."""

    def __init__(self, ward: Ward, seed: int) -> None:
        self.ward = ward
        self.physics = Physics(ward)
        self.swarm = Swarm(ward, self.physics, seed)
        self.stroke: Stroke = ()
        self.ticks = 0
        self.won = self.burnt = False
        self.loss: Loss | None = None
        self.happenings: list[Happened] = []
        self._harm, self._siege = Harm(ward, self.physics), Siege()
        self._winds, self._waters = ward.all(level.Wind), ward.all(level.Water)
        moving = [(ward.pieces[index], body) for index, body in self.physics.bodies.items()]
        self._platforms = [(piece, body) for piece, body in moving if isinstance(piece, level.Platform)]
        self._creatures = [(piece, body) for piece, body in moving if isinstance(piece, level.Creature)]
        self._obstacles = [(body, skin) for piece, body in moving if len(skin := _skin(piece))]
        self._open_air = flow.open_air(tuple(self.physics.fixed))
        self._body = Body()
        self._samples = self._loads = NO_POINTS
        self._hunt = self._lure = flow.unpack(0)
        self._wet = False

    def release(self, stroke: Stroke) -> None:
        self.stroke = stroke
        spine = simplify(stroke, TOLERANCE)
        spine = spine if len(set(spine)) > 1 else stroke  # a scribble on one spot
        self._body = self.physics.add_stroke(spine)
        self._samples = resample(spine, SAMPLE_SPACING)
        self._obstacles.append((self._body, flow.skin(spine, level.STROKE_RADIUS)))

    def tick(self) -> None:
        if self.ticks % STEER_TICKS == 0:
            self._steer()
        space = self.physics.space
        write_loads(space, self._loads)
        for _ in range(SUBSTEPS):
            space.step(1 / (TICKS_A_SECOND * SUBSTEPS))
        self.ticks += 1
        if not self.won:
            self.loss = self._harm.first
            self.won = self.loss is None and self.ticks >= LAST_TICK

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_A_SECOND

    @property
    def seconds_left(self) -> float:
        return max(0.0, SECONDS - self.seconds)

    def pose(self, piece: int) -> Pose:
        return _pose(self.physics.bodies[piece])

    def stroke_pose(self) -> Pose:
        return _pose(self._body)

    def stroke_points(self) -> Floats:
        return self.stroke_pose().place(np.array(self.stroke).reshape(-1, 2))

    def rope(self, piece: int) -> list[Point]:
        rope = self.ward.pieces[piece]
        start = [rope.start] if isinstance(rope, level.Rope) else []
        return start + [(link.position.x, link.position.y) for link in self.physics.ropes[piece]]

    def _steer(self) -> None:
        """Work out the forces for the next few ticks."""
        swarm = self.swarm
        self._harm.look()
        if self._harm.scorch and not self.burnt:
            self._burn(self._harm.scorch)
        self._move_platforms()
        swarm.pour(self.seconds)
        motion = read_motion(self.physics.space)
        loads = self._loads = np.zeros((len(motion), 3))
        if swarm.count:
            wasps = swarm.rows(motion)
            positions = wasps[:, POSITION]
            if self.ticks % PLAN_TICKS == 0:
                self._plan(positions)
            headings = swarm.headings(positions, self._hunt, self._lure)
            self._pry(positions, headings)
            swarm.rows(loads)[:, FORCE] = swarm.thrust(headings, wasps[:, VELOCITY], self.ticks // STEER_TICKS)
        if self._winds or self._waters:
            self._weather(motion)
        loads *= SUBSTEPS  # a step clears all forces, so the first of each tick carries the whole tick's push

    def _plan(self, wasps: Floats) -> None:
        moving = np.concatenate([NO_POINTS, *(_pose(body).place(skin) for body, skin in self._obstacles)])
        free = self._open_air & ~flow.cells(moving)
        if self.won:
            self._siege.adopt(Tactic.HUNT)
            self._hunt = self._lure = self._ways_to([nest.at for nest in self.ward.all(level.Nest)], 2, free)
            return
        if self.swarm.lured:
            self._lure = self._ways_to([lure.at for lure in self.ward.all(level.Lure)], 3, free)
        prey = flow.grow(flow.cells(np.array([body.position for _, body in self._creatures]).reshape(-1, 2)))
        hunters, stroke = slice(self.swarm.lured, None), self.stroke_pose().place(self._samples)
        self._hunt = self._siege.plan(prey, free, wasps[hunters], self.swarm.heavy[hunters], stroke)

    def _ways_to(self, places: list[Point], spread: int, free: flow.Cells) -> flow.Codes:
        return self._siege.ways(flow.grow(flow.cells(np.array(places)), spread), free)[0]

    def _pry(self, positions: Floats, headings: Floats) -> None:
        held = self._siege.grip
        if self._siege.tactic is not Tactic.HEAVE or held is None or self.burnt:
            self.swarm.pry(positions, headings, None)
            return
        x, y = self._body.local_to_world(tuple(self._samples[held]))
        if self.swarm.grip is None:
            self.happenings.append(Happened(Incident.PRY, (x, y)))
        lift = self.swarm.pry(positions, headings, (x, y))
        # Wings pull less the faster they already rise, which keeps a light stroke from being flung.
        lift *= min(1.0, max(0.0, 1 + self._body.velocity_at_world_point((x, y)).y / HEAVE_SPEED))
        middle = self._body.local_to_world(self._body.center_of_gravity)
        self._loads[self.swarm.first_row - 1] += (0.0, -lift, -lift * (x - middle.x))

    def _weather(self, motion: Floats) -> None:
        """Wind moves the stroke and the wasps, and water lifts the stroke; all else is too heavy for either."""
        swarm, body = self.swarm, self._body
        if self._winds:
            swarm.rows(self._loads)[:, FORCE] += blow(swarm.rows(motion)[:, POSITION], self._winds)
        if self.burnt:
            return
        points = self.stroke_pose().place(self._samples)
        arms = points - body.local_to_world(body.center_of_gravity)
        forces = blow(points, self._winds)
        if self._waters:
            forces += self._float(points, arms)
        forces *= body.mass / len(points)
        load = self._loads[swarm.first_row - 1]  # the stroke is the last body before the wasps
        load[FORCE] += forces.sum(axis=0)
        load[TORQUE] += (arms[:, 0] * forces[:, 1] - arms[:, 1] * forces[:, 0]).sum()

    def _float(self, points: Floats, arms: Floats) -> Floats:
        spin = self._body.angular_velocity
        lift = buoy(points, arms[:, ::-1] * (-spin, spin) + self._body.velocity, self._waters)
        if not self._wet and lift.any():
            self._wet = True
            x, y = points[lift[:, 1].nonzero()[0][0]]
            self.happenings.append(Happened(Incident.SPLASH, (float(x), float(y))))
        return lift

    def _move_platforms(self) -> None:
        for platform, body in self._platforms:
            share = (1 - math.cos(math.pi * (self.ticks + STEER_TICKS) / TICKS_A_SECOND / platform.seconds)) / 2
            body.velocity = (between(platform.at, platform.to, share) - body.position) * (TICKS_A_SECOND / STEER_TICKS)

    def _burn(self, at: Point) -> None:
        self.burnt = True
        self.happenings.append(Happened(Incident.BURN, at))
        self.physics.space.remove(*self._body.shapes)
        self._body.body_type = Body.KINEMATIC  # it keeps its row, and its place for the ashes
        self._obstacles.pop()
        self._samples = NO_POINTS


def _pose(body: Body) -> Pose:
    return Pose(*body.position, body.angle)


def _skin(piece: level.Piece) -> Floats:
    match piece:
        case level.Boulder(radius=radius) | level.Rope(boulder=radius):
            return flow.skin(((0, 0), (0, 0)), radius)
        case level.Seesaw(length=length) | level.Platform(length=length):
            return flow.skin(((-length / 2, 0), (length / 2, 0)), level.PLANK_RADIUS)
    return NO_POINTS
