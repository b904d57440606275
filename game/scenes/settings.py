"""The settings. Each takes effect as it is changed."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.play.settings import Quality, Settings
from game.play.words import languages
from game.rules import look
from game.rules.phrase import Phrase, say
from game.scenes.menu import Menu
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import SAFE, Rect
from game.ui.label import Align, Style
from game.ui.pager import Pager
from game.ui.palette import CINNABAR, INK, SHELL, SLATE

if TYPE_CHECKING:
    from game.scenes.app import App

ROWS = 10
SWITCH = {False: say("Off"), True: say("On")}
TENTHS = {tenth / 10: f"{tenth * 10}%" for tenth in range(11)}
QUALITIES = {Quality.LOW: say("Low"), Quality.MEDIUM: say("Medium"), Quality.HIGH: say("High")}
PARTICLES = {0.0: say("Off"), 0.5: say("Few"), 1.0: say("All")}
SPEEDS = {25: say("Slow"), 50: say("Normal"), 100: say("Fast"), 0: say("At once")}


@dataclass(frozen=True)
class Row:
    title: Phrase
    values: Mapping[Any, Phrase | str]
    read: Callable[[Settings], object]
    write: Callable[[Settings, Any], Settings]


def _field(title: Phrase, name: str, values: Mapping[Any, Phrase | str]) -> Row:
    return Row(title, values, lambda now: getattr(now, name), lambda now, value: now.changed(**{name: value}))


def _filter(title: Phrase, name: str) -> Row:
    def write(now: Settings, on: bool) -> Settings:
        others = tuple(other for other in now.filters_off if other != name)
        return now.changed(filters_off=others if on else (*others, name))

    return Row(title, SWITCH, lambda now: name not in now.filters_off, write)


def _rows(app: "App") -> Iterator[Row]:
    yield _field(say("Language"), "language", languages(app.session.packs))
    yield _field(say("Text speed"), "text_speed", SPEEDS)
    yield _field(say("Music"), "music_volume", TENTHS)
    yield _field(say("Ambience"), "ambience_volume", TENTHS)
    yield _field(say("Effects"), "effects_volume", TENTHS)
    yield _field(say("Full screen"), "fullscreen", SWITCH)
    yield _field(say("Quality"), "quality", QUALITIES)
    yield _field(say("Particles"), "particles", PARTICLES)
    for filter in look.chain(app.content.library):
        yield _filter(Phrase(filter.title), filter.name)


class SettingsScene(Menu):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        super().__init__(scope, app, SceneId.SETTINGS, Rect.around(*SAFE.centre, 760, 660), say("Settings"))
        self._rows = list(_rows(app))
        foot = Rect(self.room.x, self.room.bottom - 22, self.room.width, 36)
        pager = Pager(self.canvas, len(self._rows), ROWS, foot, self._draw_page)
        scope.on(Action.PREVIOUS, lambda: pager.turn(-1))
        scope.on(Action.NEXT, lambda: pager.turn(1))

    def _draw_page(self, canvas: Canvas, numbers: range) -> None:
        room = Rect(self.room.x + 10, self.room.y, self.room.width - 60, self.room.height - 36)
        for number, box in zip(numbers, room.grid(1, ROWS, 6), strict=False):
            self._draw_row(canvas, box, self._rows[number])

    def _draw_row(self, canvas: Canvas, box: Rect, row: Row) -> None:
        lit = widgets.swipe(canvas, Rect(box.x, box.y, box.width - 310, box.height), CINNABAR)
        title = canvas.label(row.title, Rect(box.x + 16, box.y, box.width - 330, box.height), Style(middle=True))
        x, y = box.right - 95, box.centre[1]
        value = canvas.label("", Rect.around(x, y, 150, box.height), Style(22, SLATE, Align.CENTRE, middle=True))

        def show() -> None:
            now = row.read(self.app.settings)
            value.set(row.values.get(now, str(now)))

        def turn(by: int) -> None:
            values, now = list(row.values), row.read(self.app.settings)
            chosen = values[(values.index(now) + by) % len(values)] if now in values else values[0]
            self.app.change_settings(row.write(self.app.settings, chosen))
            self.app.mixer.play("focus")
            show()

        def show_focus(focused: bool) -> None:
            widgets.shown(lit, focused)
            title.set_colour(SHELL if focused else INK)

        show()
        show_focus(False)
        canvas.control(box, row.title, lambda: turn(1), show_focus).nudge = turn
        widgets.arrow(canvas, x - 92, y, -1, say("Less"), lambda: turn(-1), SLATE)
        widgets.arrow(canvas, x + 92, y, 1, say("More"), lambda: turn(1), SLATE)
