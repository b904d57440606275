"""The sound of everything that happens on a floor."""

from math import dist
from typing import TYPE_CHECKING

from game.rules.dungeon import events, things
from game.rules.dungeon.layout import centre
from game.scenes.floor.view import DungeonView
from game.scenes.scope import SceneScope

if TYPE_CHECKING:
    from game.scenes.app import App

STEP_EVERY = 15  # ticks, which is every other frame of the walk
EARSHOT = 24.0  # metres
# On going on, and off. A kind that is not here takes the sounds of the one that it derives from.
SWITCHES: dict[type, tuple[str, str]] = {
    things.Barrier: ("door", "door"),
    things.Seal: ("unseal", "door"),
    things.Nest: ("ink_set", ""),
    things.Lever: ("lever", "lever"),
    things.Plate: ("plate", "plate"),
    things.Chest: ("chest", ""),
    things.Item: ("pickup", ""),
    things.Sconce: ("ignite", "hood"),
    things.Pearl: ("star", ""),
    things.Glyph: ("unseal", ""),
}
PLAIN: dict[type, str] = {
    events.UseFailed: "locked",
    events.Hooded: "hood",
    events.Sniffed: "sniff",
    events.Barked: "bark",
    events.Hinted: "sniff",
    events.RoomReset: "push",
}


class Sounds:
    def __init__(self, scope: SceneScope, app: "App", view: DungeonView) -> None:
        self._mixer, self._view = app.mixer, view
        self._paces = 0
        for kind, id in PLAIN.items():
            scope.listen(kind, lambda _, id=id: self._mixer.play(id))  # type: ignore[misc]
        scope.listen(events.Switched, self._switched)
        scope.listen(events.Shifted, self._shifted)

    def fixed_update(self) -> None:
        self._paces = self._paces + 1 if self._view.hero.walking else 0
        if self._paces % STEP_EVERY == 3:
            self._mixer.play("step", 0.7, 0.94 + 0.06 * (self._paces // STEP_EVERY % 3))

    def _switched(self, event: events.Switched) -> None:
        if piece := self._view.visit.plan.pieces.get(event.piece):
            on, off = next((SWITCHES[kind] for kind in type(piece.thing).__mro__ if kind in SWITCHES), ("", ""))
            volume = 1 - dist(centre(piece.home), self._view.hero.at) / EARSHOT
            if (id := on if event.on else off) and volume > 0:
                (x, y), (here_x, here_y) = centre(piece.home), self._view.hero.at
                self._mixer.play(id, volume, way=(x - here_x, y - here_y))

    def _shifted(self, event: events.Shifted) -> None:
        if piece := self._view.visit.plan.pieces.get(event.piece):
            self._mixer.play("mirror" if isinstance(piece.thing, things.Mirror) else "push")
