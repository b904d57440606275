"""The overlay that tells a story: it draws the line and its choices, and asks for the next."""

from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from game.rules.phrase import say
from game.rules.story.commands import Advance, Choose, RollBack
from game.rules.story.events import Presented, Rewound
from game.rules.story.options import Statement
from game.rules.story.schema import Person
from game.rules.story.stage import Position, Visual
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.scenes.story.box import DialogueBox, faint, tools_box
from game.scenes.story.choices import Offer, draw_choices
from game.scenes.story.court import CourtScene
from game.scenes.story.hearing import draw_credibility, draw_testimony
from game.scenes.story.map_view import MapView
from game.scenes.story.stage import StageView
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.actions import Action, Phase, Pointer
from game.ui.geometry import SAFE
from game.ui.palette import rgb
from game.ui.wrapping import reading_length

if TYPE_CHECKING:
    from game.scenes.app import App

TESTIMONY = rgb("#a9dcc6")
AUTO_PAUSE, AUTO_LETTER = 1.0, 0.04  # seconds for a line, and more for each letter
SKIP_PAUSE = 0.05


class Pace(Enum):
    BY_HAND = auto()
    AUTO = auto()
    SKIP = auto()


class DialogueScene(Scene):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        self._scope, self._app, self._story = scope, app, app.game.world.story
        self._mode = self._story.speaking()
        self.root = scope.canvas()
        ground = app.manager.stack[0].scene
        self.stage = (
            ground.stage if isinstance(ground, CourtScene) else StageView(scope, app, self.root, over_dungeon=True)
        )
        self._layer = scope.canvas()
        self._foot, self._canvas, self._bar = (self._layer.child() for _ in range(3))
        self._kept_box = DialogueBox(self._foot)
        self._in_bar: list[widgets.Prompt] | None = None
        self.box: DialogueBox | None = None  # while it shows
        self.pace = Pace.BY_HAND
        self._offered = False  # the choices are on screen
        self._waited = 0.0
        self._drawn: tuple[object, ...] = ()
        scope.on(Action.CONFIRM, self._go_on)
        scope.on(Action.NEXT, self._go_on)
        scope.on(Action.PREVIOUS, self._roll_back)
        scope.on(Action.HIDE, self._hide)
        scope.on(Action.AUTO, partial(self._set_pace, Pace.AUTO))
        scope.on(Action.SKIP, partial(self._set_pace, Pace.SKIP))
        scope.on(Action.BACKLOG, partial(app.open, SceneId.BACKLOG))
        scope.on(Action.JOURNAL, partial(app.open, SceneId.JOURNAL))
        scope.on_pointer(self._point)
        scope.listen(Presented, self._react)
        scope.listen(Rewound, lambda _: self._draw(finished=True))
        self._draw()

    def resize(self) -> None:
        finished = self.box is None or not self.box.typing
        self._foot.clear()
        self._kept_box, self._in_bar = DialogueBox(self._foot), None
        self._draw(finished=finished)

    def update(self, dt: float, alpha: float) -> None:
        if self._story.mode is not self._mode:
            return
        self._follow()
        if self.box is None or not self._scope.on_top or self._canvas.node.is_hidden():
            return
        self.box.update(dt, self._app.time, self._app.settings.text_speed, waiting=not self._offered)
        if self.pace is Pace.SKIP:
            self._skip(dt)
        elif not self.box.typing and self._story.offered and not self._story.hearing.statement:
            self._offer()
        elif not self.box.typing and self.pace is Pace.AUTO:
            self._go_on_after(dt, AUTO_PAUSE + AUTO_LETTER * reading_length(self.box.text.text))

    def _follow(self) -> None:
        """Draw again if the state has moved on, whoever moved it."""
        line, offered, statement, credibility = self._state()
        if line is not self._drawn[0] or (offered or None) is not (self._drawn[1] or None):
            self._draw(finished=line is self._drawn[0])
        elif (statement, credibility) != self._drawn[2:]:
            self._draw(finished=True)

    def _state(self) -> tuple[object, ...]:
        return self._mode.line, self._story.offered, self._mode.statement, self._story.hearing.credibility

    def _draw(self, *, finished: bool = False) -> None:
        story, line, focus = self._story, self._mode.line, self._scope.focus
        if story.mode is not self._mode:
            return
        same_choices = self._drawn and self._drawn[1] is story.offered
        focused = focus.current.name if same_choices and focus.current else None
        self._canvas.clear()
        self._drawn, self._offered, self._waited, self.box = self._state(), False, 0.0, None
        self.stage.speaker = line.speaker if line else ""
        if self._mode.on_map and (map := story.maps.map):
            self._offered, self.pace = True, Pace.BY_HAND
            MapView(self._app, self._canvas, map, self._tools(reading=False))
        elif story.hearing.statement and (finished or line is None):
            self._draw_testimony()
        else:
            if not self._mode.stage.cg:
                draw_credibility(self._canvas, story.hearing)
            if line:
                self.box = self._kept_box
                self.box.tell(line.words, self._person(line.speaker))
            if finished or line is None:
                self._finish_line()
        widgets.set_visible(self._foot.node, self.box is not None)
        self._show_tools(reading=not (story.hearing.statement and self._offered))
        if again := [control for control in focus.controls if control.name == focused]:
            focus.move_to(again[0])

    def _draw_testimony(self) -> None:
        statement = self._story.hearing.statement
        if statement and (mark := statement.mark(Statement)):
            draw_credibility(self._canvas, self._story.hearing)
            self.stage.speaker = mark.witness.ref
            witness = self._person(mark.witness.ref)
            self.box = self._kept_box
            self.box.tell(statement.words, witness, TESTIMONY)
            self.box.complete()
            self._offered = True
            draw_testimony(self._app, self._canvas, self.box, self._offers(), self._free_x())

    def _finish_line(self) -> None:
        if self.box:
            self.box.complete()
        if self._story.offered and not self._story.hearing.statement:
            self._offer()

    def _offer(self) -> None:
        if not self._offered and (offers := self._offers()):
            self._offered = True
            draw_choices(self._canvas, offers, self._free_x(), self.box.top if self.box else SAFE.bottom - 140)

    def _offers(self) -> list[Offer]:
        read, board = self._app.session.profile.read, self._story.maps
        return [
            Offer(option.words, partial(self._choose, number), option.id in read, bool(board.refusal(option)))
            for number, option in enumerate(self._story.options)
        ]

    def _choose(self, number: int) -> None:
        """The choices go at once, so that a second press within a slow frame cannot take one unseen."""
        self._app.send(Choose(number))
        self._follow()

    def _free_x(self) -> float:
        """Choices stand clear of a lone portrait."""
        taken = {portrait.position for portrait in self._mode.stage.portraits}
        return 495 if taken == {Position.RIGHT} else 785 if taken == {Position.LEFT} else SAFE.centre[0]

    def _person(self, ref: str) -> Person | None:
        return self._app.content.library.get(Person, ref)

    def _tools(self, *, reading: bool) -> list[widgets.Prompt]:
        tools = [(Action.BACKLOG, say("Log")), (Action.JOURNAL, say("Journal"))]
        if reading:
            tools += [
                (Action.AUTO, say("Stop") if self.pace is Pace.AUTO else say("Auto")),
                (Action.SKIP, say("Stop") if self.pace is Pace.SKIP else say("Skip").meaning("text already read")),
                (Action.HIDE, say("Hide")),
            ]
        menu: widgets.Prompt = (Action.BACK, say("Menu"), partial(self._app.open, SceneId.PAUSE))
        return [*((action, words, partial(self._scope.take_action, action)) for action, words in tools), menu]

    def _show_tools(self, *, reading: bool) -> None:
        """They are drawn only when they change, since that costs more than the line does."""
        kit, tools = self._app.kit, self._tools(reading=reading) if self.box else []
        if self._in_bar is None or [tool[:2] for tool in tools] != [tool[:2] for tool in self._in_bar]:
            self._in_bar = tools
            self._bar.clear()
            if tools:
                widgets.prompts(self._bar, tools_box(kit), tools, faint(kit))
        self._bar.node.set_y(round(self.box.tools_y) if self.box else 0)

    def _point(self, pointer: Pointer) -> None:
        if pointer.phase is Phase.DOWN:
            self._go_on()

    def _go_on(self) -> None:
        if self._canvas.node.is_hidden():
            self._hide()
        elif self.box and self.box.typing:
            self._finish_line()
        elif self._story.hearing.statement and not self._offered:
            self._draw(finished=True)
        elif not self._story.offered:
            self._app.mixer.play("page", 0.4)
            self._app.send(Advance())
            self._follow()

    def _go_on_after(self, dt: float, seconds: float) -> None:
        self._waited += dt
        if self._waited >= seconds and not self._offered:
            self._go_on()

    def _skip(self, dt: float) -> None:
        line = self._mode.line
        if self._story.offered or line is None or line.id not in self._app.session.profile.read:
            self._set_pace(Pace.SKIP)
        else:
            self._finish_line()
            self._go_on_after(dt, SKIP_PAUSE)

    def _set_pace(self, pace: Pace) -> None:
        self.pace = Pace.BY_HAND if self.pace is pace else pace
        self._draw(finished=self._offered or not self._story.hearing.statement)

    def _roll_back(self) -> None:
        self.pace = Pace.BY_HAND
        if self._story.rollback:
            self._app.send(RollBack())

    def _hide(self) -> None:
        widgets.set_visible(self._layer.node, self._layer.node.is_hidden())

    def _react(self, presented: Presented) -> None:
        self._app.mixer.play("objection" if presented.right else "gavel")
        self._app.notices.effects.play(Visual.INK_SPLASH if presented.right else Visual.SHAKE)
