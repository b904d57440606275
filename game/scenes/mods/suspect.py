"""After a run that died while reading a mod's file: offers to turn that mod off, before any of it is read again."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.rules.phrase import say
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.geometry import SAFE, Rect
from game.ui.label import Align, Style
from game.ui.palette import INK

if TYPE_CHECKING:
    from game.scenes.app import App


class SuspectScene(Scene):
    def __init__(
        self, scope: SceneScope, app: "App", mod: str = "", file: str = "", then: Callable[["App"], object] = str
    ) -> None:
        self.root = canvas = scope.canvas()
        app.read_from(app.session.lineup.unmodded)  # the file may be the font, or this very paper
        room = widgets.panel(canvas, Rect.around(*SAFE.centre, 860, 420), say("A mod may have stopped the game"))
        words = say("The game last stopped while reading {file}, from the mod “{mod}”.", file=file, mod=mod)
        canvas.label(words, Rect(room.x, room.y, room.width, 170), Style(24, INK, Align.CENTRE, middle=True))

        def answer(keep: bool) -> None:
            if not keep:
                app.session.loadout.turn_off(mod)
            app.read_from(app.session.packs)
            app.switch(SceneId.BOOT, then=then)

        left, right = Rect(room.x + 20, room.bottom - 70, room.width - 70, 46).grid(2, 1, 70)
        widgets.button(canvas, left, say("Turn off"), lambda: answer(False))
        widgets.button(canvas, right, say("Keep it"), lambda: answer(True))
