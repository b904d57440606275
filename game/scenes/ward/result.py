"""The outcome of a ward. It keeps to the scroll's margins, so that the puzzle stays in view and goes on moving."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from panda3d.core import NodePath

from game.rules.base import Command
from game.rules.phrase import Phrase, say
from game.rules.ward.attempt import Attempt
from game.rules.ward.commands import AskHint, GoOn, LeaveWard, RetryWard, SkipWard
from game.rules.ward.loss import Cause
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.scenes.ward.visit import following, play
from game.ui.actions import Action
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.palette import CINNABAR, JADE, SHELL
from game.ui.widgets import BUTTON_HEIGHT, button, set_visible, stars, swipe

if TYPE_CHECKING:
    from game.scenes.app import App

VERDICTS = {
    Cause.STING: say("Stung!"),
    Cause.FALL: say("A long way down!"),
    Cause.SPIKES: say("Onto the spikes!"),
    Cause.FIRE: say("Scorched!"),
    Cause.WATER: say("Into the water!"),
    Cause.CRUSH: say("Bowled over!"),
}
STAMP_SECONDS = 0.28
BUTTON_WIDTH, BUTTON_STEP = 170, 222

Choice = tuple[Phrase, Callable[[], object], Action | None]


class WardResult(Scene):
    def __init__(self, scope: SceneScope, app: "App", attempt: Attempt) -> None:
        self._scope, self._app, self._wards = scope, app, app.game.world.wards
        canvas = scope.canvas()
        self.root = canvas
        self._attempt = attempt
        loss = attempt.puzzle.loss
        app.mixer.play("lose" if loss else "win")

        banner = canvas.child()
        swipe(banner, Rect(380, 14, 470, 66), CINNABAR if loss else JADE)
        room = Rect(410, 16, 440, 62) if loss else Rect(396, 16, 264, 62)
        verdict = VERDICTS[loss.cause] if loss else say("The ward holds!")
        banner.label(verdict, room, Style(34, SHELL, Align.CENTRE, middle=True))
        scope.tween(0.2, lambda share: banner.node.set_y(-70 * (1 - share) ** 2))
        if not loss:
            app.mixer.play("bark")
            stars(banner, 752, 47, 0, 50)
            earned = stars(banner, 752, 47, attempt.stars, 50)[: attempt.stars]
            for node in earned:
                node.hide()
            self._stamp(earned)

        choices = self._choices(won=not loss)
        for index, (words, choose, action) in enumerate(choices):
            x = 640 + (index - (len(choices) - 1) / 2) * BUTTON_STEP
            button(canvas, Rect.around(x, 686, BUTTON_WIDTH, BUTTON_HEIGHT), words, choose)
            if action:
                scope.on(action, choose)

    def _choices(self, won: bool) -> list[Choice]:
        app, mode = self._app, self._attempt.mode
        alone = len(app.game.state.modes) == 1  # from the level select or the editor, with no floor to go back to
        retry = say("Retry"), partial(self._send, RetryWard()), Action.RETRY
        leave = say("Leave"), partial(self._send, LeaveWard()), Action.BACK
        onward: list[Choice] = []
        if mode.won and not alone:
            onward.append((say("Next"), partial(self._send, GoOn()), None))
        elif mode.won and (ref := following(app, mode.ward)):
            onward.append((say("Next"), partial(play, app, ref), None))
        if won:
            return [*onward, retry, leave] if alone else [*onward, retry]
        helps: list[Choice] = []
        if self._wards.can_hint:
            helps.append((say("Hint"), partial(self._send, AskHint()), Action.HINT))
        if self._wards.can_skip:
            helps.append((say("Skip"), partial(self._send, SkipWard()), None))
        return [retry, *helps, *onward, leave]

    def _send(self, command: Command) -> None:
        self._app.send(command)
        self._close_if_stale()

    def update(self, dt: float, alpha: float) -> None:
        self._close_if_stale()

    def _close_if_stale(self) -> None:
        if self._wards.attempt is not self._attempt:
            self._app.close(SceneId.WARD_RESULT)

    def _stamp(self, seals: list[NodePath]) -> None:
        """Bring each star down in turn."""

        def fall(share: float) -> None:
            set_visible(seals[0], share > 0.3)
            seals[0].set_scale(1 + 3 * (1 - share) ** 2)

        def land() -> None:
            self._app.mixer.play("star")
            self._stamp(seals[1:])

        if seals:
            self._scope.tween(STAMP_SECONDS, fall, land)
