"""Every asset that the packs hold, as a card with its path and pack. The mods' come first."""

import math
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from panda3d.core import SamplerState, Texture

from game.packs import BASE, File, Kind
from game.problems import ContentError
from game.render.diorama.art import SHEET, Art
from game.render.turntable import Turntable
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
from game.ui.palette import AMBER, CINNABAR, GOLD, INK, JADE, LACQUER, MIST, OCHRE, SHELL, SLATE

if TYPE_CHECKING:
    from game.scenes.app import App

GRID, LARGE_TEXT_GRID = (6, 3), (3, 2)  # columns and rows
CARDS = Rect(50, 84, 1180, 570)
CGS, SPRITES, EFFECTS = "models/cgs/", "models/sprites/", "audio/effects/"
FRAME_RATE = 7
STRIP = 3  # a sheet this many times as wide as it is tall is one row of square frames
SEALS = {
    Kind.IMAGE: ("缺", CINNABAR),
    Kind.MODEL: ("缺", CINNABAR),
    Kind.SOUND: ("聲", CINNABAR),
    Kind.FONT: ("字", LACQUER),
    Kind.SHADER: ("光", GOLD),
    Kind.INK: ("墨", SLATE),
    Kind.SCROLL: ("卷", OCHRE),
    Kind.TRANSLATION: ("譯", JADE),
}


