"""What builds each scene in the table."""

from collections.abc import Callable

from game.scenes import duel, floor, story, ward
from game.scenes.boot import BootScene
from game.scenes.confirm import ConfirmScene
from game.scenes.crash import CrashScene
from game.scenes.gallery import GalleryScene
from game.scenes.guide import GuideScene
from game.scenes.manager import Scene
from game.scenes.mods.screen import ModsScene
from game.scenes.mods.suspect import SuspectScene
from game.scenes.naming import NameScene
from game.scenes.pause import PauseScene
from game.scenes.recap import RecapScene
from game.scenes.saves import SavesScene
from game.scenes.settings import RebindScene, SettingsScene
from game.scenes.table import SceneId
from game.scenes.title import TitleScene

SCENES: dict[SceneId, Callable[..., Scene]] = {
    SceneId.BOOT: BootScene,
    SceneId.TITLE: TitleScene,
    SceneId.GALLERY: GalleryScene,
    SceneId.PAUSE: PauseScene,
    SceneId.SETTINGS: SettingsScene,
    SceneId.REBIND: RebindScene,
    SceneId.GUIDE: GuideScene,
    SceneId.SAVES: SavesScene,
    SceneId.NAME: NameScene,
    SceneId.CONFIRM: ConfirmScene,
    SceneId.RECAP: RecapScene,
    SceneId.MODS: ModsScene,
    SceneId.SUSPECT: SuspectScene,
    SceneId.CRASH: CrashScene,
    **story.SCENES,
    **floor.SCENES,
    **ward.SCENES,
    **duel.SCENES,
}
