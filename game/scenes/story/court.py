"""The ground of a story that is told on no floor: just its stage."""

from typing import TYPE_CHECKING

from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.scenes.story.stage import StageView

if TYPE_CHECKING:
    from game.scenes.app import App


class CourtScene(Scene):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        self.root = scope.canvas()
        self.stage = StageView(scope, app, self.root, over_dungeon=False)