class GalleryScene(Scene):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        self._app, self._packs = app, app.session.packs
        assets = ((kind, file) for kind in SEALS for file in self._packs.under(kind))
        self._assets = sorted(assets, key=lambda asset: asset[1].pack == BASE)
        self._unlocked: set[str] = set()
        self._grid = GRID if app.kit.text_scale == 1 else LARGE_TEXT_GRID
        self._a_page = math.prod(self._grid)
        self.root = self._paper = scope.canvas()
        self.resize()
        canvas = scope.canvas()
        canvas.label(say("Gallery"), Rect(50, 16, 1180, 56), Style(34, INK, Align.CENTRE, middle=True))
        self._pager = pager = Pager(canvas, len(self._assets), self._a_page, Rect(0, 668, 1280, 36), self._draw_page)
        skip = (Action.DOWN, say("Next folder"), partial(self._skip, 1))
        widgets.prompts(canvas, Rect(830, 670, 400, 32), [skip, (Action.BACK, say("Back"), self._leave)], SLATE)
        scope.on(Action.BACK, self._leave)
        scope.on(Action.CONFIRM, self._unlock_page)
        scope.on(Action.UP, partial(self._skip, -1))
        scope.on(Action.DOWN, partial(self._skip, 1))
        for actions, by in (((Action.LEFT, Action.PREVIOUS), -1), ((Action.RIGHT, Action.NEXT), 1)):
            for action in actions:
                scope.on(action, partial(pager.turn, by))

    def take_over(self, old: Scene) -> None:
        if isinstance(old, GalleryScene) and old._pager.page:
            self._pager.turn(old._pager.page)

    def resize(self) -> None:
        self._paper.clear()
        self._paper.picture("models/ui/paper", self._app.kit.screen.fit(16, 9, cover=True))

    def _leave(self) -> None:
        self._app.switch(SceneId.TITLE)

    def _skip(self, way: int) -> None:
        """To the nearest page on which a folder begins."""
        folders = [file.id.split("/")[:-1][:2] for _, file in self._assets]
        starts = {n // self._a_page for n, folder in enumerate(folders) if not n or folder != folders[n - 1]}
        pager = self._pager
        pager.turn(way * min((way * (page - pager.page) - 1) % pager.pages + 1 for page in starts))

    def _draw_page(self, canvas: Canvas, numbers: range) -> None:
        for number, box in zip(numbers, CARDS.grid(*self._grid, 12), strict=False):
            self._draw_card(canvas.child(), box, *self._assets[number])

    def _draw_card(self, card: Canvas, box: Rect, kind: Kind, file: File) -> None:
        widgets.plate(card, box.inset(-4, -4), 0.88)
        line = 18 * card.kit.text_scale
        face = Rect(box.x + 14, box.y + 12, box.width - 28, box.height - 22 - 3 * line)
        folder, _, name = file.path.rpartition("/")
        small = Style(13, SHELL, Align.CENTRE, middle=True)
        card.label(f"{folder}/\n{name}", Rect(box.x + 8, face.bottom + 2, box.width - 16, 2 * line), small)
        pack = Style(13, MIST if file.pack == BASE else AMBER, Align.CENTRE, middle=True)
        card.label(file.pack, Rect(box.x + 8, face.bottom + 1 + 2 * line, box.width - 16, line), pack)

        def show(texture: Texture | None) -> None:
            if texture:
                card.picture(texture, face.fit(texture.x_size, texture.y_size))
            else:
                widgets.seal(card, *face.centre, 64, *SEALS[kind])

        if self._gives_story_away(file):
            self._draw_lock(card, box, face, file)
        elif kind is Kind.IMAGE and file.id.startswith(SPRITES):
            self._animate(card.child(), face, Art(self._packs).get(file.id.removeprefix("models/")))
        elif kind is Kind.IMAGE:
            card.scope.defer(self._app.pictures.request(file.id, show, math.ceil(face.width * card.kit.scale)))
        else:
            show(self._turn(card, file, face) if kind is Kind.MODEL else None)
        if file.id.startswith(EFFECTS):
            play = partial(self._app.mixer.play, file.id.removeprefix(EFFECTS))
            card.control(box, file.path, play, lambda focused: None, by_keys=False)

    def _gives_story_away(self, file: File) -> bool:
        seen = file.id.removeprefix(CGS) in self._app.session.profile.pictures or file.id in self._unlocked
        return file.pack == BASE and file.id.startswith(CGS) and not seen

    def _unlock(self, files: Iterable[File]) -> None:
        if hidden := {file.id for file in files if self._gives_story_away(file)}:
            self._unlocked |= hidden
            self._pager.turn(0)

    def _unlock_page(self) -> None:
        self._unlock(file for _, file in self._assets[self._pager.first :][: self._a_page])

    def _draw_lock(self, card: Canvas, box: Rect, face: Rect, file: File) -> None:
        icon, words = face.grid(1, 2)
        card.stamp("models/ui/lock", *icon.centre)
        card.label(say("A spoiler. Click to see it."), words, Style(13, MIST, Align.CENTRE, middle=True))
        card.control(box, file.path, partial(self._unlock, [file]), lambda focused: None, by_keys=False)

    def _animate(self, canvas: Canvas, face: Rect, sheet: Texture) -> None:
        """Every cell in turn, row by row."""
        columns, rows = (sheet.x_size // sheet.y_size, 1) if sheet.x_size >= STRIP * sheet.y_size else SHEET
        cells, box = list(Rect(0, 0, 1, 1).grid(columns, rows)), face.fit(sheet.x_size / columns, sheet.y_size / rows)
        sheet.minfilter = sheet.magfilter = SamplerState.FT_nearest
        frames = [canvas.picture(sheet, box, part=cell) for cell in cells[: SHEET[0] * SHEET[1]]]

        def show(dt: float) -> None:
            for number, frame in enumerate(frames):
                widgets.set_visible(frame, number == int(self._app.time * FRAME_RATE) % len(frames))

        show(0)
        canvas.scope.defer(self._app.frames.connect(show))

    def _turn(self, card: Canvas, file: File, face: Rect) -> Texture | None:
        app = self._app
        try:
            table = Turntable(card.scope, app.window, self._packs, file, max(1, round(face.height * app.kit.scale * 2)))
        except ContentError as error:
            self._packs.note(error)
            return None
        card.scope.defer(app.frames.connect(lambda dt: table.update(app.time)))
        return table.texture
