"""The ground of a story that is told on no floor: just its stage."""

from typing import TYPE_CHECKING

from game.render.diorama.art import forget_art
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.scenes.story.stage import StageView

if TYPE_CHECKING:
    from game.scenes.app import App

MET_BELOW = ("models/ward", "models/duel", "models/cards")


class CourtScene(Scene):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        forget_art()  # backdrops and portraits are large, and need the room that the dungeon's pictures took
        scope.defer(app.pictures.put_away(*MET_BELOW))
        self.root = scope.canvas()
        self.stage = StageView(scope, app, self.root, over_dungeon=False)
