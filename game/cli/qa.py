"""`inkhound qa`: scripted playthroughs, replays and the soak bot."""

import argparse
import logging
import os
import sys
import traceback
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.options import Commands, above_zero, add_mods, mods
from game.problems import ContentError

if TYPE_CHECKING:
    from game.qa.outcome import Outcome
    from game.qa.replay import Replayer
    from game.qa.setup import Setup

TIMEOUT = 600


def add_parser(commands: Commands) -> None:
    qa = commands.add_parser("qa", help="play scripts, replay bug bundles, and soak the game with a bot")
    verbs = qa.add_subparsers(required=True, metavar="COMMAND")

    parser = verbs.add_parser("run", help="play .play scripts; needs no display or OpenGL without --render")
    parser.add_argument("scripts", type=Path, nargs="+", metavar="SCRIPT|FOLDER")
    _add_screen(parser, "play through the real scenes, offscreen")
    parser.add_argument("--update-screenshots", action="store_true", help="renew the stored ones; implies --render")
    parser.add_argument("--jobs", type=above_zero(int), metavar="N", help="scripts at once; one a core by default")
    parser.add_argument("--timeout", type=above_zero(float), metavar="SECONDS", help=f"for each; {TIMEOUT} by default")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write the results as JUnit XML")
    parser.add_argument("--report", type=Path, metavar="FOLDER", help="write index.html, screenshots and bundles there")
    parser.set_defaults(run=run)

    parser = verbs.add_parser("replay", help="play a bug bundle again, and say if it comes out otherwise")
    parser.add_argument("file", type=Path, metavar="FILE")
    _add_screen(parser, "replay through the real scenes, offscreen")
    parser.add_argument("--paused", action="store_true", help="begin paused; implies --window")
    parser.add_argument("--export", type=Path, metavar="FILE.play", help="write the replay as a script")
    parser.set_defaults(run=replay)

    parser = verbs.add_parser("soak", help="let a bot look for crashes, soft locks and leaks")
    parser.add_argument("scripts", type=Path, nargs="*", metavar="SCRIPT|FOLDER", help="set out from points in these")
    _add_screen(parser, "also mash keys and menus, offscreen")
    parser.add_argument("--minutes", type=above_zero(float), default=1, metavar="N", help="1 by default")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    parser.add_argument(
        "--timeout", type=above_zero(float), default=TIMEOUT, metavar="SECONDS", help=f"a step; {TIMEOUT} by default"
    )
    parser.add_argument("--out", type=Path, default=Path("soak"), metavar="FOLDER", help="for the scripts it writes")
    parser.set_defaults(run=soak)

    verbs.add_parser("steps", help="list the steps and state paths").set_defaults(run=steps)

    parser = verbs.add_parser("work")  # how `run` starts its children
    parser.add_argument("journal", type=Path)
    parser.add_argument("timeout", type=float)
    parser.set_defaults(run=work)


def _add_screen(parser: argparse.ArgumentParser, render: str) -> None:
    parser.add_argument("--render", action="store_true", help=render)
    parser.add_argument("--window", action="store_true", help="as --render, in a window")
    parser.add_argument("--speed", type=above_zero(float), metavar="N", help="times real time; implies --window")
    add_mods(parser)


def _setup(options: argparse.Namespace, **more: object) -> "Setup":
    from msgspec.structs import replace

    from game.qa.setup import Setup

    speed = options.speed or float(options.window or getattr(options, "paused", False))
    return replace(Setup(mods=tuple(mods(options)), render=options.render or speed > 0, speed=speed), **more)


def run(options: argparse.Namespace) -> int:
    """A lone script with no report to guard runs in this process, which starts sooner."""
    from game.qa import batch
    from game.qa.setup import chosen_home

    options.render |= options.update_screenshots
    shots, report = options.report or Path("screenshots"), options.report is not None
    setup = _setup(options, home=chosen_home(), shots=shots, update=options.update_screenshots, report=report)
    jobs = batch.plan(list(dict.fromkeys(batch.find_scripts(options.scripts))), setup)
    if setup.speed or not (len(jobs) > 1 or options.timeout or options.junit or report):
        from game.qa.runner import run_script

        ending = (run_script(job.script, job.setup) for job in jobs)
    else:
        ending = batch.run_apart(jobs, options.jobs or os.cpu_count() or 1, options.timeout or TIMEOUT)
    outcomes: list[Outcome] = []
    try:
        for outcome in ending:
            outcomes.append(outcome)
            print(f"[{len(outcomes)}/{len(jobs)}] " * (len(jobs) > 1) + str(outcome), flush=True)
    finally:
        ending.close()
        failed = sum(not outcome.passed for outcome in outcomes)
        print(f"{len(outcomes) - failed} passed, {failed} failed")
        order = {job.script: number for number, job in enumerate(jobs)}
        _write_reports(options, setup, sorted(outcomes, key=lambda outcome: order[outcome.script]))
    return 1 if failed else 0


