"""The editor's sheet: the draft as it will look, its handles, and the stroke that the solver found."""

from game.rules.ward.level import Ward
from game.scenes.ward.editor.draft import Draft
from game.scenes.ward.editor.handles import midpoints, points_of
from game.scenes.ward.paint.figures import Figures
from game.scenes.ward.paint.guides import Dotted
from game.scenes.ward.paint.scenery import paint_scenery
from game.scenes.ward.paint.scroll import Scroll, still_sheet
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.palette import CINNABAR, GOLD, JADE, SHELL

CORNER, ZOOM = (56, 92), 0.84


class Board:
    def __init__(self, canvas: Canvas, draft: Draft) -> None:
        self._draft = draft
        self.scroll = Scroll(canvas, CORNER, ZOOM)
        sheet = self.scroll.sheet
        self._scenery = still_sheet(sheet, ZOOM)
        self._live = sheet.child()
        self._solution = Dotted(sheet, 10)
        self._handles = canvas.child(*CORNER)  # off the sheet, so that those on its edge show whole
        self._handles.node.set_scale(ZOOM)
        self._marked: object = None
        self._paint(draft.ward)

    def show(self, time: float) -> None:
        draft = self._draft
        if draft.ward.pieces != self._painted:
            self._paint(draft.ward)
        self._figures.animate(time)
        if (wanted := (draft.piece, draft.corner, draft.ward.solution)) != self._marked:
            self._marked = wanted
            self._solution.show(draft.ward.solution, JADE)
            self._mark()

    def _paint(self, ward: Ward) -> None:
        self._painted = ward.pieces
        self._scenery.clear()
        paint_scenery(self._scenery, ward)
        self._live.clear()
        self._figures = Figures(self._live, ward)

    def _mark(self) -> None:
        self._handles.clear()
        if piece := self._draft.piece:
            dots = [(point, 9, JADE) for point in midpoints(piece)]
            dots += [
                (point, 15, GOLD if n == self._draft.corner else CINNABAR) for n, point in enumerate(points_of(piece))
            ]
            for (x, y), size, colour in dots:
                for side, tint in ((size + 6, SHELL), (size, colour)):
                    self._handles.picture("models/ui/dot", Rect.around(x, y, side, side), tint)
