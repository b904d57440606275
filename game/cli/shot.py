"""`inkhound shot`: one frame of any scene, with no display."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from game.cli.options import SCENES, Commands, add_mods, mods, scene, size
from game.problems import Place, suggest


def add_parser(commands: Commands) -> None:
    parser = commands.add_parser("shot", help="draw one frame to a file; needs no display")
    parser.add_argument("scene", type=scene, metavar="SCENE", help=SCENES)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.png")
    parser.add_argument("--size", type=size, default=(1280, 720), metavar="WxH")
    parser.add_argument("--quality", choices=("low", "medium", "high"), default="medium")
    parser.add_argument("--lang", default="en", help="en, zh_TW or a mod's language")
    add_mods(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from game.play.session import Session
    from game.play.settings import Quality, Settings
    from game.play.words import languages
    from game.qa.screen import Screen
    from game.scenes.launch import jump

    with TemporaryDirectory() as home:
        session = Session(Path(home), mods(options), Settings(quality=Quality(options.quality), language=options.lang))
        known = languages(session.packs)
        if options.lang.casefold() not in map(str.casefold, known):
            raise Place("--lang").error(f"no pack has `{options.lang}`", suggest(options.lang, known))
        with Screen(session, options.size, lambda app: jump(app, options.scene)) as screen:
            screen.photograph(options.output)
    return 0
