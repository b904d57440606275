"""`inkhound qa`: scripted playthroughs."""

import argparse
from pathlib import Path

from game.cli.options import add_mods, mods


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    qa = commands.add_parser("qa", help="play scripts").add_subparsers(required=True, metavar="COMMAND")
    parser = qa.add_parser("run", help="play .play scripts; needs no display or OpenGL without --render")
    parser.add_argument("scripts", type=Path, nargs="+", metavar="SCRIPT|FOLDER")
    parser.add_argument("--render", action="store_true", help="play through the real scenes, offscreen")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write the results as JUnit XML")
    parser.add_argument("--report", type=Path, metavar="FOLDER", help="write index.html and the screenshots there")
    add_mods(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from game.qa import reports
    from game.qa.runner import find_scripts, run_script

    shots = options.report or Path("screenshots")
    outcomes = []
    for script in find_scripts(options.scripts):
        outcomes.append(run_script(script, mods(options), render=options.render, shots=shots / script.stem))
        print(outcomes[-1], flush=True)
    failed = sum(not outcome.passed for outcome in outcomes)
    print(f"{len(outcomes) - failed} passed, {failed} failed")
    if options.junit:
        reports.write_junit(options.junit, outcomes)
    if options.report:
        reports.write_page(options.report, outcomes)
    return 1 if failed else 0
