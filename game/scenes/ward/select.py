"""The level select: every pack's wards, a page at a time, with their stars and locks."""

import math
from collections import deque
from functools import partial
from typing import TYPE_CHECKING

from game.packs import BASE
from game.rules.phrase import say
from game.rules.story.events import Toast
from game.rules.ward.level import HEIGHT, WIDTH, Ward
from game.rules.ward.rules import Listed
from game.scenes.floor.lobby import LobbyScene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.scenes.ward.editor.draft import Draft
from game.scenes.ward.editor.folder import WardFolder
from game.scenes.ward.paint import ART
from game.scenes.ward.paint.figures import Figures
from game.scenes.ward.paint.scenery import paint_scenery
from game.scenes.ward.paint.scroll import SHEET, Scroll, still_sheet
from game.scenes.ward.visit import listed, play, set_music_and_backdrop
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.focus import Control
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.pager import Pager
from game.ui.palette import CINNABAR, INK, PAPER, SHELL, SLATE, thinned
from game.ui.widgets import BUTTON_HEIGHT, button, prompts, set_visible, slip, stars

if TYPE_CHECKING:
    from game.scenes.app import App

TILES, LARGE_TEXT_TILES = (4, 3), (3, 2)  # columns and rows
GRID = Rect(160, 96, 960, 528)
FOOT = Rect(530, 664, 220, BUTTON_HEIGHT)


class WardSelect(LobbyScene):
    """`chosen` is the ref of the ward to start on."""

    def __init__(self, scope: SceneScope, app: "App", chosen: str = "") -> None:
        super().__init__(scope, app)
        self._app, self._focus = app, scope.focus
        self._wards = listed(app)
        self._tiles = TILES if app.kit.text_scale == 1 else LARGE_TEXT_TILES
        a_page = math.prod(self._tiles)
        self._offered: dict[Control, Listed] = {}
        self._unpainted: deque[tuple[Canvas, float, Ward]] = deque()
        scope.task(self._paint_next)
        canvas = scope.canvas()
        scroll = Scroll(canvas)
        scroll.sheet.picture("models/ui/paper", SHEET, part=Rect(0.15, 0, 0.55, 0.55))  # above its hills
        earned = sum(entry.stars for entry in self._wards)
        heading = say("Wards  ★ {earned} / {all}", earned=earned, all=3 * len(self._wards))
        canvas.label(heading, Rect.around(640, 30, 800, 54), Style(30, PAPER, Align.CENTRE, middle=True, shadow=True))
        leave = partial(app.switch, SceneId.TITLE)
        button(canvas, Rect(140, 664, 150, BUTTON_HEIGHT), say("Back"), leave)
        button(canvas, Rect(940, 664, 190, BUTTON_HEIGHT), say("New ward"), partial(app.switch, SceneId.WARD_EDITOR))
        keys = [(Action.HINT, say("Edit"), None)]
        if len(self._wards) > a_page:
            slip(canvas, FOOT)
            prompts(canvas, Rect(330, 664, 180, BUTTON_HEIGHT), [(Action.NEXT, say("Page"), None)])
        prompts(canvas, Rect(770, 664, 150, BUTTON_HEIGHT), keys)

        refs = [entry.ward.ref for entry in self._wards]
        unwon = (index for index, entry in enumerate(self._wards) if not entry.stars)
        self._first = refs.index(chosen) if chosen in refs else next(unwon, 0)
        pager = Pager(canvas, len(self._wards), a_page, FOOT, self._draw_page, first=self._first)
        set_music_and_backdrop(scope, app, scroll)
        scope.on(Action.BACK, leave)
        scope.on(Action.HINT, self._edit_focused)
        if len(self._wards) > a_page:
            scope.on(Action.PREVIOUS, partial(pager.turn, -1))
            scope.on(Action.NEXT, partial(pager.turn, 1))

    def _draw_page(self, canvas: Canvas, numbers: range) -> None:
        self._offered = {}
        self._unpainted.clear()
        for number, box in zip(numbers, GRID.grid(*self._tiles, 16), strict=False):
            card = self._card(canvas, box, self._wards[number])
            self._offered[card] = self._wards[number]
            if number in (numbers.start, self._first):
                self._focus.move_to(card)

    def _card(self, canvas: Canvas, box: Rect, entry: Listed) -> Control:
        ward, zoom = entry.ward, box.width / WIDTH
        view = Rect(box.x, box.y, box.width, HEIGHT * zoom)
        lit = canvas.frame("models/ui/seal", box.inset(-11, -10), 14, CINNABAR)
        canvas.frame("models/ui/seal", view.inset(-5, -5), 10, INK)
        canvas.fill(view, PAPER)
        miniature = canvas.child(box.x, box.y)
        miniature.node.set_scale(zoom)
        self._unpainted.append((miniature, zoom, ward))
        if entry.locked:
            canvas.fill(view, thinned(PAPER, 0.7))
            canvas.stamp("models/ui/lock", *view.centre)
        else:
            stars(canvas, view.right - 46, view.y + 17, entry.stars, 25)
        name = say(ward.title) if ward.title else ward.name
        words = name if ward.pack == BASE else say("{title} ({mod})", title=name, mod=ward.pack)
        room = Rect(box.x + 6, view.bottom + 4, box.width - 34, box.bottom - view.bottom - 4)
        label = canvas.label(words, room, Style(20, INK, middle=True))

        def show_focus(focused: bool) -> None:
            set_visible(lit, focused)
            label.set_colour(SHELL if focused else thinned(SLATE, 0.7) if entry.locked else INK)

        show_focus(False)
        control = canvas.control(box, name, partial(self._play, entry), show_focus)
        if not entry.locked:
            corner = Rect(box.right - 32, room.y, 32, room.height)
            brush = canvas.stamp(ART + "brush", *corner.centre, 0.25)
            brush.set_h(38)
            edit = partial(self._edit, ward)
            canvas.control(corner, say("Edit"), edit, lambda lit: brush.set_scale(1 + 0.35 * lit), by_keys=False)
        return control

    def _paint_next(self, dt: float) -> None:
        """One miniature a frame, since a page of them at once would stall the turning of it."""
        if self._unpainted:
            miniature, zoom, ward = self._unpainted.popleft()
            paint_scenery(painting := still_sheet(miniature, zoom), ward.as_found())
            Figures(painting, ward.as_found())

    def _play(self, entry: Listed) -> None:
        self._app.mixer.play("refuse" if entry.locked else "confirm")
        if entry.locked:
            self._app.notices.toasts.add(Toast(say("Win an earlier ward to open this one.")))
        else:
            play(self._app, entry.ward.ref)

    def _edit_focused(self) -> None:
        entry = self._offered.get(self._focus.current) if self._focus.current else None
        if entry and not entry.locked:
            self._edit(entry.ward)

    def _edit(self, ward: Ward) -> None:
        app = self._app
        app.mixer.play("confirm")
        app.switch(
            SceneId.WARD_EDITOR, draft=Draft(WardFolder(app.session.mods_folder).for_editing(ward, app.content.library))
        )
