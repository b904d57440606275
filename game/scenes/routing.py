"""Hands actions and the pointer to the scene on top, and acts on the keys that work wherever no scene wants them."""

from functools import partial
from typing import TYPE_CHECKING

from game.play.saves import QUICK
from game.scenes import saves
from game.scenes.table import SceneId
from game.ui.actions import Action, Pointer

if TYPE_CHECKING:
    from game.scenes.app import App


def route_input(app: "App") -> None:
    app.input.actions.connect(partial(_take_actions, app))
    app.input.pointer.connect(partial(_take_pointer, app))


def _take_actions(app: "App", meanings: tuple[Action, ...]) -> None:
    with app.manager.updating():
        if not any(app.scopes[-1].take_action(action) for action in meanings):
            _take_leftover(app, meanings[0])
    app.settle()


def _take_pointer(app: "App", pointer: Pointer) -> None:
    with app.manager.updating():
        app.scopes[-1].take_pointer(pointer)
    app.settle()


def _take_leftover(app: "App", action: Action) -> None:
    session = app.session
    if action in (Action.BACK, Action.PAUSE) and app.manager.can_push(SceneId.PAUSE):
        app.open(SceneId.PAUSE)
    elif action is Action.QUICK_SAVE and session.in_campaign:
        saves.save(app, QUICK)
    elif action is Action.QUICK_LOAD and session.saves[QUICK].exists:
        if session.in_campaign or app.manager.ids[0] is SceneId.TITLE:
            saves.load(app, QUICK)
    elif action is Action.FULLSCREEN:
        app.change_settings(app.settings.changed(fullscreen=not app.settings.fullscreen))
