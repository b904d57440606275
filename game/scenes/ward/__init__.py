"""The draw-one-line puzzle on screen: its overlay and result, the level select and the editor.
`paint` draws a ward for all of them."""

from collections.abc import Callable

from game.scenes.manager import Scene
from game.scenes.table import SceneId

SCENES: dict[SceneId, Callable[..., Scene]] = {}
