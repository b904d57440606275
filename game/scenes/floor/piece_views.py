"""How each kind of piece is shown in the diorama, and kept in step with the rules."""

from math import atan2, degrees, dist

from game.render.diorama import Diorama
from game.rules.dungeon import things
from game.rules.dungeon.layout import Point, centre
from game.rules.dungeon.plan import Piece
from game.rules.dungeon.visit import Visit
from game.scope import Scope

SLIDE_SPEED = 3.4  # metres a second, just under the player's, who therefore keeps their hands on the block
TURN_SPEED = 400  # degrees a second
NOTICE = 3.5  # metres at which a figure turns to the player
STROKE_SIZE = 1.5, 1.0  # metres across and up
STROKE_HEIGHT = 1.45  # of its lowest point, so that it hangs over the way like a lintel
CLIPS: dict[type, str] = {things.Lever: "pull", things.Plate: "press"}


def sheet_row(across: float, down: float) -> int:
    """The rows of a sprite sheet face down, left, right and up. A diagonal shows the side."""
    if abs(across) > abs(down) - 0.05:
        return 1 if across < 0 else 2
    return 0 if down > 0 else 3


class PieceView:
    def __init__(self, scope: Scope, diorama: Diorama, visit: Visit, piece: Piece) -> None:
        self.scope, self.diorama, self.visit, self.piece = scope, diorama, visit, piece
        self.build()

    def build(self) -> None:
        """Show the piece as it is now, with no animation."""

    def update(self, dt: float) -> None:
        """Move toward how it is now."""

    def play(self, clip: str) -> None:
        """Only a model has clips."""


class ModelView(PieceView):
    def build(self) -> None:
        thing = self.piece.thing
        fixture = thing if isinstance(thing, things.Fixture) else things.Fixture(mark="")
        self._height, self._twist = fixture.height, fixture.turn
        self.prop = self.diorama.prop(fixture.model or thing.keyword, fixture.scale)
        self.scope.defer(self.prop.release)
        self._clip = CLIPS.get(type(thing), "open")
        self._on = self.visit.is_on(self.piece)
        tiles = self.piece.covered(self.visit.cell(self.piece))
        (left, top), (right, bottom) = centre(tiles[0]), centre(tiles[-1])
        self._at, self._turn = ((left + right) / 2, (top + bottom) / 2), self._heading()
        if self._on:
            self.prop.hold(self._clip)
        self.prop.place(*self._at, self._height, self._turn)

    def update(self, dt: float) -> None:
        if (on := self.visit.is_on(self.piece)) != self._on:
            self._on = on
            self.prop.play(self._clip, backwards=not on)

    def play(self, clip: str) -> None:
        self.prop.play(clip)

    def _heading(self) -> float:
        return degrees(atan2(*self.visit.facing(self.piece).value)) + self._twist


class MovingView(ModelView):
    def update(self, dt: float) -> None:
        goal = centre(self.visit.cell(self.piece))
        share = min(1.0, SLIDE_SPEED * dt / gap) if 0 < (gap := dist(self._at, goal)) < 2.5 else 1.0
        self._at = self._at[0] + (goal[0] - self._at[0]) * share, self._at[1] + (goal[1] - self._at[1]) * share
        self._turn -= min(round(self._turn - self._heading(), 3) % 360, TURN_SPEED * dt)
        self.prop.place(*self._at, self._height, self._turn)


class FlameView(ModelView):
    def build(self) -> None:
        super().build()
        height = self.piece.thing.flame[1] if isinstance(self.piece.thing, things.Sconce) else 0.0
        self._flame = self.diorama.sconce(*self.piece.flame, self._height + height)
        self.scope.defer(self._flame.release)
        self.update(0)

    def update(self, dt: float) -> None:
        self._flame.lit = self.visit.is_on(self.piece)


class NestView(ModelView):
    """Once it is warded, the winning stroke hangs in its place."""

    def build(self) -> None:
        super().build()
        self._on = False
        self.update(0)

    def update(self, dt: float) -> None:
        thing = self.piece.thing
        if not self._on and self.visit.is_on(self.piece) and isinstance(thing, things.Nest):
            self._on = True
            self.prop.show(False)
            if stroke := self.visit.world.wards.stroke(thing.ward.ref):
                self.scope.defer(self.diorama.ribbon(self._hang(list(stroke))).release)

    def _hang(self, stroke: list[Point]) -> list[tuple[float, float, float]]:
        xs, ys = zip(*stroke, strict=True)
        scale = min(STROKE_SIZE[0] / (max(xs) - min(xs) + 1), STROKE_SIZE[1] / (max(ys) - min(ys) + 1))
        middle, lowest = (max(xs) + min(xs)) / 2, max(ys)
        x, y = self._at
        return [(x + (at - middle) * scale, y + 0.62, STROKE_HEIGHT + (lowest - down) * scale) for at, down in stroke]


class FigureView(PieceView):
    def build(self) -> None:
        thing = self.piece.thing
        self.sprite = self.diorama.sprite(thing.sprite if isinstance(thing, things.Figure) else "")
        self.scope.defer(self.sprite.release)
        self.sprite.place(*centre(self.piece.home))

    def update(self, dt: float) -> None:
        (x, y), hero = centre(self.piece.home), self.visit.mode.hero
        noticed = not self.piece.thing.facing and dist((x, y), (hero.x, hero.y)) < NOTICE
        self.sprite.pose(sheet_row(*((hero.x - x, hero.y - y) if noticed else self.piece.facing.value)), False)


class GlyphView(PieceView):
    def build(self) -> None:
        thing = self.piece.thing
        self._glyph = self.diorama.glyph(
            thing.picture if isinstance(thing, things.Glyph) else "", *centre(self.piece.home)
        )
        self.scope.defer(self._glyph.release)

    def update(self, dt: float) -> None:
        self._glyph.lit = self.visit.light.shows_glyph(self.piece.home)


def expect(diorama: Diorama, thing: things.Thing) -> None:
    """It is not in sight yet, but soon may be."""
    if isinstance(thing, things.Figure):
        diorama.expect_sprite(thing.sprite)
    elif isinstance(thing, things.Fixture):
        diorama.expect_prop(thing.model or thing.keyword)


def view_for(thing: things.Thing) -> type[PieceView] | None:
    match thing:
        case things.Sconce():
            return FlameView
        case things.Nest():
            return NestView
        case things.PushBlock() | things.Mirror():
            return MovingView
        case things.Fixture():
            return ModelView
        case things.Figure():
            return FigureView
        case things.Glyph():
            return GlyphView
    return None
