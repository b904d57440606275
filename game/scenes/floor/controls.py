"""Turns keys, stick and pointer into the floor's commands."""

from typing import TYPE_CHECKING

from game.rules.dungeon import mechanisms, using
from game.rules.dungeon.commands import Approach, AskSmudge, Hood, Interact, Move, ResetRoom, WalkTo
from game.rules.dungeon.layout import Cell, Point, cell_of, centre
from game.rules.dungeon.plan import Piece
from game.rules.dungeon.things import Barrier, Brazier, Figure, Glyph, Guardian, Sconce
from game.rules.ward.geometry import distance_to_segment
from game.scenes.floor.view import DungeonView
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.scope import Signal
from game.ui.actions import Action, Phase, Pointer

if TYPE_CHECKING:
    from game.scenes.app import App

STICK_STEPS = 20  # a stick trembles; rounding it keeps the command log short
GRAB = 30  # design units from a piece within which a click means it
DRAG_EVERY = 12  # ticks between new routes while the button is held
SECOND_PRESS = 2.5  # seconds in which to confirm a reset, whose key lies beside the one that interacts
STILL = (0.0, 0.0)


def height_of(piece: Piece) -> float:
    """Roughly how tall a piece stands, in metres."""
    match piece.thing:
        case Guardian():
            return 3.0
        case Brazier():
            return 1.0
        case Barrier() | Figure() | Sconce():
            return 1.9
        case Glyph():
            return 0.0
    return 1.0


class Controls:
    def __init__(self, scope: SceneScope, app: "App", view: DungeonView) -> None:
        self._app, self._view, self._visit = app, view, view.visit
        self._steering = view.visit.mode.move  # a game that was saved in mid-stride must stop
        self._dragged_to: Cell | None = None
        self._held_since = 0
        self._reset_until = 0.0
        self.pointer: Point | None = None  # None while the keys are in use
        self.clicked = Signal[Point]()
        self.handlers = {
            Action.CONFIRM: self._interact,
            Action.HOOD: lambda: app.send(Hood()),
            Action.HINT: lambda: app.send(AskSmudge()),
            Action.RETRY: self._reset,
            Action.MAP: lambda: app.open(SceneId.FLOOR_MAP),
            Action.JOURNAL: lambda: app.open(SceneId.JOURNAL),
            Action.PAUSE: lambda: app.open(SceneId.PAUSE),
        }
        for action, handler in self.handlers.items():
            scope.on(action, handler)
        scope.on_pointer(self._point)

    @property
    def hovered(self) -> Piece | None:
        """The usable piece under the pointer."""
        if not (pointer := self.pointer):
            return None
        view, visit = self._view, self._visit
        column, row = cell_of(self._ground())
        near = (
            piece for down in range(-1, 5) for across in (-1, 0, 1) for piece in visit.at((column + across, row + down))
        )
        gaps = {}
        for piece in near:
            if using.prompt(visit, piece):
                foot, head = (view.on_screen(centre(visit.cell(piece)), height_of(piece) * up) for up in (0.1, 0.85))
                gaps[piece] = distance_to_segment(pointer, foot, head)
        return min((piece for piece in gaps if gaps[piece] < GRAB), key=gaps.__getitem__, default=None)

    @property
    def confirming_reset(self) -> bool:
        return self._app.time < self._reset_until

    def fixed_update(self) -> None:
        mode = self._visit.mode
        x, y = (round(part * STICK_STEPS) / STICK_STEPS for part in self._app.input.direction)
        if (x, y) == STILL and mode.hero.route:  # letting go of a key must not cancel a walk just clicked
            self._steering = STILL
        elif (x, y) != self._steering or ((x, y) != STILL and mode.move == STILL):
            self._steering, self.pointer, self._dragged_to = (x, y), None, None
            self._app.send(Move(x, y))
        held = mode.ticks - self._held_since
        if self._dragged_to and held > 2 * DRAG_EVERY and held % DRAG_EVERY == 0:
            point = self._ground()
            if cell_of(point) != self._dragged_to:
                self._dragged_to = cell_of(point)
                self._app.send(WalkTo(*point))

    def let_go(self) -> None:
        """An overlay has the pointer, and will hear the button come up."""
        self._dragged_to = None

    def _ground(self) -> Point:
        return self._view.diorama.pick(self._app.kit.to_pixels(*(self.pointer or self._app.input.at)))

    def _interact(self) -> None:
        if using.focus(self._visit):
            self._app.send(Interact())

    def _reset(self) -> None:
        if self.confirming_reset or not mechanisms.entrance_to_reset(self._visit):
            self._reset_until = 0.0
            self._app.send(ResetRoom())
        else:
            self._reset_until = self._app.time + SECOND_PRESS
            self._app.mixer.play("focus")

    def _point(self, pointer: Pointer) -> None:
        self.pointer = pointer.x, pointer.y
        if not pointer.held:
            self.let_go()
        if pointer.phase is not Phase.DOWN:
            return
        if piece := self.hovered:
            self._app.send(Approach(piece.id, use=True))
        else:
            point = self._ground()
            self._dragged_to, self._held_since = cell_of(point), self._visit.mode.ticks
            if self._app.send(WalkTo(*point)) and (route := self._visit.mode.hero.route):
                self.clicked.emit(route[-1])
