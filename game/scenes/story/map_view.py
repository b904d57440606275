"""The palace map, and a room under investigation: choices pinned to a picture."""

from functools import partial
from typing import TYPE_CHECKING

from panda3d.core import Texture

from game.rules.phrase import Phrase, say
from game.rules.story.commands import Choose
from game.rules.story.options import Option
from game.rules.story.schema import Investigation, Map, Site
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.focus import Control
from game.ui.geometry import SAFE, Rect
from game.ui.label import Align, Style, line_at
from game.ui.palette import CINNABAR, GOLD, INK, JADE, OCHRE, PAPER, SHELL, SLATE, WHITE, thinned

if TYPE_CHECKING:
    from game.scenes.app import App

MOST_ICONS = 4
OBJECTIVE = Rect(486, 28, 750, 56)


class MapView:
    def __init__(self, app: "App", canvas: Canvas, map: Map, tools: list[widgets.Prompt]) -> None:
        self._app, self._canvas, self._story = app, canvas, app.game.world.story
        self._looking = isinstance(map, Investigation)
        self._ground = canvas.child()
        canvas.scope.defer(app.pictures.request(f"models/backdrops/{map.picture}", self._draw_ground))
        self._draw_heading(map)
        if not self._looking and (objective := app.game.state.story.objective):
            self._draw_objective(Phrase(objective))
        widgets.plate(canvas, Rect(20, 654, 1240, 56), 0.92)
        self._note = canvas.label("", Rect(52, 660, 700, 44), Style(20, SHELL, middle=True))
        widgets.prompts(canvas, Rect(770, 666, 466, 32), tools)
        self._open: list[Control] = []
        loose = 0
        for number, option in enumerate(self._story.options):
            press = partial(app.send, Choose(number))
            if site := self._story.maps.site(option):
                self._draw_site(option, site, press)
            else:
                loose += 1
                widgets.button(canvas, Rect(900, 640 - 54 * loose, 290, 44), option.words, press)

        if self._open:
            canvas.focus.move_to(self._open[0])

    def _draw_ground(self, texture: Texture | None) -> None:
        """The picture is never cropped, since a place could be at its edge."""
        screen = self._app.kit.screen
        if texture is None or screen != SAFE:
            self._ground.fill(screen, INK if texture else SLATE, INK if texture else PAPER)
        if texture:
            self._ground.picture(texture, SAFE)

    def _draw_heading(self, map: Map) -> None:
        canvas, points = self._canvas, self._story.maps.points(map)
        widgets.plate(canvas, Rect(20, 14, 380, 108), 0.92)
        canvas.label(Phrase(map.title), Rect(48, 24, 326, 38), Style(26, SHELL, middle=True))
        icons = min(points, MOST_ICONS)
        for index in range(icons):
            canvas.stamp("models/ui/lens" if self._looking else "models/ui/lantern", 62 + index * 34, 86, 0.72)
        words = say("Looks left: {count}", count=points) if self._looking else say("Visits left: {count}", count=points)
        canvas.label(words, Rect(52 + icons * 34, 68, 320 - icons * 34, 36), Style(19, GOLD, middle=True))

    def _draw_objective(self, words: Phrase) -> None:
        under = self._canvas.child()
        label = self._canvas.label(words, OBJECTIVE, Style(20, SHELL, Align.RIGHT))
        box = Rect(label.bounds.x - 62, OBJECTIVE.y - 14, label.width + 86, label.height + 28)
        widgets.plate(under, box, 0.92)
        widgets.seal(self._canvas, box.x + 34, box.centre[1], 36, "尋")

    def _draw_site(self, option: Option, site: Site, press: widgets.Press) -> None:
        board, canvas = self._story.maps, self._canvas.child(*site.at)
        refusal, visited = board.refusal(option), board.visited(site)
        dull = thinned(WHITE, 0.55) if refusal else WHITE
        pin = canvas.stamp("models/ui/lens" if self._looking else "models/ui/pin", 0, -26, 0.85, dull)
        under = canvas.child()
        name = canvas.label(option.words, line_at(0, 12, Align.CENTRE), Style(19, INK, Align.CENTRE))
        box = Rect(-name.width / 2 - 14, 7, name.width + 28, name.height + 10)
        resting, lit = widgets.slip(under, box, PAPER if refusal else WHITE), widgets.swipe(under, box, CINNABAR)
        if visited:
            widgets.seal(canvas, box.x - 8, box.y + 4, 26, "✓", JADE)
        elif site.required:
            widgets.seal(canvas, box.x - 8, box.y + 4, 26, "！", OCHRE)
        elif refusal:
            canvas.stamp("models/ui/lock", box.x - 8, box.y + 4, 0.55)
        note = refusal or self._describe(site, visited)

        def show_focus(focused: bool) -> None:
            widgets.set_visible(lit, focused)
            widgets.set_visible(resting, not focused)
            name.set_colour(SHELL if focused else SLATE if refusal else INK)
            pin.set_scale(1.18 if focused else 1)
            if focused:
                self._note.set(note)

        show_focus(False)
        control = canvas.control(Rect(box.x, -60, box.width, box.bottom + 60), option.words, press, show_focus)
        if not refusal:
            self._open.append(control)

    def _describe(self, site: Site, visited: bool) -> Phrase:
        if site.required and not visited:
            return say("You must go here today.")
        if site.about:
            return Phrase(site.about)
        if not site.cost:
            return say("This takes no time.")
        if self._looking:
            return say("Looks it takes: {cost}", cost=site.cost)
        return say("Visits it takes: {cost}", cost=site.cost)
