"""What is seen of duels: the overlay on the live dungeon, its result, and the deck.
The rules move at once; `playback` then shows what happened, a beat at a time."""

from collections.abc import Callable

from game.scenes.duel.deck import DeckScene
from game.scenes.duel.result import ResultScene
from game.scenes.duel.scene import DuelScene
from game.scenes.manager import Scene
from game.scenes.table import SceneId

SCENES: dict[SceneId, Callable[..., Scene]] = {
    SceneId.DUEL: DuelScene,
    SceneId.DUEL_RESULT: ResultScene,
    SceneId.DECK: DeckScene,
}
