"""The camera that looks down on the floor from the south, and the part of the floor that it sees."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil, cos, dist, exp, floor, radians, sin, tan

from panda3d.core import Camera as CameraNode
from panda3d.core import NodePath, PerspectiveLens

from game.render.targets import Size
from game.rules.dungeon.layout import WALL_HEIGHT, Point

Spot = tuple[float, float, float]  # a point of the floor, and a height

PITCH = radians(46)
HALF_HEIGHT = tan(radians(15))  # of the picture, one metre from the eye
DISTANCE = 18.4
SHARP_LINE = 0.46  # the height in the picture at which the player's chest is kept
CHEST = 0.7
NARROWEST, WIDEST = 1.25, 4.0  # beyond these shapes of window the camera draws back, or comes closer
FOLLOW_RATE, REFRAME_RATE = 7.0, 5.0
LONGEST_LAG = 1.2
JUMP = 5.0


def ease(value: float, goal: float, rate: float, dt: float) -> float:
    """Close on a goal at the same pace whatever the frame rate, and arrive."""
    return goal if abs(goal - value) < 1e-3 else goal + (value - goal) * exp(-rate * dt)


@dataclass(frozen=True)
class View:
    """The tiles that can be seen while the eye stays over one tile. What is drawn changes only when this does."""

    column: int
    row: int
    altitude: float
    half_width: float  # of the picture, one metre from the eye

    @cached_property
    def rows(self) -> range:
        ahead = (cos(PITCH) + HALF_HEIGHT * sin(PITCH)) / (sin(PITCH) - HALF_HEIGHT * cos(PITCH))
        below = (cos(PITCH) - HALF_HEIGHT * sin(PITCH)) / (sin(PITCH) + HALF_HEIGHT * cos(PITCH))
        nearest = (self.altitude - 0.5 - WALL_HEIGHT) * below
        return range(floor(self.row - self.altitude * ahead), ceil(self.row + 1 - nearest))

    def columns_in(self, row: int) -> range:
        reach = ceil(((self.row + 1 - row) * cos(PITCH) + self.altitude * sin(PITCH)) * self.half_width)
        return range(self.column - reach, self.column + 1 + reach)

    def around(self, margin: int) -> tuple[range, range]:
        """The columns and rows of a rectangle that holds the view with room to spare."""
        rows = self.rows
        columns = self.columns_in(rows.start)
        return range(columns.start - margin, columns.stop + margin), range(rows.start - margin, rows.stop + margin)


class Camera:
    def __init__(self, size: Size) -> None:
        self.lens = PerspectiveLens()
        self.node = NodePath(CameraNode("eye", self.lens))
        self.node.set_p(-PITCH / radians(1))
        self.player: Point = (0.0, 0.0)
        self._trail: Point | None = None
        self._at: Point | None = None
        self._goal = (1.0, 0.0, 0.0)  # zoom, and the shift across and down
        self._framing = self._goal
        self._aside = (0.0, 0.0)  # from the player to the point that an overlay wants to see
        self._eye: Spot = (0.0, 0.0, DISTANCE)
        self.resize(size)

    def follow(self, x: float, y: float) -> None:
        self.player = x, y

    def reframe(self, zoom: float = 1.0, shift: Point = (0.0, 0.0), at: Point | None = None) -> None:
        """Come closer, look at another point, or move the subject by a share of the window. No arguments go back."""
        self._goal = (min(max(zoom, 0.5), 3.0), *shift)
        self._at = at

    def resize(self, size: Size) -> None:
        self._size = size
        self._aspect = size[0] / size[1]
        self.lens.set_film_size(2 * HALF_HEIGHT * self._aspect, 2 * HALF_HEIGHT)
        self.lens.focal_length = 1
        self._distance = DISTANCE * min(max(1, NARROWEST / self._aspect), 2.5) * max(min(1, WIDEST / self._aspect), 0.4)

    def update(self, dt: float) -> None:
        x, y = self._chase(dt)
        zoom, across, down = (ease(a, b, REFRAME_RATE, dt) for a, b in zip(self._framing, self._goal, strict=True))
        self._framing = zoom, across, down
        distance = max(self._distance / zoom, 6.0)
        right, ahead, up = self._sight(0.5 + across, 1 - SHARP_LINE + min(max(down, -0.5), 0.4))
        self._eye = x - right * distance, y + ahead * distance, CHEST - up * distance
        self.node.set_pos(self._eye[0], -self._eye[1], self._eye[2])
        self.lens.set_near_far(distance * 0.2, distance * 3)

    def _chase(self, dt: float) -> Point:
        x, y = self.player
        if self._trail is None or dist(self._trail, self.player) > JUMP:
            self._trail = self.player
        lag = dist(self._trail, self.player)
        keep = min(ease(lag, 0, FOLLOW_RATE, dt), LONGEST_LAG) / lag if lag else 0
        self._trail = x + (self._trail[0] - x) * keep, y + (self._trail[1] - y) * keep
        at = self._at or self.player
        self._aside = (
            ease(self._aside[0], at[0] - x, REFRAME_RATE, dt),
            ease(self._aside[1], at[1] - y, REFRAME_RATE, dt),
        )
        return self._trail[0] + self._aside[0], self._trail[1] + self._aside[1]

    def _sight(self, across: float, down: float) -> Spot:
        """The line of sight through a place in the picture (0 to 1), east, north and up for each metre of depth."""
        rise = (1 - 2 * down) * HALF_HEIGHT
        right = (2 * across - 1) * HALF_HEIGHT * self._aspect
        return right, cos(PITCH) + rise * sin(PITCH), rise * cos(PITCH) - sin(PITCH)

    @property
    def view(self) -> View:
        x, y, z = self._eye
        return View(floor(x), floor(y), ceil(z * 2) / 2, min(HALF_HEIGHT * self._aspect, 3))

    def project(self, spot: Spot) -> Point:
        """Where a spot is in the window, in pixels from its top left corner."""
        east, north, up = spot[0] - self._eye[0], self._eye[1] - spot[1], spot[2] - self._eye[2]
        depth = max(north * cos(PITCH) - up * sin(PITCH), 0.01)
        scale = self._size[1] / (2 * HALF_HEIGHT * depth)
        return self._size[0] / 2 + east * scale, self._size[1] / 2 - (north * sin(PITCH) + up * cos(PITCH)) * scale

    def pick(self, pixel: Point) -> Point:
        """The point of the floor that a pixel of the window shows, or would show if nothing stood in the way."""
        right, ahead, up = self._sight(pixel[0] / self._size[0], max(pixel[1] / self._size[1], -0.5))
        depth = -self._eye[2] / up
        return self._eye[0] + right * depth, self._eye[1] - ahead * depth
