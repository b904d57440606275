"""What outlives any one scene: toasts, chapter titles, queued pop-ups, one-shot effects and the story's sound."""

from collections import deque
from typing import TYPE_CHECKING

from game.rules.base import Fault, Refusal
from game.rules.phrase import Phrase, say
from game.rules.story import events
from game.rules.story.events import Panel, Toast
from game.rules.story.schema import Chapter, Ending
from game.rules.story.state import Sounds
from game.scenes.captions import Captions
from game.scenes.scope import ViewScope
from game.scenes.screen_effects import ScreenEffects
from game.scenes.story.journal import Tab
from game.scenes.table import SceneId
from game.scenes.toasts import Toasts
from game.ui.canvas import Canvas
from game.ui.focus import Focus

if TYPE_CHECKING:
    from game.scenes.app import App

Popup = tuple[SceneId, dict[str, object]]

PANELS: dict[Panel, Popup] = {
    Panel.SHOW_JOURNAL: (SceneId.JOURNAL, {"tab": Tab.EVIDENCE}),
    Panel.SHOW_RELATIONS: (SceneId.JOURNAL, {"tab": Tab.PEOPLE}),
    Panel.SHOW_SIDE_STORIES: (SceneId.JOURNAL, {"tab": Tab.STORIES}),
    Panel.SHOW_GALLERY: (SceneId.JOURNAL, {"tab": Tab.PICTURES}),
    Panel.SHOW_BACKLOG: (SceneId.BACKLOG, {}),
    Panel.SHOW_DECK: (SceneId.DECK, {"unasked": True}),
}


class Notices:
    def __init__(self, scope: ViewScope, app: "App") -> None:
        self._app = app
        self._popups: deque[Popup] = deque()
        canvas = Canvas(scope, app.kit, app.kit.root, Focus(app.kit))
        self.effects = ScreenEffects(scope, app, canvas.child())
        self.captions = Captions(scope, app, canvas.child())
        self.toasts = Toasts(scope, canvas.child())
        scope.task(self._update)
        scope.listen(Toast, self.toasts.add)
        scope.listen(Refusal, lambda refusal: self.toasts.add(Toast(refusal.why), "refuse"))
        scope.listen(Fault, lambda fault: self.toasts.add(Toast(say("{problem}", problem=str(fault.problem)))))
        scope.listen(events.SoundAsked, lambda asked: app.mixer.play(asked.id))
        scope.listen(events.VisualAsked, lambda asked: self.effects.play(asked.visual))
        scope.listen(events.ChapterBegan, lambda began: self._title(Chapter, began.chapter))
        scope.listen(events.EndingReached, lambda reached: self._title(Ending, reached.ending))
        scope.listen(events.PanelAsked, lambda asked: self._popups.append(PANELS[asked.panel]))
        scope.listen(
            events.EvidenceFound, lambda found: self._popups.append((SceneId.EVIDENCE, {"ref": found.evidence}))
        )

    def queue(self, id: SceneId) -> None:
        """Open an overlay as soon as one can stand on what is showing."""
        self._popups.append((id, {}))

    def drop_popups(self) -> None:
        self._popups.clear()

    def _title(self, kind: type[Chapter | Ending], ref: str) -> None:
        if found := self._app.content.library.get(kind, ref):
            self.effects.banner(Phrase(found.heading), Phrase(found.title))

    def _update(self, dt: float) -> None:
        app, game = self._app, self._app.session.game
        sounds = game.state.story.sounds if game else Sounds()
        app.mixer.music.unclaimed, app.mixer.ambience.unclaimed = sounds.music, sounds.ambience
        if self._popups and not app.manager.paused and app.manager.can_push(self._popups[0][0]):
            id, details = self._popups.popleft()
            app.open(id, **details)
