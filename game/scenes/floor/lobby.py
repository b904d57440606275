"""A live floor with nobody playing, for the title screen and for wards and duels that are started on no floor."""

from typing import TYPE_CHECKING

from game.problems import ContentError, Place, Problem
from game.rules.dungeon.floor import Floor
from game.rules.state import State
from game.rules.world import World
from game.scenes.floor.view import DungeonView
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope

if TYPE_CHECKING:
    from game.scenes.app import App


class LobbyScene(Scene):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        self.root = scope.canvas()
        floors = [floor for floor in app.content.library.all(Floor) if floor.lobby]
        if not floors:
            raise ContentError(Problem(Place("levels/floors"), "no floor is marked `lobby`", "mark one"))
        self.view = DungeonView(scope, app, World(app.content, State(seed=0)).dungeon.start(floors[-1]))

    def resize(self) -> None:
        self.view.diorama.resize()

    def update(self, dt: float, alpha: float) -> None:
        self.view.update(dt, alpha)
