"""A hearing's credibility, and the controls for going through testimony."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.phrase import Phrase, say
from game.rules.story.commands import Press, StepTestimony
from game.rules.story.hearing import HearingRules
from game.scenes.story.box import DialogueBox
from game.scenes.story.choices import Offer, draw_choices
from game.scenes.table import SceneId
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.geometry import Rect
from game.ui.label import Align, Style
from game.ui.palette import GOLD, PAPER, SHELL

if TYPE_CHECKING:
    from game.scenes.app import App


def draw_credibility(canvas: Canvas, rules: HearingRules) -> None:
    if (hearing := rules.current) is None:
        return
    canvas = canvas.child(canvas.kit.screen.x, canvas.kit.screen.y)
    widgets.plate(canvas, Rect(20, 14, max(330, 190 + 32 * hearing.allowance), 104), 0.92)
    canvas.label(Phrase(hearing.title), Rect(46, 24, 280, 34), Style(22, SHELL, middle=True))
    canvas.label(say("Credibility"), Rect(46, 64, 110, 36), Style(18, GOLD, middle=True))
    for index in range(hearing.allowance):
        canvas.stamp(
            "models/ui/tally" if index < rules.credibility else "models/ui/tally_broken", 176 + index * 32, 82, 0.72
        )


def draw_testimony(app: "App", canvas: Canvas, box: DialogueBox, others: list[Offer], x: float) -> None:
    rules = app.game.world.story.hearing

    def step(by: int) -> None:
        app.mixer.play("page")
        app.send(StepTestimony(by))

    widgets.arrow(canvas, 36, box.middle, -1, say("Previous statement"), partial(step, -1), PAPER)
    widgets.arrow(canvas, 1244, box.middle, 1, say("Next statement"), partial(step, 1), PAPER)
    statement, statements = rules.statement, rules.statements
    number = statements.index(statement) + 1 if statement else 0
    count = Style(20, GOLD, Align.CENTRE, middle=True)
    canvas.label(f"{number} / {len(statements)}", Rect.around(1172, box.middle, 90, 40), count)
    pressed = statement is not None and statement.id in app.session.profile.read
    offers = [
        Offer(say("Press this statement"), partial(app.send, Press()), taken=pressed),
        Offer(say("Present evidence against it"), partial(app.open, SceneId.JOURNAL, presenting=True)),
        Offer(say("Hear the next statement"), partial(step, 1)),
        *others,
    ]
    for control in draw_choices(canvas, offers, x, box.top):
        control.nudge = step
