"""Keeps the scenes in line with the mode stack: the topmost floor underneath, and the top mode's overlay on it."""

from typing import TYPE_CHECKING

from game.rules.base import Mode
from game.rules.duel.state import DuelMode
from game.rules.dungeon.state import FloorMode
from game.rules.story.state import StoryMode
from game.rules.ward.state import WardMode
from game.scenes.table import SceneId

if TYPE_CHECKING:
    from game.scenes.app import App

OVERLAYS: dict[type[Mode], SceneId] = {StoryMode: SceneId.DIALOGUE, WardMode: SceneId.WARD, DuelMode: SceneId.DUEL}


class Director:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._top: Mode | None = None
        self._base: tuple[SceneId, object] | None = None  # the base scene, and the floor or game that it shows
        self._afterwards: tuple[SceneId, dict[str, object]] = SceneId.TITLE, {}

    def afterwards(self, id: SceneId, **details: object) -> None:
        """Where to go when the game that is starting ends, if not to the title."""
        self._afterwards = id, details

    def break_off(self, id: SceneId, **details: object) -> None:
        """Go there from anywhere, once the game has been taken away."""
        self._top = self._base = None
        self._app.switch(id, **details)

    def follow(self) -> None:
        app, game = self._app, self._app.session.game
        top = game.world.mode if game else None
        if game and top is None:
            app.session.end_game()
        if top is self._top:
            return
        self._top = top
        if game is None or top is None:
            (id, details), self._afterwards, self._base = self._afterwards, (SceneId.TITLE, {}), None
            app.notices.drop_popups()
            app.switch(id, **details)
            return
        floors = [mode for mode in game.state.modes if isinstance(mode, FloorMode)]
        ground = SceneId.COURT if isinstance(top, StoryMode) else SceneId.LOBBY
        base = (SceneId.FLOOR, floors[-1]) if floors else (ground, game)
        if self._base is None or base[0] is not self._base[0] or base[1] is not self._base[1]:
            self._base = base
            app.switch(base[0])
        elif overlays := app.manager.ids[1:]:
            app.close(overlays[0])
        if overlay := OVERLAYS.get(type(top)):
            app.open(overlay)
