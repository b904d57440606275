"""The end of a duel: the truth that was won, or a hint and another try."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.duel.commands import LeaveDuel, RetryDuel
from game.rules.duel.state import Outcome
from game.rules.duel.table import Table
from game.rules.phrase import Phrase, say
from game.scenes.manager import Scene
from game.scenes.scope import SceneScope
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.geometry import SAFE, Rect
from game.ui.label import Align, Style
from game.ui.palette import CINNABAR, INK, JADE, SLATE

if TYPE_CHECKING:
    from game.scenes.app import App

SHEET = Rect.around(*SAFE.centre, 800, 460)
SITTER = Rect(0.1, 0.22, 0.8, 0.62)  # the part of the portrait that holds the dog
STAMP_SECONDS = 0.3


class ResultScene(Scene):
    def __init__(self, scope: SceneScope, app: "App") -> None:
        self.root = canvas = scope.canvas()
        widgets.veil(canvas)
        duels = app.game.world.duels
        table = duels.table
        won = bool(table and table.bout.outcome is Outcome.WON)
        sheet = Rect.around(*SHEET.centre, app.kit.roomy(SHEET.width), min(680, app.kit.roomy(SHEET.height)))
        app.kit.sound("win" if won else "lose")
        room = widgets.panel(canvas, sheet, say("The record is set right") if won else say("The lie stands, for now"))
        face = "joyful" if won else "scared"
        canvas.picture(f"models/portraits/smudge/fur/{face}", Rect(room.x - 24, room.y, 240, 240), part=SITTER)
        page = Rect(room.x + 220, room.y, room.width - 220, room.height - 70)
        leave = partial(app.send, LeaveDuel())
        buttons: list[tuple[Phrase, widgets.Press]] = [(say("Go on"), leave)]
        if table and won:
            _write_truth(canvas, page, table)
        else:
            _write_hints(canvas, page, table, duels.hints)
            retry = partial(app.send, RetryDuel())
            scope.on(Action.RETRY, retry)
            buttons = [(say("Try again"), retry), (say("Deck"), partial(app.open, SceneId.DECK)), (say("Leave"), leave)]
        for index, (words, press) in enumerate(buttons):
            x = SAFE.centre[0] + (index - (len(buttons) - 1) / 2) * app.kit.roomy(232)
            widgets.button(
                canvas, Rect.around(x, room.bottom - 26, app.kit.roomy(180), app.kit.roomy(46)), words, press
            )
        scope.task(lambda _: widgets.set_visible(canvas.node, scope.on_top))
        stamp = canvas.child(sheet.right - 46, sheet.y + 40)
        widgets.seal(stamp, 0, 0, 76, *(("勝", CINNABAR) if won else ("敗", SLATE)))
        scope.tween(STAMP_SECONDS, lambda share: stamp.node.set_scale(1 + 2 * (1 - share) ** 2))


def _write_truth(canvas: Canvas, page: Rect, table: Table) -> None:
    claim, truth, tally = page.grid(1, 3, 4)
    if record := next(filter(None, map(table.record, range(len(table.fighters)))), None):
        words = say("It claimed: {claim}", claim=Phrase(record.claim))
        canvas.label(words, claim, Style(20, SLATE, Align.CENTRE, middle=True))
        canvas.label(Phrase(record.truth), truth, Style(28, INK, Align.CENTRE, middle=True))
    canvas.label(say("Won in round {round}", round=table.bout.round), tally, Style(20, JADE, Align.CENTRE, middle=True))


def _write_hints(canvas: Canvas, page: Rect, table: Table | None, hints: list[Phrase]) -> None:
    late = table and all(map(table.standing, range(len(table.bout.sides))))
    words = say("The last round ran out. A hint:") if late else say("A hint:")
    canvas.label(words, Rect(page.x, page.y, page.width, 34), Style(20, CINNABAR, middle=True))
    hints = hints or [say("Watch the guardian's next move, and preview yours.")]
    for hint, box in zip(
        hints, Rect(page.x, page.y + 38, page.width, page.height - 38).grid(1, len(hints), 4), strict=True
    ):
        canvas.label(hint, box, Style(22, INK, middle=True))
