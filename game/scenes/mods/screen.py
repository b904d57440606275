"""The Mods menu: every mod in load order, and for the chosen one its state, conflicts and things to play."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.packs.strays import AssetFolders
from game.play.conflicts import conflicts
from game.play.mods import Choices, Mod
from game.problems import ContentError
from game.rules.duel.kinds import Duel
from game.rules.dungeon.floor import Floor
from game.rules.phrase import Phrase, say
from game.rules.story.events import Toast
from game.rules.ward.level import Ward
from game.scenes.manager import Scene
from game.scenes.menu import Menu
from game.scenes.mods.banner import brief
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import SAFE, Rect
from game.ui.label import Align, Style
from game.ui.pager import Pager
from game.ui.palette import CINNABAR, INK, OCHRE, SLATE, Colour

if TYPE_CHECKING:
    from game.scenes.app import App

ROWS, NOTES = 7, 5
ROW = 50
LIST_SHARE = 0.32

Note = tuple[Phrase | str, Colour | widgets.Press]  # words in a colour, or a button


class ModsScene(Menu):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        super().__init__(scope, app, SceneId.MODS, Rect.around(*SAFE.centre, 1160, 670), say("Mods"))
        self._chosen = 0
        app.reloader.banner.clear()  # all that it says is here too
        self._page = self.canvas.fitted(self._draw)

    def take_over(self, old: Scene) -> None:
        if isinstance(old, ModsScene):
            self._choose(old._chosen)

    @property
    def _mods(self) -> list[Mod]:
        return self.app.session.lineup.mods

    def _choose(self, number: int) -> None:
        self._chosen = max(0, min(number, len(self._mods) - 1))
        self._page.clear()
        self._draw(self._page)

    def _draw(self, canvas: Canvas) -> None:
        room = self.room
        left = Rect(room.x + 10, room.y, room.width * LIST_SHARE, ROWS * (ROW + 6))
        if self._mods:
            foot = Rect(left.x, left.bottom + 4, left.width, 36)
            draw = partial(self._draw_list, left)
            Pager(canvas, len(self._mods), ROWS, foot, draw, first=self._chosen, by_keys=True)
            self._draw_mod(canvas, Rect(left.right + 90, room.y, room.right - left.right - 120, room.height - 30))
        else:
            words = say("No mods yet. Put a mod’s folder or zip in {folder}", folder=str(self.app.session.mods_folder))
            canvas.label(words, room.inset(120, 110), Style(24, SLATE, Align.CENTRE, middle=True))
        widgets.button(canvas, Rect(left.x, room.bottom - 56, left.width, 46), say("Open folder"), self._open_folder)

    def _draw_list(self, room: Rect, canvas: Canvas, numbers: range) -> None:
        for number, box in zip(numbers, room.grid(1, ROWS, 8), strict=False):
            mod = self._mods[number]
            mark = "✓" if mod.on else "！" if mod.wanted else "－"
            row = widgets.button(canvas, box, mod.name, partial(self._choose, number), mark=mark, faded=not mod.on)
            if number == self._chosen:
                canvas.focus.move_to(row)
                canvas.stamp("models/ui/arrow", box.right + 36, box.centre[1], tint=CINNABAR)

    def _draw_mod(self, canvas: Canvas, room: Rect) -> None:
        mod = self._mods[self._chosen]
        version = mod.pack.manifest.version if mod.pack else ""
        canvas.label(f"{mod.name} {version}", Rect(room.x, room.y, room.width, 44), Style(28, CINNABAR, middle=True))
        switch, earlier, later = Rect(room.x, room.y + 54, room.width, 44).grid(3, 1, 40)
        free = mod.path not in self.app.session.loadout.mods.given
        words = say("Turn off") if mod.wanted else say("Turn on")
        widgets.button(canvas, switch, words, partial(self._switch, mod), enabled=free)
        for box, words, by in ((earlier, say("Load earlier"), -1), (later, say("Load later"), 1)):
            can = free and 0 <= self._chosen + by < len(self._mods)
            widgets.button(canvas, box, words, partial(self._move, by), enabled=can)
        notes, area = list(self._notes(mod)), Rect(room.x, room.y + 116, room.width, room.height - 146)

        def draw(page: Canvas, numbers: range) -> None:
            y, tallest = area.y, area.height / NOTES - 6
            for words, how in (notes[number] for number in numbers):
                if callable(how):
                    widgets.button(page, Rect(area.x, y + 4, area.width, 42), words, how)
                    y += 54
                else:
                    y += math.ceil(page.label(words, Rect(area.x, y, area.width, tallest), Style(18, how)).height) + 6

        Pager(canvas, len(notes), NOTES, Rect(area.x, area.bottom, area.width, 36), draw, by_keys=True)

    def _notes(self, mod: Mod) -> Iterator[Note]:
        session, paths = self.app.session, [each.path for each in self._mods]
        if mod.pack and mod.pack.manifest.about:
            yield mod.pack.manifest.about, INK
        if mod.problems:
            yield say("It cannot load:"), CINNABAR
            yield from ((brief(problem, paths), INK) for problem in mod.problems)
        if not (mod.on and mod.pack):
            return
        yield from ((brief(problem, paths), CINNABAR) for problem in session.lineup.accidents(mod))
        labels = {file.label for file in mod.pack.files}
        met = [problem for problem in session.packs.problems if problem.place.file in labels]
        yield from ((brief(each, paths), OCHRE) for each in (*met, *AssetFolders(session.lineup.base).strays(mod.pack)))
        for conflict in conflicts(session.content):
            if mod.name in (conflict.loser, conflict.winner):
                yield conflict.words, CINNABAR
        yield say("Files: {count}", count=len(mod.pack.files)), SLATE
        library = session.content.library
        playable: list[Floor | Duel | Ward] = [*library.all(Floor), *library.all(Duel), *library.all(Ward)]
        for each in playable:
            if each.name and each.ref.startswith(f"{mod.name}:"):
                words = say("Play: {title}", title=Phrase(each.title) if each.title else each.name)
                yield words, partial(self._play, each.keyword, each.ref)

    def _play(self, kind: str, ref: str) -> None:
        session = self.app.session
        session.new_game(session.new_seed(), self.app.content.start(kind, ref), autosaves=False)

    def _switch(self, mod: Mod) -> None:
        self.app.session.loadout.mods.switch(mod.name, not mod.wanted)
        self._reload(mod)

    def _move(self, by: int) -> None:
        mods, names, mod = self.app.session.loadout.mods, [mod.name for mod in self._mods], self._mods[self._chosen]
        names.insert(self._chosen + by, names.pop(self._chosen))
        mods.choose(Choices(off=mods.choices.off, order=tuple(names)))
        before = self._chosen
        self._reload(mod)
        if self._chosen == before:
            self.app.notices.toasts.add(Toast(say("A mod always loads after those that it needs")))

    def _reload(self, mod: Mod) -> None:
        with suppress(ContentError):  # the base game is being edited, and the banner already says what is wrong
            self.app.reloader.reload()
        self._chosen = next((number for number, each in enumerate(self._mods) if each.path == mod.path), 0)
        self.app.manager.restart()

    def _open_folder(self) -> None:
        folder = self.app.session.mods_folder
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        if not self.app.browse(folder.absolute().as_uri()):
            self.app.notices.toasts.add(Toast(say("Mods go in {folder}", folder=str(folder))))