def _write_reports(options: argparse.Namespace, setup: "Setup", outcomes: "list[Outcome]") -> None:
    if options.junit:
        from game.qa.junit import write_junit

        write_junit(options.junit, outcomes)
    if options.report:
        from game.qa.coverage import everything
        from game.qa.html_report import write_page
        from game.qa.player import open_session

        items = {}
        with suppress(ContentError), open_session(setup) as session:  # broken content has failed every script already
            items = everything(session.content)
        write_page(options.report, outcomes, items)
        print(f"report: {options.report / 'index.html'}")


def work(options: argparse.Namespace) -> int:
    from game.qa.batch import work

    work(options.journal, options.timeout)
    return 0


def steps(options: argparse.Namespace) -> int:
    from game.qa.reference import reference

    print(reference(), end="")
    return 0


def replay(options: argparse.Namespace) -> int:
    from game.qa.export import Exporter
    from game.qa.player import open_player, open_session
    from game.qa.replay import Replayer
    from game.qa.replay_file import compare_mods, mods_for, read_replay

    recorded = read_replay(options.file)
    setup = _setup(options, mods=mods_for(recorded, mods(options)))
    with ExitStack() as stack:
        session = stack.enter_context(open_session(setup))
        for problem in compare_mods(recorded, session, options.file):
            print(problem, file=sys.stderr)
        if options.export:
            status = _replay(Exporter(recorded, session, options.export))
            print(f"script: {options.export}")
            return status
        if screen := stack.enter_context(open_player(session, setup)).screen:
            from game.qa.replay_viewer import ReplayViewer

            return _replay(ReplayViewer(recorded, screen, paused=options.paused))
        return _replay(Replayer(recorded, session))


def _replay(replayer: "Replayer") -> int:
    crash = None
    try:
        replayer.play()
    except ContentError:
        raise
    except Exception as error:
        crash = error
        traceback.print_exc()
    exact, lines = replayer.verdict(crash)
    print(*lines, sep="\n")
    return 0 if exact else 1


def soak(options: argparse.Namespace) -> int:
    from game.qa.batch import find_scripts
    from game.qa.files import write_file
    from game.qa.runner import STEPS
    from game.qa.script import read_script
    from game.qa.soak.memory import MemoryLog
    from game.qa.soak.run import Soak, for_minutes
    from game.qa.soak.watchdog import Watchdog

    setup, found = _setup(options), 0
    _warn_once()
    soak = Soak(setup, options.seed, [read_script(script, STEPS) for script in find_scripts(options.scripts)])
    print(f"soaking for {options.minutes:g} min with seed {options.seed}", flush=True)
    memory = MemoryLog(lambda words: print(words, flush=True))
    soak.performing.connect(lambda line: memory.sample())
    with Watchdog(soak, setup, options.out / f"hang-{options.seed}.play", options.timeout):
        for found, finding in enumerate(soak.run(for_minutes(options.minutes)), 1):
            write_file(path := options.out / f"{finding.kind}-{options.seed}-{found}.play", finding.script(setup))
            print(f"FOUND {path} after {len(finding.lines)} steps; cutting it down", flush=True)
            write_file(path, (short := soak.shrunk(finding)).script(setup))
            print(f"{len(short.lines)} steps: {short.told}", flush=True)
    memory.sum_up()
    if soak.scenes:
        print(f"scenes: {', '.join(sorted(soak.scenes))}")
    print(f"{soak.games} games, {soak.steps:,} steps, {found} found")
    return 1 if found else 0


def _warn_once() -> None:
    """The bot meets the same mistake in content again and again."""
    said: set[str] = set()

    def is_new(record: logging.LogRecord) -> bool:
        new = record.getMessage() not in said
        said.add(record.getMessage())
        return new

    for handler in logging.root.handlers:
        if type(handler) is logging.StreamHandler:
            handler.addFilter(is_new)
