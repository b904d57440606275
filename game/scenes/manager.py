"""A finite-state machine of scenes: one base scene, and a stack of overlays on it. It knows nothing of Panda3D."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from game.scenes.table import Exits, SceneId
from game.scope import Scope

STEP = 1 / 60
MOST_STEPS = 5  # after a stall the game slows for a moment rather than leaping ahead


class SceneError(Exception):
    """A scene or a transition broke the manager's rules. It is a fault in the code, never in content."""


class Scene:
    """The hooks. A scene sets `root` while it is built, and overrides what it needs."""

    root: object = None

    def resize(self) -> None:
        """The window changed size, or the language or text size changed."""

    def fixed_update(self) -> None:
        """Once after each 60 Hz step: none or several times in a frame."""

    def update(self, dt: float, alpha: float) -> None:
        """Once a frame. `alpha` is how far the frame stands between the last step and the next."""

    def take_over(self, old: "Scene") -> None:
        """It has been built again for reloaded content, in place of `old`."""

    def destroy(self) -> None:
        """Just before its scope closes."""


Build = Callable[[Scope], Scene]


@dataclass(frozen=True)
class Live:
    id: SceneId
    scene: Scene
    scope: Scope
    build: Build


class SceneManager:
    def __init__(self, table: Mapping[SceneId, Exits], first: SceneId) -> None:
        self._table, self._first = table, first
        self._base: SceneId | None = None
        self._waiting: deque[Callable[[], None]] = deque()
        self._busy = False
        self._unspent = 0.0
        self.stack: list[Live] = []

    @property
    def ids(self) -> list[SceneId]:
        return [live.id for live in self.stack]

    @property
    def paused(self) -> bool:
        return any(self._table[live.id].pauses for live in self.stack)

    def can_push(self, id: SceneId) -> bool:
        return bool(self.stack) and id in self._table[self.stack[-1].id].overlays

    def switch(self, id: SceneId, build: Build) -> None:
        """Destroy every live scene, then build a new base."""

        def switch() -> None:
            if id not in (self._table[self._base].switches if self._base else (self._first,)):
                raise SceneError(f"the table has no transition from {self._base} to {id}")
            self._unwind(0)
            self._enter(id, build)
            self._base = id

        self._request(switch)

    def push(self, id: SceneId, build: Build) -> None:
        def push() -> None:
            if not self.can_push(id):
                raise SceneError(f"the table does not let {id} stand on {self.ids[-1:]}")
            self._enter(id, build)

        self._request(push)

    def pop(self, id: SceneId) -> None:
        """Destroy that overlay and any above it. Asking twice does no harm."""
        self._request(lambda: self._unwind(self.ids.index(id, 1)) if id in self.ids[1:] else None)

    def restart(self) -> None:
        """Build every live scene again."""

        def restart() -> None:
            before = list(self.stack)
            self._unwind(0)
            for old in before:
                self._enter(old.id, old.build)
                self.stack[-1].scene.take_over(old.scene)

        self._request(restart)

    def close(self) -> None:
        self._request(lambda: self._unwind(0))

    def steps_due(self, dt: float) -> int:
        """How many fixed steps a frame of `dt` seconds owes."""
        steps, self._unspent = divmod(self._unspent + dt, STEP)
        return min(int(steps), MOST_STEPS)

    def fixed_update(self) -> None:
        self._each(lambda scene: scene.fixed_update())

    def update(self, dt: float) -> None:
        self._each(lambda scene: scene.update(dt, 1.0 if self.paused else self._unspent / STEP))

    def resize(self) -> None:
        self._each(lambda scene: scene.resize())

    @contextmanager
    def updating(self) -> Iterator[None]:
        """Transitions asked for inside wait for its end, so that no scene is destroyed under its own feet."""
        if self._busy:
            yield
            return
        self._busy = True
        try:
            yield
            while self._waiting:
                self._waiting.popleft()()
        finally:
            self._busy = False
            self._waiting.clear()

    def _each(self, hook: Callable[[Scene], None]) -> None:
        with self.updating():
            for live in self.stack:
                hook(live.scene)

    def _request(self, transition: Callable[[], None]) -> None:
        with self.updating():
            self._waiting.append(transition)

    def _enter(self, id: SceneId, build: Build) -> None:
        scope = Scope()
        try:
            scene = build(scope)
            scope.defer(scene.destroy)
            if scene.root is None:
                raise SceneError(f"{id} has no root")
        except BaseException:
            scope.close()
            raise
        self.stack.append(Live(id, scene, scope, build))

    def _unwind(self, depth: int) -> None:
        with Scope() as doomed:  # closes the newest first, and all of them even if one fails
            for live in self.stack[depth:]:
                doomed.defer(live.scope.close)
            del self.stack[depth:]
