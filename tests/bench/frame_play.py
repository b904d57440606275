"""The longest frames and the memory of a whole playthrough at low quality, with every tick drawn and sound on."""

import os
from collections import namedtuple
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import thread_time

from game.qa.player import SIZE, Player, open_session
from game.qa.runner import STEPS
from game.qa.screen import READ_AT_LEISURE, Screen
from game.qa.script import read_script
from game.qa.setup import Setup
from game.qa.step import Failed, Need
from game.scenes.launch import jump
from game.scenes.manager import STEP
from tests.bench.campaign import PLAYTHROUGHS
from tests.bench.frame_floor import draw_every_frame
from tests.bench.harness import Result, apart, memory

FRAME_BUDGET, CHANGE_BUDGET = 16, 250
TITLE_FRAMES = 90  # a player needs longer than this to choose New Game
AFTER_COMMAND = 6  # frames, in which the screen answers
STARTS = ("new", "load", "save")  # steps that reach the game by no command

Frame = namedtuple("Frame", "cost changed scenes step")


class MeteredScreen(Screen):
    """Charges each frame with the main thread's work for the game. The script's own thinking is no part of that."""

    def __init__(self, session):
        os.environ["ALSOFT_DRIVERS"] = "null"  # a sound device that plays to nobody
        super().__init__(session, SIZE, self._open_title, audible=True)
        draw_every_frame(self)
        self.app.reloader.watch()
        self.frames, self.step = [], "the title"
        self._spent, self._scenes = 0.0, []
        self.idle(TITLE_FRAMES)

    @staticmethod
    def _open_title(app):
        app.shaders_are_cold = True
        jump(app, "title")

    @contextmanager
    def metered(self):
        start = thread_time()
        try:
            yield
        finally:
            self._spent += thread_time() - start

    def tick(self, count, game):
        for _ in range(count):
            with self.metered():
                self.close_menus()
                if game:
                    game.tick()
                self.app.after_tick()
            self.idle(1)

    def idle(self, count):
        for _ in range(count):
            with self.metered():
                self.app.animate(STEP)
                self.app.draw()
            self.app.window.finish()
            scenes = list(self.app.manager.stack)
            names = " + ".join(live.id.name.lower() for live in scenes)
            self.frames.append(Frame(self._spent * 1000, scenes != self._scenes, names, self.step))
            self._spent, self._scenes = 0.0, scenes

    def linger(self):
        if self.app.manager.ids[-1] in READ_AT_LEISURE:
            self.idle(AFTER_COMMAND)

    def pause(self):
        self.idle(AFTER_COMMAND)


class MeteredPlayer(Player):
    def send(self, command):
        with self.screen.metered():
            self.screen.close_menus()
            refused = self.game.send(command)
            self.settle()
        if refused:
            raise Failed(f"the game refused: {self.words(refused.why)}")
        self.screen.linger()


def frames_of(script):
    with TemporaryDirectory() as shots:
        setup = Setup(render=True, shots=Path(shots))
        with open_session(setup) as session, MeteredScreen(session) as screen:
            player = MeteredPlayer(session, screen, setup)
            for line in read_script(script, STEPS):
                screen.step = f"line {line.place.line}, `{line.text}`"
                if line.text.split()[0] in STARTS:
                    with screen.metered():
                        line.step.function(player, *line.arguments, **line.keywords)
                        player.settle()
                    screen.pause()
                elif line.need is not Need.LOOKING:
                    player.perform(line)
            return screen.frames


@cache
def playthrough():
    """It takes about as long as playing does, so PLAYTHROUGH can name a shorter script."""
    name = os.environ.get("PLAYTHROUGH") or min(PLAYTHROUGHS.glob("ending_*.play")).name
    return name, *apart(partial(frames_of, PLAYTHROUGHS / name))


def _worst(changed, budget, what):
    name, frames, _ = playthrough()
    title, frames = max(frames[1:TITLE_FRAMES]), [frame for frame in frames[TITLE_FRAMES:] if frame.changed == changed]
    worst, over = max(frames), sum(frame.cost > budget for frame in frames)
    note = f"budget {budget}; {over} of {len(frames)} {what} of {name} are over; worst in {worst.scenes}, {worst.step}"
    if not changed:
        note += f"; before it, the title's warm-up took up to {title.cost:.0f}"
    return Result(worst.cost, None, "main-thread CPU ms", note)


BENCHMARKS = {
    "worst-frame": lambda: _worst(False, FRAME_BUDGET, "frames"),
    "worst-change": lambda: _worst(True, CHANGE_BUDGET, "scene changes"),
    "play-memory": lambda: memory(playthrough()[2], f"playing {playthrough()[0]}"),
}
