"""A ward being edited, what is selected in it, and the way back."""

from dataclasses import replace
from typing import Any

from game.rules.ward import level
from game.rules.ward.geometry import simplify
from game.rules.ward.level import HEIGHT, WIDTH, AnyPiece, Point, Stroke, Ward
from game.scenes.ward.editor.handles import midpoints, moved, nearest, piece_at, points_of, with_points

OUTLINE_TOLERANCE = 5
LEEWAY = 460
SNAP = 10  # a corner this near the edge of the sheet goes onto it, where it would leave a gap for wasps

_GROUND = ((0, 470), (150, 452), (330, 484), (560, 476), (860, 476), (930, 440), (WIDTH, 424), (WIDTH, HEIGHT))
BLANK = Ward(
    format=level.FORMAT,
    pieces=(level.Rock((*_GROUND, (0, HEIGHT))), level.Nest((190, 190)), level.Creature((700, 424))),
)


class Draft:
    """A gesture runs from `grab` or `place` through `drag` to `drop`, and is undone as one."""

    def __init__(self, ward: Ward = BLANK) -> None:
        self.ward = self.saved = ward
        self.name = ward.name  # of its file, once it has one; undoing does not change it
        self.selected: int | None = None
        self.corner: int | None = None  # which of the selected piece's points
        self.sketch: list[Point] = []  # the outline that is being dragged out for a new rock or zone
        self._past: list[Ward] = []
        self._future: list[Ward] = []
        self._held: tuple[AnyPiece, Point] | None = None
        self._before: Ward | None = None

    @property
    def piece(self) -> AnyPiece | None:
        return None if self.selected is None else self.ward.pieces[self.selected]

    def change(self, **fields: Any) -> None:
        """Set attributes of the ward itself."""
        before = self.ward
        self.ward = replace(before, **fields)
        self._remember(before)

    def tune(self, **fields: Any) -> None:
        """Set attributes of the selected piece."""
        if piece := self.piece:
            before = self.ward
            self._put(replace(piece, **fields))
            self._remember(before)

    def place(self, fresh: AnyPiece, at: Point) -> None:
        self._before, self.selected, self.corner = self.ward, len(self.ward.pieces), None
        self._put(piece := moved(fresh, at))
        self._held = piece, at
        self.sketch = [_snapped(at)] if isinstance(fresh, level.Rock | level.NoInk) else []

    def grab(self, at: Point) -> None:
        """Take a point of the selected piece, or the middle of one of its sides, or else the piece that is there."""
        self._before, self.corner = self.ward, None
        if piece := self.piece:
            points = points_of(piece)
            self.corner = nearest(points, at) if len(points) > 1 else None
            if self.corner is None and (side := nearest(midpoints(piece), at)) is not None:
                self.corner = side + 1
                self._put(with_points(piece, (*points[: side + 1], midpoints(piece)[side], *points[side + 1 :])))
        if self.corner is None:
            self.selected = piece_at(self.ward.pieces, at)
        self._held = (self.piece, at) if self.piece else None

    def drag(self, at: Point) -> None:
        if self._held is None or at == self._held[1]:
            return
        piece, start = self._held
        if self.sketch:
            self.sketch.append(_snapped(at))
            if 3 <= len(outline := simplify(self.sketch, OUTLINE_TOLERANCE)) <= level.MOST_CORNERS:
                self._put(with_points(piece, tuple(dict.fromkeys(outline)) if len(set(outline)) > 2 else outline))
        elif self.corner is None:
            self._put(moved(piece, _within_reach(points_of(piece), (at[0] - start[0], at[1] - start[1]))))
        elif self.piece:
            points = list(points_of(piece))
            points[self.corner] = _snapped(at)
            self._put(with_points(self.piece, tuple(points)))

    def drop(self) -> None:
        if self._before:
            self._remember(self._before)
        self._held, self._before, self.sketch = None, None, []

    def delete(self) -> bool:
        """The selected corner of an outline that can spare it, or else the selected piece."""
        self.drop()
        if not (piece := self.piece):
            return False
        if self.corner is not None and len(points := points_of(piece)) > 3:
            self.tune(outline=points[: self.corner] + points[self.corner + 1 :])
        else:
            self.change(
                pieces=tuple(kept for n, kept in enumerate(self.ward.pieces) if n != self.selected), solution=()
            )
            self.selected = None
        self.corner = None
        return True

    def undo(self) -> bool:
        return self._travel(self._past, self._future)

    def redo(self) -> bool:
        return self._travel(self._future, self._past)

    def _travel(self, source: list[Ward], destination: list[Ward]) -> bool:
        self.drop()
        if not source:
            return False
        destination.append(self.ward)
        self.ward, self.corner = source.pop(), None
        if len(self.ward.pieces) != len(destination[-1].pieces):
            self.selected = None
        return True

    def _put(self, piece: AnyPiece) -> None:
        """A changed ward may no longer be won by the stroke that was found for it."""
        pieces, index = self.ward.pieces, self.selected or 0
        if (pieces := (*pieces[:index], piece, *pieces[index + 1 :])) != self.ward.pieces:
            self.ward = replace(self.ward, pieces=pieces, solution=())

    def _remember(self, before: Ward) -> None:
        if before != self.ward:
            self._past.append(before)
            self._future.clear()


def _snapped(at: Point) -> Point:
    x, y = (
        0 if along < SNAP else side if along > side - SNAP else along
        for along, side in zip(at, (WIDTH, HEIGHT), strict=True)
    )
    return x, y


def _within_reach(points: Stroke, by: Point) -> Point:
    """Cut a move short where it would take a point farther off the sheet than a level may have it."""
    x, y = (
        min(max(step, -LEEWAY - min(axis)), WIDTH + LEEWAY - max(axis))
        for step, axis in zip(by, zip(*points, strict=True), strict=True)
    )
    return x, y
