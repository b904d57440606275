"""Jumps to a scene by the name that `--start` and `shot` give it."""

from typing import TYPE_CHECKING

from game.scenes.table import SceneId

if TYPE_CHECKING:
    from game.scenes.app import App

MENUS = {"title": SceneId.TITLE, "gallery": SceneId.GALLERY, "wards": SceneId.WARD_SELECT}


def jump(app: "App", name: str) -> None:
    if menu := MENUS.get(name.casefold()):
        app.switch(menu)
    else:
        kind, _, id = name.partition(":")
        app.session.new_game(seed=0, start=app.content.start(kind, id))
