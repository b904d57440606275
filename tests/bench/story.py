"""What advancing a line and saving cost the frame, through the real scenes, with a full backlog."""

from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from game.play.session import Session
from game.play.settings import Quality, Settings
from game.qa.screen import Screen
from game.rules.story.commands import Advance
from game.scenes.launch import jump
from tests.bench.harness import Result

ENDLESS = """=== tale
- (top) On night {top} the seal was signed out, and nobody saw it go. # bg:hall # char:pei:robe:calm # speaker:pei
-> top
"""


@contextmanager
def full_backlog():
    with TemporaryDirectory() as folder:
        story = Path(folder, "tale/narrative/tale.ink")
        story.parent.mkdir(parents=True)
        story.write_text(ENDLESS)
        session = Session(Path(folder), [story.parents[1]], Settings(quality=Quality.LOW))
        with Screen(session, (1280, 720), lambda app: jump(app, "story:tale")) as screen:
            for _ in range(1100):
                session.game.send(Advance())
            screen.rest()
            yield screen


def cost(screen, work, clock, rounds):
    costs = []
    for _ in range(rounds):
        screen.draw()
        screen.app.window.screenshot()  # waits for the frame, whose cost is not the work's
        start = clock()
        work()
        costs.append((clock() - start) * 1000)
    return median(costs)


def advance():
    with full_backlog() as screen:

        def press():
            screen.app.send(Advance())
            screen.app.animate(0)
            for text in screen.app.scene_layer.find_all_matches("**/+TextNode"):
                text.node().get_width()  # builds its letters, which the drawing would otherwise do

        return Result(cost(screen, press, thread_time, 60), None, "CPU ms a line", "rules and view; budget 2")


def save():
    with full_backlog() as screen:

        def write():
            screen.app.send(Advance())  # so that the profile has changed, and is written too
            screen.app.session.autosave()

        return Result(cost(screen, write, perf_counter, 20), None, "wall ms a save", "thumbnail and fsync; budget 16")


BENCHMARKS = {"story-advance": advance, "save": save}
