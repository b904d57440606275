"""Features timed on the whole game. Each function gives CPU ms by name, and runs in a process of its own."""

import gc
import shutil
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from io import StringIO
from statistics import median

from game.cli.main import main
from game.packs.pack import base_folder
from game.play.words import Words
from game.problems import ContentError, Place
from game.qa.player import open_player, open_session
from game.qa.runner import STEPS, run_script
from game.qa.script import read_line
from game.qa.setup import Setup
from game.rules.story.commands import Advance, RollBack
from tests.bench import commands
from tests.bench.harness import cpu_ms

ENDLESS = "=== endless ===\n- (top) Line {top} of a tale. # char:pei # speaker:pei\n-> top\n"


def settled(content):
    """Put out of the collector's sight, as the game does when it boots."""
    gc.collect()
    gc.freeze()
    return content


def each(work, rounds=20):
    return median(cpu_ms(work) for _ in range(rounds))


def inkhound(*arguments, status=0):
    """In this process, so that imports, which are the same at any size, do not flatter the ratio."""

    def run():
        with redirect_stdout(StringIO()) as said, redirect_stderr(said):
            ended = main(list(map(str, arguments)))
        if ended != status:
            raise AssertionError(said.getvalue()[-2000:])

    return cpu_ms(run)


def given(sample):
    return [word for mod in sample.mods for word in ("--mod", mod)]


def script(sample, scratch):
    def play(**setup):
        outcome = run_script(sample.script, Setup(mods=sample.mods, **setup))
        if not outcome.passed:
            raise AssertionError(outcome.failure)

    return {"the whole script": cpu_ms(play), "with a report": cpu_ms(lambda: play(report=True, shots=scratch))}


def replay(sample, scratch):
    replaying = ("qa", "replay", sample.replay, *given(sample))
    return {
        "the whole replay": inkhound(*replaying),
        "its export": inkhound(*replaying, "--export", scratch / "a.play"),
    }


def check(sample, scratch):
    """The mod is nine times the base game, so the base game's own check is added to it."""
    return {"mod check": sum(inkhound("mod", "check", pack) for pack in (base_folder(), *sample.mods))}


def translate(sample, scratch):
    (french := scratch / "french").mkdir()
    first = inkhound("mod", "translate", french, "fr", *given(sample))
    for path in french.rglob("*.po"):
        path.write_text(path.read_text("utf-8").replace('msgstr ""\n\n', 'msgstr "{0}"\n\n'), "utf-8")
    return {
        "mod translate": first,
        "mod translate again": inkhound("mod", "translate", french, "fr", *given(sample), status=1),
    }


@contextmanager
def late_game(sample, scratch):
    """A player with the sample's profile and saves, and one more mod that has a tale with no end."""
    shutil.copytree(sample.home, scratch / "home")
    (scratch / "tale/narrative").mkdir(parents=True)
    (scratch / "tale/narrative/tale.ink").write_text(ENDLESS)
    setup = Setup(mods=(*sample.mods, scratch / "tale"), home=scratch / "home")
    with open_session(setup) as session, open_player(session, setup) as player:
        yield player, lambda step: player.perform(read_line(Place("benchmark"), step, STEPS))


def playing(sample, scratch):
    with late_game(sample, scratch) as (player, do):
        session = player.session
        costs = {
            "reading the content": cpu_ms(lambda: settled(session.content)),
            "a first load": cpu_ms(lambda: do("load late")),
        }
        costs["a load"] = each(lambda: do("load late"), 5)
        costs["reading a language"] = cpu_ms(lambda: Words(session.packs, "zh_TW"))
        costs["listing saves"] = each(session.saves.slots)
        do("start story endless")
        costs["1,000 lines"] = cpu_ms(lambda: [player.send(Advance()) for _ in range(1000)])
        costs["500 rollbacks"] = cpu_ms(lambda: [player.send(RollBack()) for _ in range(500)])
        costs["an autosave"] = each(lambda: (player.send(Advance()), session.autosave()))
        costs["a checkpoint"] = each(lambda: (player.send(Advance()), player.game.recording.checkpoint(player.world)))
        costs["starting a knot"] = each(lambda: do("start story ENDLESS"))
        costs["an `expect`"] = each(lambda: do("expect story.var.wit >= 0"))

        def misspell():
            with suppress(ContentError):
                session.content.start("story", "palace_mop")

        costs["a suggestion"] = each(misspell, 5)
        do("start story day_one")
        do("advance until choices")
        maps, options = player.world.story.maps, player.world.story.options
        costs["a map's places"] = each(lambda: [maps.refusal(option) for option in options])
        do("start floor MoonlitStair")
        costs["500 ticks on a floor"] = each(lambda: player.tick(500), 5)
        costs["a ward"] = each(lambda: [do(s) for s in ("start ward FirstStroke", "draw solution", "wait 9")], 3)
        costs["a duel's round"] = each(lambda: [do(step) for step in ("start duel FalseRoll", "end round")])
    return costs


def cold(sample, scratch):
    names = ("shot", "run", "run-report", "ward-solve", "mod-list")
    return {f"cold {name}": commands.cold(name, sample.mods, rounds=1).ours * 1000 for name in names}


def screens(sample, scratch):
    from tests.bench.actions import timings

    return {f"screen: {name}": cost for name, cost in timings(sample.mods, sample.home).items()}


PARTS = [playing, script, replay, check, translate, cold, screens]
