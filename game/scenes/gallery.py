"""Every asset that the packs hold, as a card with its id."""

from functools import partial
from typing import TYPE_CHECKING

from panda3d.core import Texture

from game.packs import File, Kind
from game.rules.phrase import say
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.pager import Pager
from game.ui.palette import CINNABAR, GOLD, INK, JADE, LACQUER, OCHRE, SHELL, SLATE

if TYPE_CHECKING:
    from game.scenes.app import App

COLUMNS, ROWS = 6, 3
CARDS = Rect(50, 84, 1180, 570)
SEALS = {
    Kind.MODEL: ("形", JADE),
    Kind.SOUND: ("聲", CINNABAR),
    Kind.FONT: ("字", LACQUER),
    Kind.SHADER: ("光", GOLD),
    Kind.INK: ("墨", SLATE),
    Kind.SCROLL: ("卷", OCHRE),
    Kind.TRANSLATION: ("譯", JADE),
}


class GalleryScene(Scene):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        self._app = app
        self._assets = [(kind, file) for kind in Kind for file in app.session.packs.under(kind)]
        self.root = self._paper = scope.canvas()
        self.resize()
        canvas = scope.canvas()
        canvas.label(say("Gallery"), Rect(50, 16, 1180, 56), Style(34, INK, Align.CENTRE, middle=True))
        pager = Pager(canvas, len(self._assets), COLUMNS * ROWS, Rect(0, 668, 1280, 36), self._draw_page)
        back = (Action.BACK, say("Back"), self._leave)
        widgets.prompts(canvas, Rect(980, 670, 250, 32), [back], SLATE)
        scope.on(Action.BACK, self._leave)
        for actions, by in (((Action.LEFT, Action.PREVIOUS), -1), ((Action.RIGHT, Action.NEXT), 1)):
            for action in actions:
                scope.on(action, partial(pager.turn, by))

    def resize(self) -> None:
        self._paper.clear()
        self._paper.picture("models/ui/paper", self._app.kit.screen.fit(16, 9, cover=True))

    def _leave(self) -> None:
        self._app.switch(SceneId.TITLE)

    def _draw_page(self, canvas: Canvas, numbers: range) -> None:
        for number, box in zip(numbers, CARDS.grid(COLUMNS, ROWS, 12), strict=False):
            self._draw_card(canvas.child(), box, *self._assets[number])

    def _draw_card(self, card: Canvas, box: Rect, kind: Kind, file: File) -> None:
        widgets.plate(card, box.inset(-4, -4), 0.88)
        face = Rect(box.x + 14, box.y + 14, box.width - 28, box.height - 66)
        caption = Rect(box.x + 10, face.bottom + 2, box.width - 20, 42)
        folder, _, name = file.id.rpartition("/")
        card.label(f"{folder}/\n{name}", caption, Style(14, SHELL, Align.CENTRE, middle=True))

        def show(texture: Texture | None) -> None:
            if texture:
                card.picture(texture, face.fit(texture.x_size, texture.y_size))
            else:
                widgets.seal(card, *face.centre, 64, "缺")

        if kind is Kind.IMAGE:
            card.scope.defer(self._app.pictures.request(file.id, show))
        else:
            widgets.seal(card, *face.centre, 64, *SEALS[kind])
