"""A ward and its pieces. Units are those of the sheet: origin top left, y down, angles in degrees clockwise."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

Point = tuple[float, float]
Stroke = tuple[Point, ...]

WIDTH, HEIGHT = 1032, 556
SECONDS = 10
STROKE_RADIUS = 6.0
WASP_RADIUS = 8.0
HEAVY_RADIUS = 13.0
NEST_RADIUS = 36.0
PLANK_RADIUS = 7.0  # half the thickness of a slope, a see-saw or a platform
ROPE_RADIUS = 4.0
SPIKE_HEIGHT = 18.0
CREATURE_STRETCH = 1.3  # a creature is an upright capsule, this many times as tall as it is wide
FASTEST_WASP = 480.0  # beyond it a wasp could cross a stroke between two steps
MOST_WASPS = 300


@dataclass(frozen=True, slots=True, kw_only=True)
class Piece:
    """`when` and `unless` name a thing on the floor, such as a sconce, that must be on, or off."""

    when: str = ""
    unless: str = ""


@dataclass(frozen=True, slots=True)
class Creature(Piece):
    """Someone to protect. `at` is the middle of the body, `radius` half its width, `look` its pictures' name."""

    at: Point
    radius: float = 40.0
    look: str = ""

    @property
    def half_height(self) -> float:
        return self.radius * CREATURE_STRETCH


@dataclass(frozen=True, slots=True)
class Nest(Piece):
    """`at` is its mouth. It wakes `delay` seconds after the stroke is let go."""

    at: Point
    wasps: int = 12
    heavy: int = 0
    speed: float = 260.0
    delay: float = 0.0


@dataclass(frozen=True, slots=True)
class Rock(Piece):
    """Terrain of any shape."""

    outline: Stroke


@dataclass(frozen=True, slots=True)
class NoInk(Piece):
    """Stops the brush and nothing else."""

    outline: Stroke


@dataclass(frozen=True, slots=True)
class Peg(Piece):
    at: Point
    radius: float = 10.0


@dataclass(frozen=True, slots=True)
class Slope(Piece):
    """A fixed plank too slick to rest on."""

    start: Point
    end: Point


@dataclass(frozen=True, slots=True)
class Seesaw(Piece):
    at: Point
    length: float = 300.0
    angle: float = 0.0


@dataclass(frozen=True, slots=True)
class Rope(Piece):
    """Tied at both ends; or, given the radius of a `boulder`, tied at `start` and swinging one from `end`."""

    start: Point
    end: Point
    boulder: float = 0.0


@dataclass(frozen=True, slots=True)
class Boulder(Piece):
    at: Point
    radius: float = 30.0


@dataclass(frozen=True, slots=True)
class Platform(Piece):
    """A level plank whose middle glides from `at` to `to` in `seconds`, and back."""

    at: Point
    to: Point
    length: float = 160.0
    seconds: float = 4.0


@dataclass(frozen=True, slots=True)
class Wind(Piece):
    """Blows in the box from `start` (top left) to `end`. `push` is an acceleration; gravity is (0, 800)."""

    start: Point
    end: Point
    push: Point = (500.0, 0.0)


@dataclass(frozen=True, slots=True)
class Water(Piece):
    """Fills the box from `start` (top left) to `end`. Ink floats, wasps stay out and creatures drown."""

    start: Point
    end: Point


@dataclass(frozen=True, slots=True)
class Spikes(Piece):
    """A row standing on the line from `start` to `end`; they point up when it runs left to right."""

    start: Point
    end: Point


@dataclass(frozen=True, slots=True)
class Fire(Piece):
    """Burns a creature or the whole stroke. Wasps fly round it."""

    at: Point
    radius: float = 26.0


@dataclass(frozen=True, slots=True)
class Lure(Piece):
    """A light that the first `wasps` out of the nests circle instead of hunting. Heavy ones leave first."""

    at: Point
    wasps: int = 6


P = TypeVar("P", bound=Piece)


@dataclass(frozen=True, slots=True)
class Ward:
    """`marks` are the most ink that still earns two stars and three. `order` is its place in the level select."""

    id: str
    title: str = ""
    caption: str = ""
    hint: str = ""
    order: int = 1000
    ink: float = 900.0
    marks: tuple[float, float] = (700.0, 500.0)
    pieces: tuple[Piece, ...] = ()
    solution: Stroke = ()

    def all(self, kind: type[P]) -> list[P]:
        return [piece for piece in self.pieces if isinstance(piece, kind)]

    def stars(self, ink_used: float) -> int:
        """One for surviving, and one more for each mark not passed."""
        return 1 + sum(ink_used <= mark for mark in self.marks)

    def as_found(self, is_on: Callable[[str], bool] = lambda _: False, extra_ink: float = 0.0) -> "Ward":
        """The ward as the floor has left it; by default, as it is with no floor."""
        pieces = tuple(
            piece
            for piece in self.pieces
            if (not piece.when or is_on(piece.when)) and not (piece.unless and is_on(piece.unless))
        )
        marks = (self.marks[0] + extra_ink, self.marks[1] + extra_ink)
        return replace(self, pieces=pieces, ink=self.ink + extra_ink, marks=marks)
