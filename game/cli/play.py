"""`inkhound`: opens the window and plays."""

import argparse
import gc
import sys
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from game.cli.options import SCENES, add_mods, mods, scene
from game.problems import ContentError

if TYPE_CHECKING:
    from game.render.window import Window
    from game.scenes.app import App

WINDOW = (1280, 720)
LONGEST_FRAME = 0.1  # a stall must not skip a whole animation


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--start", type=scene, metavar="SCENE", help=f"jump to {SCENES}, on a throw-away save")
    add_mods(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    """Shows a frame before importing most of the game, which takes longer than opening the window."""
    gc.disable()  # until the boot scene ends: loading makes little garbage, and would be searched for it many times
    from game.render.window import Window
    from game.ui.ring import ring_alone

    with closing(Window(WINDOW, onscreen=True)) as window:
        with ring_alone(window.output):
            window.draw()
        window.engine.flip_frame()  # or it would be shown only as the next frame begins
        return _run_in(window, options)


def _run_in(window: "Window", options: argparse.Namespace) -> int:
    from game.play.home import user_folder
    from game.play.rescue import logging_to, rescue
    from game.play.session import Session
    from game.play.settings import FOLLOW_SYSTEM, Quality, Settings
    from game.scenes.app import App
    from game.scenes.launch import jump
    from game.scenes.table import SceneId

    with ExitStack() as stack:
        stack.enter_context(logging_to(user_folder()))
        quality = Quality.LOW if window.software else Quality.MEDIUM
        defaults = Settings(quality=quality, language=FOLLOW_SYSTEM)
        throw_away = Path(stack.enter_context(TemporaryDirectory())) if options.start else None
        session = Session(user_folder(), mods(options), defaults, progress=throw_away)
        session.loadout.forgiving = True
        app = App(window, session, lambda app: jump(app, options.start or "title"), audible=True)
        stack.callback(app.scope.close)
        app.reloader.watch()
        try:
            _play(app)
        except Exception as error:
            if isinstance(error, ContentError) and session.game is None:
                app.reloader.crash_marker.clear()
                raise
            lines = rescue(session, error, window)
            print(*map(app.kit.words, lines), sep="\n", file=sys.stderr)
            with suppress(Exception):  # the screen itself may be what has broken
                app.director.break_off(SceneId.CRASH, lines=lines)
                _play(app)
            return 1
        app.reloader.crash_marker.clear()
        saved = session.autosave()
        session.end_game()
    return 0 if saved else 1


def _play(app: "App") -> None:
    last = time.perf_counter()
    with suppress(KeyboardInterrupt):
        while app.running and not app.window.closed:
            time.sleep(max(0, last + app.shortest_frame - time.perf_counter()))
            now = time.perf_counter()
            app.frame(min(LONGEST_FRAME, now - last))
            last = now
