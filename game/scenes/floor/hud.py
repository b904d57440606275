"""What stays in place over a floor: the objective, the keys carried, the controls, room titles and Smudge's hints."""

from typing import TYPE_CHECKING

from game.rules.dungeon import mechanisms, using
from game.rules.dungeon.events import Hinted, PieceChanged, Remarked
from game.rules.dungeon.visit import Visit
from game.rules.phrase import Phrase, say
from game.rules.story.events import ChapterBegan
from game.scenes.floor.controls import Controls
from game.scenes.floor.fading import Fading
from game.scenes.scope import SceneScope
from game.ui import widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style, line_at
from game.ui.palette import AMBER, GOLD, INK, MIST, PAPER, SHELL, thinned
from game.ui.wrapping import reading_length

if TYPE_CHECKING:
    from game.scenes.app import App

MARGIN = 26
TITLE_TIME = 3.0  # seconds
REMARK_PACE, HINT_PACE = 16, 8  # letters a second; a hint is followed while it is read
LEARNT_TO_WALK = 4  # tiles


class Hud:
    def __init__(self, scope: SceneScope, canvas: Canvas, app: "App", visit: Visit, controls: Controls) -> None:
        self._app, self._visit, self._controls = app, visit, controls
        self._goal, self._bar = canvas.child(), canvas.child()
        self._title, self._speech = Fading(canvas.child()), Fading(canvas.child())
        self._room = visit.room_name
        self._shown: object = None
        self._bar_shown: object = None
        self._keys: list[str] | None = None
        self._bar_top = 0.0
        self._fresh = 0.0
        self._hinted_at: int | None = None
        scope.listen(Hinted, lambda hint: self._say(hint.words, hint))
        scope.listen(Remarked, lambda remark: self._say(remark.words, None))
        scope.listen(PieceChanged, lambda _: setattr(self, "_keys", None))
        scope.listen(ChapterBegan, lambda _: self._title.begin(0))  # its own banner stands in the same place
        self._announce(visit.floor.title, 44)

    def lay_out(self) -> None:
        self._shown = self._bar_shown = None

    def update(self, dt: float) -> None:
        visit, mode = self._visit, self._visit.mode
        if self._keys is None:
            self._keys = [key.title for key in using.keys_held(visit)]
        objective = visit.world.state.story.objective
        if (shown := (objective, self._keys)) != self._shown:
            self._shown, self._fresh = shown, 1.0
            self._draw_goal(objective, self._keys)
        if self._fresh:
            self._fresh = max(0.0, self._fresh - dt / 0.6)
            self._goal.node.set_x(-40 * self._fresh**3)
            self._goal.node.set_alpha_scale(1 - self._fresh**2)
        bar = self._offers(), len(mode.trodden) < LEARNT_TO_WALK and not visit.world.state.dungeon.finished
        if bar != self._bar_shown:
            self._bar_shown = bar
            self._draw_bar(*bar)
        if (room := visit.room_name) and room is not self._room:
            self._room = room
            self._announce(room.title, 32)
        if self._hinted_at not in (None, mode.goal):
            self._hinted_at = None
            self._speech.begin(0)
        self._title.update(dt)
        self._speech.update(dt)

    def _draw_goal(self, objective: str, keys: list[str]) -> None:
        canvas, screen = self._goal, self._app.kit.screen
        canvas.clear()
        x, y = screen.x + MARGIN, screen.y + MARGIN
        if objective:
            under = canvas.child()
            label = canvas.label(
                say(objective), Rect(x + 44, y + 6, 420 * self._app.kit.text_scale, 160), Style(20, SHELL)
            )
            widgets.swipe(under, Rect(x + 14, y, label.width + 44, label.height + 12), thinned(INK, 0.85))
            widgets.seal(canvas, x + 16, y + 19, 36, "尋")
            y += label.height + 26
        for title in keys:
            canvas.stamp("models/ui/lock", x + 16, y + 13, 0.55)
            y += canvas.label(say(title), line_at(x + 44, y), Style(19, GOLD, shadow=True)).height + 6

    def _offers(self) -> dict[Action, Phrase | None]:
        mode = self._visit.mode
        reset = say("Press again to reset") if self._controls.confirming_reset else say("Reset room")
        return {
            Action.HOOD: say("Unhood") if mode.hooded else say("Hood torch"),
            Action.HINT: say("Ask Smudge") if mode.companion else None,
            Action.MAP: say("Map"),
            Action.JOURNAL: say("Journal"),
            Action.PAUSE: say("Menu"),
            Action.RETRY: reset if mechanisms.entrance_to_reset(self._visit) else None,
        }

    def _draw_bar(self, offers: dict[Action, Phrase | None], learning: bool) -> None:
        canvas, app, screen = self._bar, self._app, self._app.kit.screen
        canvas.clear()
        under = canvas.child()
        x, y = screen.x + MARGIN, screen.bottom - 10 - 20 * app.kit.text_scale
        for action, words in offers.items():
            if words:
                if x > screen.right - 170 * app.kit.text_scale:
                    x, y = screen.x + MARGIN, y - 40 * app.kit.text_scale
                width = widgets.prompt(canvas, x, y, action, words, self._controls.handlers[action])
                widgets.plate(under, Rect.around(x + width / 2 - 4, y, width + 14, 36 * app.kit.text_scale), 0.6)
                x += width + 18
        self._bar_top = y - 18 * app.kit.text_scale
        if learning:
            keys = " ".join(app.input.caption(way) for way in (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT))
            lesson = canvas.child()
            width = widgets.prompt(lesson, 0, 520, keys, say("Walk, or click where to go"))
            widgets.plate(under, Rect.around(screen.centre[0], 520, width + 30, 22 + 23 * app.kit.text_scale), 0.85)
            lesson.node.set_x(screen.centre[0] - width / 2)

    def _announce(self, title: str, size: float) -> None:
        canvas = self._title.begin(TITLE_TIME)
        x, y = self._app.kit.screen.centre[0], 112
        label = canvas.label(say(title), line_at(x, y, Align.CENTRE), Style(size, PAPER, Align.CENTRE, shadow=True))
        widgets.clouds(canvas, x, y + label.height / 2, label.width / 2 + 46, GOLD)

    def _say(self, words: Phrase, hint: Hinted | None) -> None:
        kit, self._hinted_at = self._app.kit, self._visit.mode.goal if hint else None
        canvas = self._speech.begin(3.0 + reading_length(kit.words(words)) / (HINT_PACE if hint else REMARK_PACE))
        under = canvas.child()
        label = canvas.label(words, Rect(0, 0, 860, 240), Style(22, SHELL))
        indent = 66 if hint else 0
        box = Rect.around(0, 0, label.width + indent + 64, max(label.height + 30, 84 if hint else 0))
        label.node.set_pos(box.x + indent + 30, -label.height / 2, 0)
        widgets.plate(under, box, 0.9)
        if hint:
            canvas.picture("models/ui/icon", Rect.around(box.x + 52, -6, 50, 50))
            for grade in range(hint.grades):
                x = box.x + 52 + (grade - (hint.grades - 1) / 2) * 12
                canvas.stamp("models/ui/dot", x, 27, 0.28, AMBER if grade < hint.grade else thinned(MIST, 0.6))
        canvas.node.set_pos(kit.screen.centre[0], self._bar_top - 26 - box.height / 2, 0)
