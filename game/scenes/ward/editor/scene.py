"""The ward editor: a sheet to arrange pieces on, a tray of them below it, and their settings beside it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.rules.phrase import Phrase, say
from game.rules.ward import level
from game.scenes.floor.lobby import LobbyScene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.scenes.ward.aim import Aim
from game.scenes.ward.editor.board import Board
from game.scenes.ward.editor.draft import Draft
from game.scenes.ward.editor.folder import PACK
from game.scenes.ward.editor.jobs import Jobs
from game.scenes.ward.editor.panel import Panel
from game.scenes.ward.editor.tray import Tray
from game.scenes.ward.paint.guides import paint_brush
from game.scenes.ward.paint.scroll import SHEET
from game.scenes.ward.visit import set_music_and_backdrop
from game.ui.actions import Action, Phase, Pointer
from game.ui.geometry import SAFE, Point, Rect
from game.ui.label import Align, Style
from game.ui.palette import AMBER, PAPER
from game.ui.widgets import button, set_visible

if TYPE_CHECKING:
    from game.scenes.app import App

REACH = SHEET.inset(-14, -14)  # handles on the sheet's edge stick out past it
UNSAVED = say("This ward has changes that are not saved. Go back again to lose them.")


class WardEditor(LobbyScene):
    def __init__(self, scope: SceneScope, app: "App", draft: Draft | None = None) -> None:
        super().__init__(scope, app)
        self._app, self._scope = app, scope
        self.draft = draft = draft or Draft()
        canvas = scope.canvas()
        self.board = Board(canvas, draft)
        self._tray = Tray(canvas)
        self._panel = Panel(scope, canvas, draft, app.content.packs)
        self.jobs = Jobs(app, draft)
        self._advice = canvas.label("", Rect(70, 582, 840, 44), Style(20, PAPER, Align.CENTRE, True, shadow=True))
        commands: list[tuple[Phrase, Callable[[], object], Action | None]] = [
            (say("Back"), self._leave, None),
            (say("Undo"), draft.undo, Action.UNDO),
            (say("Redo"), draft.redo, None),
            (say("Delete"), draft.delete, Action.DELETE),
            (say("Test"), self.jobs.test, Action.RETRY),
            (say("Solve"), self.jobs.solve, None),
            (say("Save"), self.jobs.save, None),
        ]
        for (words, command, action), box in zip(commands, Rect(80, 16, 1170, 42).grid(7, 1, 38), strict=True):
            button(canvas, box, words, self._after_typing(command), by_keys=False)
            if action:
                scope.on(action, self._unless_typing(command))

        self._aim, self._brush = Aim(SAFE, SAFE.centre), paint_brush(canvas)
        self._brush.node.set_h(36)
        self._mouse_at: Point | None = None  # when keys last moved the brush, which hides once the mouse moves
        self._pressing = False
        set_music_and_backdrop(scope, app, self.board.scroll)
        scope.on_pointer(self._point)
        scope.on(Action.CONFIRM, self._unless_typing(self._press))
        scope.on(Action.BACK, self._back)

    def update(self, dt: float, alpha: float) -> None:
        super().update(dt, alpha)
        self._steer(dt)
        self.jobs.update()
        self.board.show(self._app.time)
        self._panel.refresh()
        self._advice.set(self.jobs.news or self._advise())
        self._advice.set_colour(AMBER if self.jobs.news else PAPER)

    def _advise(self) -> Phrase:
        if self._panel.typing:
            return say("Type, then press Enter.")
        if isinstance(self._tray.chosen, level.Rock | level.NoInk):
            return say("Click on the sheet to place it, or drag round the shape that you want.")
        if self._tray.chosen:
            return say("Click on the sheet to place it.")
        if self.draft.piece:
            return say("Drag it or its points. Click bare paper for the ward's own settings.")
        return say("Pick a piece below to add it, or drag one on the sheet.")

    def _point(self, pointer: Pointer) -> None:
        draft, at = self.draft, self.board.scroll.to_sheet(pointer.x, pointer.y)
        if pointer.phase is not Phase.DOWN:
            draft.drag((min(max(at[0], 0), SHEET.width), min(max(at[1], 0), SHEET.height)))
            if pointer.phase is Phase.UP:
                draft.drop()
        elif REACH.contains(*at):
            self._panel.finish_typing()
            if fresh := self._tray.chosen:
                draft.place(fresh, at)
                self._tray.choose(None)
                self._app.mixer.play("ink_set")
            else:
                draft.grab(at)

    def _steer(self, dt: float) -> None:
        """Keys and pads move a brush over the whole screen, which presses and drags as the mouse does."""
        controls = self._app.input
        if not self._panel.typing and self._aim.steer(controls.direction, dt):
            self._brush.node.set_pos(*self._aim.at, 0)
            self._scope.take_pointer(Pointer(Phase.MOVE, *self._aim.at, held=self._pressing))
            self._mouse_at = controls.at
        set_visible(self._brush.node, controls.at == self._mouse_at)
        if self._pressing and not controls.held(Action.CONFIRM):
            self._pressing = False
            self._scope.take_pointer(Pointer(Phase.UP, *self._aim.at))

    def _press(self) -> None:
        if not (self._pressing or self._brush.node.is_hidden()):
            self._pressing = True
            self._scope.take_pointer(Pointer(Phase.DOWN, *self._aim.at, held=True))

    def _after_typing(self, command: Callable[[], object]) -> Callable[[], None]:
        def run() -> None:
            self._panel.finish_typing()
            command()

        return run

    def _unless_typing(self, command: Callable[[], object]) -> Callable[[], object]:
        return lambda: self._panel.typing or command()

    def _back(self) -> None:
        """Let go of one thing at a time, and leave only when there is nothing left in hand."""
        if self._panel.typing:
            self._panel.finish_typing()
        elif self._tray.chosen:
            self._tray.choose(None)
        elif self.draft.piece:
            self.draft.drop()
            self.draft.selected = None
        else:
            self._leave()

    def _leave(self) -> None:
        if self.draft.ward != self.draft.saved and self.jobs.news != UNSAVED:
            self.jobs.tell(UNSAVED)
        else:
            self._app.switch(SceneId.WARD_SELECT, chosen=f"{PACK}:{self.draft.name}")
