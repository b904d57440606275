"""A floor in the diorama. Only the pieces in sight have nodes, so a huge floor costs no more than a small one."""

from math import dist
from typing import TYPE_CHECKING

from game.packs import Kind
from game.packs.packs import asked_for_at
from game.render.diorama import Diorama
from game.render.diorama.camera import View, ease
from game.rules import filter_chain
from game.rules.dungeon.atmosphere import PLAIN
from game.rules.dungeon.events import ClipPlayed, PieceChanged
from game.rules.dungeon.layout import SCONCE_RANGE, Point, centre
from game.rules.dungeon.plan import Piece
from game.rules.dungeon.things import Figure, Guardian, Sconce
from game.rules.dungeon.visit import Visit
from game.scenes.floor.piece_views import PieceView, expect, view_for
from game.scenes.floor.walkers import WalkerView
from game.scenes.scope import SceneScope
from game.scope import Release, Scope

if TYPE_CHECKING:
    from game.scenes.app import App

TORCH_ASIDE = (0.2, -0.2, 0.2, -0.2)  # by sheet row; less than a walker's radius, so the light never enters a wall
TORCH_SWING = 10.0


class DungeonView:
    def __init__(self, scope: SceneScope, app: "App", visit: Visit) -> None:
        self._scope, self._app, self.visit = scope, app, visit
        content = app.content
        filters = filter_chain.chain(content.library)
        self.diorama = Diorama(
            scope, app.window, content.packs, visit.plan.layout, filters, app.settings, visit.floor.atmosphere or PLAIN
        )
        self.hero = WalkerView(self.diorama.sprite(visit.floor.hero, bearer=True), visit.mode.hero)
        hooded = f"{visit.floor.hero}_hooded"
        self._hooded = hooded if content.packs.find(Kind.IMAGE, f"models/sprites/{hooded}") else visit.floor.hero
        self.diorama.expect_sprite(self._hooded)
        self.dog: WalkerView | None = None
        self.pieces: dict[Piece, PieceView] = {}
        self._covered: View | None = None
        self._traced: list[list[Point]] | None = None
        self._beams = scope.child()
        self._aside = TORCH_ASIDE[self.hero.row]
        self._cleared = 0
        scope.listen(PieceChanged, lambda _: self._forget_cover())
        scope.listen(ClipPlayed, self._play)
        scope.defer(app.settings_changed.connect(self.diorama.apply))
        app.dungeon = self
        scope.defer(lambda: setattr(app, "dungeon", None))
        self.update(0, 1)

    @property
    def arena(self) -> Point:
        """Open ground on which to stand a duel: in front of the guardian beside the player, if there is one."""
        near = (centre(piece.home) for piece in self.pieces if isinstance(piece.thing, Guardian))
        x, y = min(near, key=lambda point: dist(point, self.hero.at), default=self.hero.at)
        return (x, y + 2) if 0 < dist((x, y), self.hero.at) < 3 else self.hero.at

    def clear_stage(self, scope: Scope) -> Release:
        """Take every figure off the floor, and leave the torch and the framing to an overlay that brings its own."""

        def change(by: int) -> None:
            self._cleared += by
            self._forget_cover()

        change(1)
        return scope.defer(lambda: change(-1))

    def on_screen(self, point: Point, height: float) -> Point:
        """In design units."""
        return self._app.kit.from_pixels(*self.diorama.project((*point, height)))

    def fixed_update(self) -> None:
        self.hero.fixed_update()
        if self.dog:
            self.dog.fixed_update()

    def update(self, dt: float, alpha: float) -> None:
        diorama, visit = self.diorama, self.visit
        self._move_walkers(dt, alpha)
        diorama.camera.follow(*self.hero.at)
        if self._covered is None:
            diorama.camera.update(0)
        if (view := diorama.camera.view) != self._covered:
            self._cover(view)
        for shown in self.pieces.values():
            shown.update(dt)
        if visit.light.beams is not self._traced:
            self._traced = visit.light.beams
            diorama.block(visit.shut)
            self._beams.close()
            self._beams = self._scope.child()
            for beam in self._traced:
                self._beams.defer(diorama.beam(beam).release)
        diorama.update(self._app.time, dt)

    def _move_walkers(self, dt: float, alpha: float) -> None:
        mode, hero = self.visit.mode, self.hero
        if mode.companion and not (self.dog and self.dog.walker is mode.companion):
            if self.dog:
                self.dog.sprite.release()
            piece = self.visit.plan.pieces.get(mode.companion.piece)
            sheet = piece.thing.sprite if piece and isinstance(piece.thing, Figure) else None
            self.dog = WalkerView(self.diorama.sprite(sheet), mode.companion) if sheet else None
        for walker in (hero, self.dog) if self.dog else (hero,):
            walker.update(alpha, self._app.manager.paused)
            walker.sprite.show(not self._cleared)
        self.diorama.torch.hooded = mode.hooded and not self._cleared
        if not self._cleared:
            hero.sprite.wear(self._hooded if mode.hooded else self.visit.floor.hero)
            self._aside = ease(self._aside, TORCH_ASIDE[hero.row], TORCH_SWING, dt)
            self.diorama.torch.place(hero.at[0] + self._aside, hero.at[1])

    def _forget_cover(self) -> None:
        self._covered = None

    def _cover(self, view: View) -> None:
        self._covered, visit = view, self.visit
        columns, rows = view.around(1)
        lit = view.around(int(SCONCE_RANGE) - 1)
        for piece in visit.within(*view.around(int(SCONCE_RANGE) + 1)):
            expect(self.diorama, piece.thing)
        wanted = {
            piece: None
            for piece in visit.within(*lit)
            if isinstance(piece.thing, Sconce) or ((cell := visit.cell(piece))[0] in columns and cell[1] in rows)
            if not (self._cleared and isinstance(piece.thing, Figure))
        }
        for piece in [piece for piece in self.pieces if piece not in wanted]:
            self.pieces.pop(piece).scope.close()
        for piece in wanted:
            if piece not in self.pieces and (kind := view_for(piece.thing)):
                with asked_for_at(piece.thing.place):
                    self.pieces[piece] = kind(self._scope.child(), self.diorama, visit, piece)

    def _play(self, event: ClipPlayed) -> None:
        if (piece := self.visit.plan.pieces.get(event.piece)) in self.pieces:
            self.pieces[piece].play(event.clip)
