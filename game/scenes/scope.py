"""The scope that a scene is given. Each way of acquiring something returns the function that releases it."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeVar

from game.rules.base import Event
from game.scope import Release, Scope, Signal
from game.ui.actions import Action, Pointer
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.label import Label

if TYPE_CHECKING:
    from game.scenes.app import App

E = TypeVar("E", bound=Event)


class ViewScope(Scope):
    """For anything that hears events and moves with the frames."""

    def __init__(self, app: "App") -> None:
        super().__init__()
        self._app = app

    def part(self) -> "ViewScope":
        """For things that may go sooner."""
        part = ViewScope(self._app)
        part.defer(self.defer(part.close))
        return part

    def listen(self, kind: type[E], handle: Callable[[E], object]) -> Release:
        """Events from the rules reach every live scene, on top or not."""
        return self.defer(self._app.events.connect(lambda event: isinstance(event, kind) and handle(event)))

    def task(self, each_frame: Callable[[float], object]) -> Release:
        return self.defer(self._app.frames.connect(each_frame))

    def tween(
        self, seconds: float, step: Callable[[float], object], then: Callable[[], object] | None = None
    ) -> Release:
        """Call `step` with a share that runs from 0 to 1, and at the end `then`."""
        elapsed = 0.0

        def each_frame(dt: float) -> None:
            nonlocal elapsed
            elapsed += dt
            step(min(1.0, elapsed / seconds))
            if elapsed >= seconds:
                release()
                if then:
                    then()

        step(0.0)
        release = self.task(each_frame)
        return release


class SceneScope(ViewScope):
    """Only the scene on top is given actions and the pointer. Its controls get the first chance at both."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._actions = {action: Signal[None]() for action in Action}
        self._pointer = Signal[Pointer]()
        self.focus = Focus(app.kit)
        self._canvas = Canvas(self, app.kit, app.scene_layer, self.focus)
        self.defer(app.relaid.connect(lambda _: self._canvas.refresh()))
        app.scopes.append(self)
        self.defer(lambda: app.scopes.remove(self))

    @property
    def on_top(self) -> bool:
        return self._app.scopes[-1] is self

    @property
    def labels(self) -> Iterator[Label]:
        return self._canvas.labels

    def canvas(self) -> Canvas:
        """A new surface, in front of the scene's earlier ones and behind any overlay's."""
        return self._canvas.child()

    def on(self, action: Action, handle: Callable[[], object]) -> Release:
        return self.defer(self._actions[action].connect(lambda _: handle()))

    def on_pointer(self, handle: Callable[[Pointer], object]) -> Release:
        return self.defer(self._pointer.connect(handle))

    def on_text(self, handle: Callable[[str], object]) -> Release:
        """Typed characters."""
        return self.defer(self._app.input.typed.connect(lambda letter: self.on_top and handle(letter)))

    def music(self, id: str) -> Release:
        """Play this in place of the story's music."""
        return self.defer(self._app.mixer.music.claim(id))

    def sound_loop(self, id: str, volume: float = 1) -> Release:
        return self.defer(self._app.mixer.loop(id, volume))

    def hide_cursor(self) -> Release:
        """For a scene that draws its own. The usual one comes back while an overlay stands on it."""
        self._app.cursor_hiders.append(self)
        return self.defer(lambda: self._app.cursor_hiders.remove(self))

    def take_action(self, action: Action) -> bool:
        if self.focus.take_action(action):
            return True
        heard = len(self._actions[action]) > 0
        self._actions[action].emit(None)
        return heard

    def take_pointer(self, pointer: Pointer) -> None:
        if not self.focus.take_pointer(pointer):
            self._pointer.emit(pointer)
