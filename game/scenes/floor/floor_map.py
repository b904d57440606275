"""The map: what the player has seen of the floor, brushed on paper."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from game.rules.dungeon import things
from game.rules.dungeon.layout import SIDES, Cell, Point, Tile, centre
from game.rules.dungeon.plan import Piece
from game.rules.dungeon.seen import seen_tiles
from game.rules.phrase import Phrase, say
from game.scenes.manager import Scene, SceneError
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.actions import DIRECTIONS, Action, Phase, Pointer
from game.ui.geometry import Rect
from game.ui.label import Align, Style, line_at
from game.ui.palette import AMBER, INK, JADE, LACQUER, OCHRE, SLATE, WHITE, Colour, thinned

if TYPE_CHECKING:
    from game.scenes.app import App

SHEET = Rect(110, 14, 1060, 692)
LEGEND_WIDTH = 210  # for text of the usual size
SHAPES = {LACQUER: "models/ui/seal", AMBER: "models/ui/dot", JADE: "models/ui/ring"}  # so that colour is not all
SMALLEST_TILE, LARGEST_TILE = 12, 22  # design units; a map too large for the smallest is panned
PAN = 4  # tiles to a key press
MOONLIGHT = thinned(SLATE, 0.22)
ROOM_NAME = Style(14, LACQUER, Align.CENTRE)
LEGEND: dict[Colour, Phrase] = {
    LACQUER: say("A way that is shut"),
    AMBER: say("A flame"),
    JADE: say("Something to do"),
}


class FloorMapScene(Scene):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        if (visit := app.game.world.dungeon.visit) is None:
            raise SceneError("no floor is being played")
        self._visit, self._seen = visit, seen_tiles(visit)
        self.root = canvas = scope.canvas()
        room = widgets.panel(canvas, SHEET, say(visit.floor.title))
        legend = canvas.kit.roomy(LEGEND_WIDTH)
        self._window = Rect(room.x, room.y, room.width - legend - 20, room.height)
        self._paper = canvas.child()
        columns, rows = zip(*self._seen, strict=True)
        self._bounds = Rect(min(columns) - 1, min(rows) - 1, max(columns) - min(columns) + 3, max(rows) - min(rows) + 3)
        fitting = min(self._window.width / self._bounds.width, self._window.height / self._bounds.height)
        self._tile = min(LARGEST_TILE, max(SMALLEST_TILE, int(fitting)))
        self._middle: Point = centre(visit.here)
        self._grip: Point | None = None
        self._pan(0, 0)

        x, y = room.right - legend, room.y + 10
        if objective := visit.world.state.story.objective:
            y += canvas.label(say(objective), Rect(x, y, legend, 150), Style(20, LACQUER)).height + 26
        canvas.stamp("models/ui/arrow", x + 10, y + canvas.kit.roomy(12), 0.6, INK).set_h(-90)
        y += canvas.label(say("North"), Rect(x + 30, y, legend - 30, 56), Style(18, SLATE)).height + 10
        canvas.stamp("models/ui/pin", x + 10, y + canvas.kit.roomy(12), 0.36)
        for colour, words in ((None, say("You")), *LEGEND.items()):
            if colour:
                canvas.picture(SHAPES[colour], Rect.around(x + 10, y + canvas.kit.roomy(12), 18, 18), colour)
            y += canvas.label(words, Rect(x + 30, y, legend - 30, 56), Style(18, SLATE)).height + 10
        if fitting < SMALLEST_TILE:
            words = say("Drag the map, or move it with the direction keys.")
            canvas.label(words, Rect(x, y + 14, legend, 80), Style(16, SLATE))

        def close() -> None:
            app.close(SceneId.FLOOR_MAP)

        widgets.prompt(canvas, x, room.bottom - 16, Action.MAP, say("Close"), close, INK)
        for action in (Action.MAP, Action.BACK, Action.CONFIRM):
            scope.on(action, close)
        for action, (across, down) in DIRECTIONS.items():
            scope.on(action, lambda across=across, down=down: self._pan(across * PAN, down * PAN))  # type: ignore[misc]
        scope.on(Action.PREVIOUS, lambda: self._pan(0, -PAN))
        scope.on(Action.NEXT, lambda: self._pan(0, PAN))
        scope.on_pointer(self._drag)
        app.mixer.play("page")

    def _drag(self, pointer: Pointer) -> None:
        if self._grip and pointer.phase is Phase.MOVE and pointer.held:
            self._pan((self._grip[0] - pointer.x) / self._tile, (self._grip[1] - pointer.y) / self._tile)
        self._grip = (pointer.x, pointer.y) if pointer.held else None

    def _pan(self, across: float, down: float) -> None:
        def keep(value: float, first: float, last: float, span: float) -> float:
            half = span / self._tile / 2
            return (first + last) / 2 if last - first < 2 * half else min(max(value, first + half), last - half)

        bounds = self._bounds
        self._middle = (
            keep(self._middle[0] + across, bounds.x, bounds.right, self._window.width),
            keep(self._middle[1] + down, bounds.y, bounds.bottom, self._window.height),
        )
        self._draw()

    def _spot(self, point: Point) -> Point:
        x, y = self._window.centre
        return x + (point[0] - self._middle[0]) * self._tile, y + (point[1] - self._middle[1]) * self._tile

    def _draw(self) -> None:
        visit, layout, paper = self._visit, self._visit.plan.layout, self._paper
        paper.clear()
        cells = sorted(cell for cell in self._seen if self._window.contains(*self._spot(centre(cell))))
        self._blots(None, cells, 1, thinned(OCHRE, 0.2))
        self._blots(None, [cell for cell in cells if cell in layout.pools], 1, MOONLIGHT)
        for dx, dy in SIDES:
            walls = [(x + dx * 0.62, y + dy * 0.62) for x, y in cells if layout.tile(x + dx, y + dy) <= Tile.WALL]
            self._blots("models/ui/seal", walls, (0.36, 1.5) if dx else (1.5, 0.36), INK)
        self._blots("models/ui/dot", [cell for cell in cells if layout.tile(*cell) is Tile.PILLAR], 0.8, SLATE)
        marked = [(cell, self._ink(piece)) for cell in cells for piece in visit.at(cell)]
        for colour, shape in SHAPES.items():
            self._blots(shape, [cell for cell, ink in marked if ink == colour], 1.15, colour)
        self._name_rooms(cells)
        x, y = self._spot((visit.mode.hero.x, visit.mode.hero.y))
        if self._window.contains(x, y):
            paper.stamp("models/ui/pin", x, y - 14, 0.46, WHITE)

    def _blots(self, picture: str | None, cells: Sequence[Point], size: float | Point, colour: Colour) -> None:
        """One on the middle of each cell. `size` is in tiles."""
        middles = [self._spot((x + 0.5, y + 0.5)) for x, y in cells]
        mesh = self._paper.mesh(picture).set_sprites(middles, np.multiply(size, (self._tile, self._tile)))
        mesh.node.set_color_scale(colour)

    def _ink(self, piece: Piece) -> Colour | None:
        on = self._visit.is_on(piece)
        match piece.thing:
            case things.Barrier() | things.Guardian():
                return None if on else LACQUER
            case things.Sconce():
                return AMBER if on else JADE
            case things.Chest():
                return None if on else JADE
            case things.Prop() | things.Glyph() | things.Trigger() | things.Room():
                return None
        return JADE

    def _name_rooms(self, cells: list[Cell]) -> None:
        plan, rooms = self._visit.plan, defaultdict(list)
        for cell in cells:
            rooms[plan.rooms.get(cell, cell)].append(centre(cell))
        for room, points in rooms.items():
            if (piece := plan.room_names.get(room)) and isinstance(piece.thing, things.Room) and len(points) > 24:
                x, y = self._spot((float(np.mean([x for x, _ in points])), max(y for _, y in points) - 0.5))
                under = self._paper.child()
                name = self._paper.label(say(piece.thing.title), line_at(x, y - 11, Align.CENTRE), ROOM_NAME)
                widgets.slip(under, name.bounds.inset(-6, -2))  # a long name crosses the walls of a narrow room
