"""Strokes worth trying, made up from a ward's pieces the way a player doodles: roofs, bridges, loops and hooks."""

import math
from collections.abc import Callable
from itertools import combinations
from random import Random

from game.rules.ward import level
from game.rules.ward.geometry import arc, between, length
from game.rules.ward.level import HEIGHT, STROKE_RADIUS, WIDTH, Point, Ward
from game.rules.ward.pen import paper

Path = list[Point]
NEARBY = 330.0
SLOT = 40.0


class Sketcher:
    def __init__(self, ward: Ward, random: Random) -> None:
        self._ward, self._random, self._paper = ward, random, paper(ward)
        self._creatures, self._pegs = ward.all(level.Creature), ward.all(level.Peg)
        self._perches = [spot for corner in _corners(ward) for spot in self._beside(corner)] or [self._anywhere()]
        self._ideas: list[Callable[[], Path]] = [self._roof, self._bridge, self._bridge, self._wheel, self._bowl]
        self._slots = [x for x, y in _slots(ward) if self._paper.room((x, y)) > 0]
        self._ideas += (
            [self._loop, self._staple]
            + [self._bar, self._staple] * bool(self._slots)
            + [self._hung] * (4 if self._pegs else 0)
        )

    def invent(self) -> Path:
        path = self._random.choice(self._ideas)()
        if self._random.random() < 0.5:
            path.reverse()
        if self._random.random() < 0.3 and length(path) < self._ward.ink:
            path += path[-2::-1]  # going over it again adds weight
        return path

    def vary(self, path: Path) -> Path:
        """The same idea, moved, shaken, or with one point pulled."""
        gauss, how = self._random.gauss, self._random.randrange(3)
        shift, pulled = (gauss(0, 12), gauss(0, 12)), self._random.randrange(len(path))
        if how == 0:
            return [(x + shift[0], y + shift[1]) for x, y in path]
        if how == 1:
            return [(x + gauss(0, 5), y + gauss(0, 5)) for x, y in path]
        return [(x + 3 * shift[0], y + 3 * shift[1]) if i == pulled else (x, y) for i, (x, y) in enumerate(path)]

    def _roof(self) -> Path:
        """Over one creature or all of them, with both feet on whatever is below."""
        sheltered = self._creatures if self._random.random() < 0.6 else [self._random.choice(self._creatures)]
        left = min(creature.at[0] - creature.radius for creature in sheltered) - self._margin(120)
        right = max(creature.at[0] + creature.radius for creature in sheltered) + self._margin(120)
        top = min(creature.at[1] - creature.half_height for creature in sheltered) - self._margin(140)
        inset, drop = self._random.uniform(0, 0.3) * (right - left), self._random.uniform(0, 70)
        shoulders = (left, top + drop), (right, top + drop)
        feet = [self._paper.reach(shoulder, (shoulder[0], HEIGHT)) for shoulder in shoulders]
        return [
            (feet[0][0], feet[0][1] - 3),
            shoulders[0],
            (left + inset, top),
            (right - inset, top),
            shoulders[1],
            feet[1],
        ]

    def _bridge(self) -> Path:
        start = self._random.choice(self._perches)
        ends = [perch for perch in self._perches if 80 < math.dist(start, perch) < NEARBY * 1.3]
        end = self._random.choice(ends) if ends else self._anywhere()
        x, y = between(start, end, 0.5)
        return [start, (x, y - self._random.choice((0, 0, 1)) * self._random.uniform(0, 90)), end]

    def _bar(self) -> Path:
        """Straight down a slot, from wherever there is room above it."""
        top = self._random.choice(self._slots), self._random.uniform(0, HEIGHT / 3)
        return [top, self._paper.reach(top, (top[0], HEIGHT))]

    def _staple(self) -> Path:
        """A leg down each of two slots, or down each side of whatever stands in between."""
        spots = self._slots if len(set(self._slots)) > 1 else [x for x, _ in self._perches]
        top = self._random.uniform(0, HEIGHT * 0.6)
        left, right = [(self._random.choice(spots), top) for _ in range(2)]
        return [self._paper.reach(left, (left[0], HEIGHT)), left, right, self._paper.reach(right, (right[0], HEIGHT))]

    def _wheel(self) -> Path:
        radius = self._random.uniform(25, 75)
        x, y = self._random.choice(self._perches) if self._random.random() < 0.5 else self._anywhere()
        return list(arc((x, y - radius - self._margin(30)), (radius, radius), steps=12))

    def _bowl(self) -> Path:
        creature = self._random.choice(self._creatures)
        x, y = creature.at
        left, right = x - creature.radius - self._margin(90), x + creature.radius + self._margin(90)
        bottom = y + creature.half_height + self._margin(50)
        rims = [bottom - self._random.uniform(0, 3 * creature.half_height) for _ in range(2)]
        return [(left, rims[0]), (left, bottom), (right, bottom), (right, rims[1])]

    def _loop(self) -> Path:
        """Once round a creature and a little more, from the top."""
        creature, margin = self._random.choice(self._creatures), self._margin(16) + 4
        radii = creature.radius + margin, creature.half_height + margin
        return list(arc(creature.at, radii, -math.tau / 4 - 0.2, math.tau + 0.4, steps=12))

    def _hung(self) -> Path:
        """Tied to a peg, or laid over two, with another idea hanging from it."""
        peg, other = self._random.choice(self._pegs), self._random.choice(self._pegs)
        curtain = [(peg.at[0] + self._random.gauss(0, 20), peg.at[1] + self._random.uniform(150, 320))]
        body = self._random.choice((self._roof(), self._loop(), self._bowl(), curtain))
        if other is not peg:
            first, last = sorted((peg, other), key=lambda one: one.at)
            overhang = self._margin(30)
            ends = [
                (one.at[0] + side * overhang, one.at[1] - one.radius - 14) for one, side in ((first, -1), (last, 1))
            ]
            return [ends[0], *body, ends[1]]
        if math.dist(body[-1], peg.at) < math.dist(body[0], peg.at):
            body.reverse()
        leave, radius = math.atan2(body[0][1] - peg.at[1], body[0][0] - peg.at[0]), peg.radius + STROKE_RADIUS + 6
        return [*arc(peg.at, (radius, radius), leave, math.tau, steps=8), *body]

    def _margin(self, most: float) -> float:
        return STROKE_RADIUS + 2 + self._random.uniform(0, most)

    def _anywhere(self) -> Point:
        return self._random.uniform(0, WIDTH), self._random.uniform(0, HEIGHT)

    def _beside(self, corner: Point) -> list[Point]:
        """Open paper next to a corner, on the side where a stroke could rest."""
        spots = [(corner[0] + x, corner[1] + y) for x, y in ((0, -14), (-26, -14), (26, -14), (-14, 0), (14, 0))]
        return [(x, y) for x, y in spots if 0 < x < WIDTH and 0 < y < HEIGHT and self._paper.room((x, y)) > 0]


def _slots(ward: Ward) -> list[Point]:
    """Midway between two rocks that nearly touch."""
    corners = [(corner, rock) for rock in ward.all(level.Rock) for corner in rock.outline]
    return [
        between(one, other, 0.5)
        for (one, rock), (other, other_rock) in combinations(corners, 2)
        if rock is not other_rock and math.dist(one, other) < SLOT
    ]


def _corners(ward: Ward) -> list[Point]:
    found: list[Point] = []
    for piece in ward.pieces:
        match piece:
            case level.Rock(outline):
                found += outline
            case level.NoInk(outline):
                ground = paper(ward).reach
                found += [ground((x + side, y), (x + side, HEIGHT)) for x, y in outline for side in (-14, 14)]
            case level.Slope(start, end) | level.Rope(start, end):
                found += start, end
            case level.Seesaw((x, y), span, angle):
                found += arc((x, y - 8), (span / 2, span / 2), math.radians(angle), math.pi, steps=1)
                found.append((x, y - 8))
            case level.Platform((x, y), _, span):
                found += (x - span / 2, y), (x + span / 2, y + 10)
    return found
