"""The Scroll kind `ward` and its pieces, in the sheet's units: origin top left, y down, degrees clockwise."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, TypeVar

from game.problems import Problem
from game.rules.ward.geometry import Point as Point
from game.rules.ward.geometry import Stroke as Stroke
from game.rules.ward.geometry import encloses, length
from game.scroll import Attr, Block, Definition, Library, Text

FORMAT = 1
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
FASTEST_WASP = 480.0  # the speed at which strokes and terrain are tested for leaks
MOST_WASPS, MOST_PIECES, MOST_CORNERS, MOST_INK = 300, 100, 200, 4000.0

Spot = Annotated[Point, Attr("A point on the sheet, or not far off it.", positional=True, least=-500, most=1500)]
Outline = Annotated[Stroke, Attr("Its corners, in order.", positional=True, least=-500, most=1500)]
Radius = Annotated[float, Attr(least=6, most=120)]
Length = Annotated[float, Attr(least=30, most=WIDTH)]
Count = Annotated[int, Attr(least=0, most=MOST_WASPS)]


@dataclass(frozen=True, kw_only=True)
class Piece(Block):
    when: Annotated[str, Attr("Only there if this thing on the floor is on: a sconce lit, a plate pressed.")] = ""
    unless: Annotated[str, Attr("Only there if this thing on the floor is off.")] = ""


@dataclass(frozen=True)
class _Area(Piece):
    outline: Outline

    def check(self, library: Library) -> Iterator[Problem]:
        if not 3 <= len(self.outline) <= MOST_CORNERS:
            yield self.problem("outline", f"it has {len(self.outline)} corners", f"give it 3 to {MOST_CORNERS}")


@dataclass(frozen=True)
class _Span(Piece):
    start: Spot
    end: Spot

    def check(self, library: Library) -> Iterator[Problem]:
        if math.dist(self.start, self.end) < 10:
            yield self.problem("end", "its two ends are in the same place", "put them at least 10 apart")


@dataclass(frozen=True)
class _Box(_Span):
    def check(self, library: Library) -> Iterator[Problem]:
        if self.start[0] >= self.end[0] or self.start[1] >= self.end[1]:
            yield self.problem("end", "its box is inside out", "give the top left corner, then the bottom right")


@dataclass(frozen=True)
class Creature(Piece):
    """Someone to protect, placed by the middle of the body."""

    at: Spot
    radius: Annotated[float, Attr("Half its width.", least=12, most=80)] = 40.0
    look: Annotated[str, Attr("A folder of pictures under models/ward/creature/.")] = ""

    @property
    def half_height(self) -> float:
        return self.radius * CREATURE_STRETCH


@dataclass(frozen=True)
class Nest(Piece):
    """Where wasps come from, placed by its mouth."""

    at: Spot
    wasps: Count = 12
    heavy: Annotated[int, Attr("Heavy wasps, which pry up far more.", least=0, most=4)] = 0
    speed: Annotated[float, Attr("Units a second.", least=60, most=FASTEST_WASP)] = 260.0
    delay: Annotated[float, Attr("Seconds that it sleeps on after the stroke is let go.", least=0, most=8)] = 0.0


@dataclass(frozen=True)
class Rock(_Area):
    """Terrain of any shape."""


@dataclass(frozen=True)
class NoInk(_Area):
    """Stops the brush and nothing else."""


@dataclass(frozen=True)
class Peg(Piece):
    """Something to hang a stroke on."""

    at: Spot
    radius: Radius = 10.0


@dataclass(frozen=True)
class Slope(_Span):
    """A fixed plank too slick to rest on."""


@dataclass(frozen=True)
class Seesaw(Piece):
    """A plank that turns about its middle when something weighs on it."""

    at: Spot
    length: Length = 300.0
    angle: Annotated[float, Attr("Degrees, clockwise.", least=-180, most=180)] = 0.0


@dataclass(frozen=True)
class Rope(_Span):
    """Tied at both ends. Wasps fly past it."""

    boulder: Annotated[float, Attr("The radius of a boulder that swings from its end instead.", least=0, most=120)] = 0


@dataclass(frozen=True)
class Boulder(Piece):
    """Rolls, stops wasps, and crushes a creature that it hits at speed."""

    at: Spot
    radius: Radius = 30.0


@dataclass(frozen=True)
class Platform(Piece):
    """A level plank whose middle glides from one point to another, and back."""

    at: Spot
    to: Spot
    length: Length = 160.0
    seconds: Annotated[float, Attr("How long each way takes.", least=1, most=60)] = 4.0


@dataclass(frozen=True)
class Wind(_Box):
    """Blows on the stroke and the wasps inside a box."""

    push: Annotated[Point, Attr("An acceleration; gravity is (0, 800).", least=-1600, most=1600)] = (500.0, 0.0)


@dataclass(frozen=True)
class Water(_Box):
    """Fills a box. Ink floats, wasps stay out and creatures drown."""


@dataclass(frozen=True)
class Spikes(_Span):
    """A row standing on a line; they point up when it runs from left to right."""


@dataclass(frozen=True)
class Fire(Piece):
    """Burns a creature, or the whole stroke. Wasps fly round it."""

    at: Spot
    radius: Radius = 26.0


@dataclass(frozen=True)
class Lure(Piece):
    """A light that the first wasps out circle instead of hunting. Heavy ones leave a nest first."""

    at: Spot
    wasps: Count = 6


AnyPiece = (
    Creature
    | Nest
    | Rock
    | NoInk
    | Peg
    | Slope
    | Seesaw
    | Rope
    | Boulder
    | Platform
    | Wind
    | Water
    | Spikes
    | Fire
    | Lure
)
P = TypeVar("P", bound=Piece)


@dataclass(frozen=True, kw_only=True)
class Ward(Definition):
    """A puzzle: one stroke must keep every creature safe for ten seconds."""

    format: Annotated[int, Attr("The version of the ward format that it is written in.", least=FORMAT, most=FORMAT)]
    title: Text = ""
    caption: Annotated[Text, Attr("The line under the sheet.")] = ""
    hint: Annotated[Text, Attr("Shown with the traced hint.")] = ""
    order: Annotated[int, Attr("Its place among its pack's wards, which unlock in turn.")] = 1000
    ink: Annotated[float, Attr("The longest stroke.", least=50, most=MOST_INK)] = 900.0
    marks: Annotated[Point, Attr("The most ink that earns two stars, and three.", least=0)] = (700.0, 500.0)
    pieces: tuple[AnyPiece, ...] = ()
    solution: Annotated[Stroke, Attr("A winning stroke, which the hint traces.", least=0, most=WIDTH)] = ()

    @property
    def pack(self) -> str:
        return self.ref.partition(":")[0]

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

    def check(self, library: Library) -> Iterator[Problem]:
        if len(self.pieces) > MOST_PIECES:
            yield self.problem("pieces", f"this ward has {len(self.pieces)} pieces", f"keep to {MOST_PIECES}")
            return
        for kind in (Creature, Nest):
            if all(piece.when or piece.unless for piece in self.all(kind)):
                fix = f"add `{kind.keyword} X, Y;` with no `when` or `unless`"
                yield Problem(self.place, f"this ward has no {kind.keyword}", fix)
        if (wasps := sum(nest.wasps + nest.heavy for nest in self.all(Nest))) > MOST_WASPS:
            yield Problem(self.place, f"this ward has {wasps} wasps", f"keep to {MOST_WASPS}")
        if not self.ink >= self.marks[0] >= self.marks[1]:
            fix = f"give the two-star mark, then a smaller three-star one, both within `ink` ({self.ink:g})"
            yield self.problem("marks", f"the marks {self.marks[0]:g} and {self.marks[1]:g} do not fit the pot", fix)
        if length(self.solution) > self.ink:
            yield self.problem("solution", "the solution needs more ink than the pot holds", "raise `ink`")
        rocks = [rock.outline for rock in self.as_found().all(Rock) if len(rock.outline) >= 3]
        for piece in self.pieces:
            if isinstance(piece, Creature | Nest):
                if not (0 <= piece.at[0] <= WIDTH and 0 <= piece.at[1] <= HEIGHT):
                    yield piece.problem("at", f"this {piece.keyword} is off the sheet", f"it is {WIDTH} by {HEIGHT}")
                elif any(encloses(outline, piece.at) for outline in rocks):
                    yield piece.problem("at", f"this {piece.keyword} is inside a rock", "move it into the open")
