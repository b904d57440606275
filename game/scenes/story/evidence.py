"""The pop-up for a piece of evidence that has just been found, and how any piece is laid out."""

from typing import TYPE_CHECKING

from game.rules.phrase import Phrase, say
from game.rules.story.schema import Evidence
from game.scenes.menu import Menu
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.actions import Action, Phase
from game.ui.canvas import Canvas
from game.ui.geometry import SAFE, Rect
from game.ui.label import Style
from game.ui.palette import CINNABAR, INK, OCHRE, thinned

if TYPE_CHECKING:
    from game.scenes.app import App

PICTURE = 240
GRACE = 0.4  # seconds in which a click meant for the dialogue cannot close the pop-up unread


def draw_evidence(canvas: Canvas, box: Rect, evidence: Evidence) -> None:
    """The picture gives up room to larger text."""
    side, head = PICTURE / canvas.kit.text_scale, canvas.kit.roomy(48)
    frame = Rect(box.x, box.y + 6, side, side)
    canvas.stamp("models/ui/dot", *frame.centre, side / 30, thinned(OCHRE, 0.16))
    picture = f"models/evidence/{evidence.picture}"
    canvas.picture(picture, frame.fit(*canvas.kit.size_of(picture)))
    x, y = frame.right + 26, box.y + head + 12
    canvas.label(Phrase(evidence.title), Rect(x, box.y + 8, box.right - x, head), Style(30, CINNABAR, middle=True))
    canvas.picture("models/ui/rule", Rect(x, y, box.right - x, 5), INK)
    canvas.label(Phrase(evidence.about), Rect(x, y + 16, box.right - x, box.bottom - y - 30), Style(22))


class EvidenceScene(Menu):
    def __init__(self, scope: SceneScope, app: "App", ref: str = "") -> None:
        box = Rect.around(SAFE.centre[0], 330, 880, 440)
        super().__init__(scope, app, SceneId.EVIDENCE, box, say("New evidence"))
        if evidence := app.content.library.get(Evidence, ref):
            draw_evidence(self.canvas, self.room, evidence)
        stamp = self.canvas.child(self.sheet.x + 96, self.sheet.y + 66)
        widgets.seal(stamp, 0, 0, 58, "證")
        app.mixer.play("evidence")

        def listen() -> None:
            scope.on(Action.CONFIRM, self.close)
            scope.on_pointer(lambda pointer: self.close() if pointer.phase is Phase.DOWN else None)

        scope.tween(GRACE, lambda share: stamp.node.set_scale(1 + 1.6 * (1 - share) ** 3), listen)
