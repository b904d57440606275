"""After an unexpected error: says what was rescued, and where."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.rules.phrase import Phrase, say
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.ui import widgets
from game.ui.geometry import SAFE, Rect
from game.ui.label import Style

if TYPE_CHECKING:
    from game.scenes.app import App


class CrashScene(Scene):
    def __init__(self, scope: SceneScope, app: "App", lines: Sequence[Phrase] = ()) -> None:
        self.root = canvas = scope.canvas()
        room = widgets.panel(canvas, Rect.around(*SAFE.centre, 980, 560), say("Something went wrong"))
        for line, box in zip(lines, Rect(room.x, room.y, room.width, room.height - 70).grid(1, 3, 8), strict=False):
            canvas.label(line, box, Style(22, middle=True))
        widgets.button(canvas, Rect.around(SAFE.centre[0], room.bottom - 24, 240, 46), say("Quit"), app.quit)
