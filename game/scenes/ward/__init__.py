"""The draw-one-line puzzle on screen: its overlay and result, the level select and the editor.
`paint` draws a ward for all of them."""

from collections.abc import Callable

from game.scenes.manager import Scene
from game.scenes.table import SceneId
from game.scenes.ward.editor.scene import WardEditor
from game.scenes.ward.overlay import WardScene
from game.scenes.ward.result import WardResult
from game.scenes.ward.select import WardSelect
from game.scenes.ward.visit import during_attempt

SCENES: dict[SceneId, Callable[..., Scene]] = {
    SceneId.WARD: during_attempt(WardScene),
    SceneId.WARD_RESULT: during_attempt(WardResult),
    SceneId.WARD_SELECT: WardSelect,
    SceneId.WARD_EDITOR: WardEditor,
}
