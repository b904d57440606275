"""The story on screen: the stage, the dialogue box, the map, hearings, and the journal and backlog.
All of it draws the story's state, and none of it touches the Ink runtime."""

from collections.abc import Callable

from game.scenes.manager import Scene
from game.scenes.story.backlog import BacklogScene
from game.scenes.story.court import CourtScene
from game.scenes.story.dialogue import DialogueScene
from game.scenes.story.evidence import EvidenceScene
from game.scenes.story.journal import JournalScene
from game.scenes.table import SceneId

SCENES: dict[SceneId, Callable[..., Scene]] = {
    SceneId.COURT: CourtScene,
    SceneId.DIALOGUE: DialogueScene,
    SceneId.JOURNAL: JournalScene,
    SceneId.BACKLOG: BacklogScene,
    SceneId.EVIDENCE: EvidenceScene,
}
