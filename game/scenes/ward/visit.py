"""What the ward's scenes share: the list of wards, the ways into one, and the music and backdrop."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.rules.base import Start
from game.rules.ward.attempt import Attempt
from game.rules.ward.dialect import StartWard
from game.rules.ward.level import Ward
from game.rules.ward.rules import Listed, listing
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.scenes.ward.paint.scroll import Scroll
from game.scroll import Handle

if TYPE_CHECKING:
    from game.scenes.app import App

DIM = 0.2


def listed(app: "App") -> list[Listed]:
    return listing(app.content.library.all(Ward), app.session.profile.stars)


def visit(app: "App", start: Start, back_to: SceneId, **details: object) -> None:
    """Play outside the campaign, on a game that is never saved."""
    app.director.afterwards(back_to, **details)
    app.session.new_game(app.session.new_seed(), start, autosaves=False)


def play(app: "App", ref: str) -> None:
    visit(app, StartWard(Handle(ref, Ward)), SceneId.WARD_SELECT, chosen=ref)


def following(app: "App", ref: str) -> str | None:
    """The next open ward in the level select."""
    refs = [entry.ward.ref for entry in listed(app) if not entry.locked or entry.ward.ref == ref]
    return refs[refs.index(ref) + 1] if ref in refs[:-1] else None


def set_music_and_backdrop(scope: SceneScope, app: "App", scroll: Scroll) -> None:
    """The ward's music, and a dungeon that is dimmed round the scroll and not drawn behind it."""
    scope.music("ward")
    if dungeon := app.dungeon:
        dungeon.diorama.dim(DIM)
        scope.defer(lambda: dungeon.diorama.dim(0))
        scope.defer(lambda: dungeon.diorama.conceal(None))

        def conceal(dt: float) -> None:
            box = scroll.opaque
            dungeon.diorama.conceal((*app.kit.to_pixels(box.x, box.y), *app.kit.to_pixels(box.right, box.bottom)))

        scope.task(conceal)


def during_attempt(build: Callable[[SceneScope, "App", Attempt], Scene]) -> Callable[[SceneScope, "App"], Scene]:
    """A ward whose mod has been removed has no attempt, and shows nothing for the tick until the rules leave it."""

    def built(scope: SceneScope, app: "App") -> Scene:
        if attempt := app.game.world.wards.attempt:
            return build(scope, app, attempt)
        blank = Scene()
        blank.root = scope.canvas()
        return blank

    return built
