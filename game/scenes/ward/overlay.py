"""The ward, on a hand scroll unrolled over whatever stands beneath."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.rules.phrase import Phrase, say
from game.rules.ward.attempt import Attempt, Phase
from game.rules.ward.commands import AskHint, LeaveWard, RetryWard
from game.rules.ward.events import Happened, Incident, StrokeSet, WardLost
from game.rules.ward.level import Ward
from game.rules.ward.loss import Cause
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.scenes.ward.brush_input import BrushInput
from game.scenes.ward.paint.gauges import clear_for_gauges
from game.scenes.ward.paint.guides import Guides, paint_brush
from game.scenes.ward.paint.scenery import paint_scenery
from game.scenes.ward.paint.scroll import Scroll, still_sheet
from game.scenes.ward.view import AttemptView
from game.scenes.ward.visit import set_music_and_backdrop
from game.scope import Release
from game.ui.actions import Action
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.palette import AMBER, PAPER
from game.ui.widgets import clouds, plate, prompts, set_visible

if TYPE_CHECKING:
    from game.scenes.app import App

UNROLL_SECONDS = 0.45
SWISH_SECONDS = 0.24
HARM_SOUNDS = {Cause.STING: "sting", Cause.FALL: "whine", Cause.FIRE: "burn", Cause.WATER: "splash"}
BURSTS = {Incident.BURN: "flame", Incident.SPLASH: "spatter"}

Key = tuple[str, Phrase, Callable[[], object] | None]


class WardScene(Scene):
    def __init__(self, scope: SceneScope, app: "App", attempt: Attempt) -> None:
        self._scope, self._app, self._wards = scope, app, app.game.world.wards
        canvas = scope.canvas()
        self.root = canvas
        self._scroll = Scroll(canvas)
        self._scenery = still_sheet(self._scroll.sheet)
        self._scroll.sheet.divide()
        self._guides = Guides(self._scroll.sheet)
        self._live = self._scroll.sheet.child()
        self._margins = canvas.child()
        self._written: object = None
        self._brush = paint_brush(canvas)
        self._input = BrushInput(app, self._scroll)
        self._held: dict[str, Release] = {}
        self._swish = 0.0  # seconds until the brush may be heard again
        self._used = 0.0
        self.view = AttemptView(self._live, attempt)
        self._paint(attempt.ward)

        scope.tween(UNROLL_SECONDS, self._scroll.unroll)
        set_music_and_backdrop(scope, app, self._scroll)
        app.mixer.play("page")
        scope.on_pointer(lambda pointer: self._input.point(pointer, self._attempt))
        scope.on(Action.CONFIRM, lambda: self._input.place(self._attempt))
        scope.on(Action.UNDO, lambda: self._input.take_back(self._attempt))
        scope.on(Action.BACK, self._back)
        scope.on(Action.RETRY, self._retry)
        scope.on(Action.HINT, self._ask_hint)
        scope.listen(StrokeSet, lambda _: app.mixer.play("ink_set"))
        scope.listen(Happened, self._happened)
        scope.listen(WardLost, self._lost)

    @property
    def _attempt(self) -> Attempt:
        """The one on show, once the view has caught up with a retry or a reload."""
        attempt = self._wards.attempt
        if attempt and attempt is not self.view.attempt:
            if attempt.ward != self.view.attempt.ward:
                self._paint(attempt.ward)
            self._live.clear()
            self.view = AttemptView(self._live, attempt)
        return self.view.attempt

    def _paint(self, ward: Ward) -> None:
        self._scenery.clear()
        paint_scenery(self._scenery, ward)
        clear_for_gauges(self._scenery, ward)

    def resize(self) -> None:
        self._written = None

    def fixed_update(self) -> None:
        if self._attempt.phase in (Phase.WON, Phase.LOST) and self._scope.on_top:
            self._app.open(SceneId.WARD_RESULT)
        if self._app.game.state.tick % self._wards.slowness == 0:
            self.view.step()

    def update(self, dt: float, alpha: float) -> None:
        attempt, brush, paused = self._attempt, self._input, self._app.manager.paused
        drawing = attempt.phase is Phase.DRAWING and self._scope.on_top
        if drawing:
            brush.steer(dt)
        else:
            brush.interrupt(attempt)
        slowness = self._wards.slowness
        self.view.show(self._app.time, dt, (self._app.game.state.tick % slowness + alpha) / slowness)
        self._guides.trace(attempt.hint if drawing else (), dt)
        self._show_brush(attempt, drawing)
        self._write_margins(attempt)
        self._swish -= dt
        if attempt.pen.used > self._used and self._swish <= 0:
            self._swish = SWISH_SECONDS
            self._app.mixer.play("brush")
        self._used = attempt.pen.used
        buzzing = attempt.phase is Phase.RUNNING and attempt.puzzle.swarm.count > 0 and not paused
        self._hold("buzz", buzzing, lambda: self._scope.sound_loop("buzz"))
        self._hold("cursor", drawing and brush.over_sheet, self._scope.hide_cursor)

    def _hold(self, name: str, wanted: bool, acquire: Callable[[], Release]) -> None:
        if wanted and name not in self._held:
            self._held[name] = acquire()
        elif not wanted and name in self._held:
            self._held.pop(name)()

    def _show_brush(self, attempt: Attempt, drawing: bool) -> None:
        """Under a mouse the brush waits at an obstacle, and a dotted line runs on to the pointer."""
        brush, pen = self._input, attempt.pen
        tip = pen.tip if drawing and pen.down else None
        apart = tip is not None and math.dist(tip, brush.aim.at) > 3
        self._guides.lead(tip if apart else None, brush.aim.at, pen.waiting and not brush.by_keys)
        set_visible(self._brush.node, drawing and (brush.over_sheet or pen.down))
        x, y = self._scroll.to_screen(*(tip if tip and not brush.by_keys else brush.aim.at))
        self._brush.node.set_pos_hpr((x, y, 0), (26 if pen.down else 36, 0, 0))

    def _write_margins(self, attempt: Attempt) -> None:
        """The caption below the scroll, and the keys above it. The result takes both places when it comes."""
        ward, keys = attempt.ward, self._keys(attempt)
        hinted = bool(attempt.hint and ward.hint)
        words = ward.hint if hinted else ward.caption or ward.title
        wanted = words, [key[:2] for key in keys]
        if wanted == self._written:
            return
        self._written = wanted
        self._margins.clear()
        if not keys:
            return
        style = Style(22, AMBER if hinted else PAPER, Align.CENTRE, middle=True, shadow=True)
        under = self._margins.child()
        caption = self._margins.label(say(words), Rect.around(640, 686, 860, 58), style)
        if words:  # a fire or a pearl on the floor behind would drown it
            plate(under, Rect.around(640, 686, caption.width + 150, caption.height + 14), 0.8)
        if words:
            clouds(self._margins, 640, 686, caption.width / 2 + 34, AMBER)
        prompts(self._margins, Rect(150, 14, 980, 40), keys, align=Align.CENTRE, backed=True)

    def _keys(self, attempt: Attempt) -> list[Key]:
        if attempt.phase in (Phase.WON, Phase.LOST):
            return []
        keys: list[Key] = []
        cap = self._app.input.caption
        if attempt.phase is Phase.RUNNING:
            keys.append((cap(Action.RETRY), say("Retry"), self._retry))
        elif self._input.placed:
            keys.append((cap(Action.CONFIRM), say("Place a point; twice to let go"), None))
            keys.append((cap(Action.UNDO), say("Take back"), lambda: self._input.take_back(self._attempt)))
        elif self._input.by_keys:
            keys.append((cap(Action.CONFIRM), say("Place the first point"), None))
        else:
            keys.append((self._app.kit.words(say("Drag")), say("Draw"), None))
            keys.append((cap(Action.UP) + cap(Action.LEFT) + cap(Action.DOWN) + cap(Action.RIGHT), say("Aim"), None))
        if attempt.phase is Phase.DRAWING and self._wards.can_hint and not attempt.hint:
            keys.append((cap(Action.HINT), say("Hint"), self._ask_hint))
        keys.append((cap(Action.PAUSE), say("Menu"), lambda: self._app.open(SceneId.PAUSE)))
        return [*keys, (cap(Action.BACK), say("Wipe") if attempt.pen.down else say("Leave"), self._back)]

    def _back(self) -> None:
        self._app.mixer.play("back")
        if not self._input.cancel(self._attempt):
            self._app.send(LeaveWard())

    def _retry(self) -> None:
        self._input.cancel(self._attempt)
        self._app.send(RetryWard())

    def _ask_hint(self) -> None:
        if self._wards.can_hint and self._attempt.phase is Phase.DRAWING:
            self._input.cancel(self._attempt)
            self._app.send(AskHint())

    def _happened(self, event: Happened) -> None:
        if event.kind is Incident.PRY:
            self._app.mixer.play("push", 0.5, 1.5)
        else:
            self._app.mixer.play(event.kind)
        if event.kind in BURSTS:
            self.view.burst(BURSTS[event.kind], event.at)

    def _lost(self, event: WardLost) -> None:
        self._app.mixer.play(HARM_SOUNDS.get(event.loss.cause, "hit"))
        self.view.burst("impact", event.loss.at)
