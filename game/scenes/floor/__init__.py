"""The dungeon on screen: a floor that is being walked, its map, and the lobby where nobody plays.
Each of the base scenes lends its `DungeonView` to overlays as `app.dungeon`."""

from collections.abc import Callable

from game.scenes.floor.floor_map import FloorMapScene
from game.scenes.floor.lobby import LobbyScene
from game.scenes.floor.scene import FloorScene
from game.scenes.manager import Scene
from game.scenes.table import SceneId

SCENES: dict[SceneId, Callable[..., Scene]] = {
    SceneId.FLOOR: FloorScene,
    SceneId.FLOOR_MAP: FloorMapScene,
    SceneId.LOBBY: LobbyScene,
}
