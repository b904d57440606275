"""Everything that a player opens or does, and each kind of hot reload, timed at its first use in a late game."""

import shutil
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from game.packs.pack import base_folder
from game.play.settings import Quality
from game.qa.player import Player, Setup, open_session
from game.qa.runner import STEPS
from game.qa.script import read_script
from game.qa.step import Need
from game.scenes import saves
from game.scenes.table import SceneId as S
from game.ui.actions import Action
from tests.bench.campaign import PLAYTHROUGHS
from tests.bench.frame_play import CHANGE_BUDGET, MeteredScreen
from tests.bench.harness import Result

RELOAD_BUDGET = 1000
AFTERMATH = 14  # frames, in which what was built is finished and first drawn
NOTICED_WITHIN = 60  # frames
PAGES = 6  # turned in each panel
EDITS = {
    "scroll": "levels/edited.scroll",
    "ink": "narrative/edited.ink",
    "picture": "models/sprites/archivist.png",
    "shader": "shaders/floor.frag",
}


def late_save(folder, mods):
    """From the last night, with a full journal, backlog and deck, and every chapter's save beside it."""
    setup = Setup(home=folder, mods=mods)
    with open_session(setup) as session:
        player = Player(session, None, setup)
        for line in read_script(min(PLAYTHROUGHS.glob("ending_*.play")), STEPS):
            if "night5" in line.place.file and player.world.dungeon.visit and not player.world.story.mode:
                break
            if line.need is not Need.LOOKING:
                player.perform(line)
        session.save("late")


def edit(mod, name):
    """Add to a file what changes its bytes and nothing else. It starts as the base game's, if that has one."""
    path = mod / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(base, path) if (base := base_folder() / name).exists() else path.touch()
    with path.open("ab") as stream:
        stream.write(b"\n")


def tour(app):
    """Each action with its name. A name that comes again is charged with the worst of its turns."""

    def panel(id, **details):
        yield id.name.lower(), partial(app.open if app.manager.can_push(id) else app.switch, id, **details)
        for _ in range(PAGES):
            yield f"{id.name.lower()} page", lambda: app.scopes[-1].take_action(Action.NEXT)

    def overlays(*ids):
        for id in ids:
            yield from panel(id)
            yield "close", partial(app.close, id)

    def setting(name, **changes):
        before = app.settings
        yield name, partial(app.change_settings, before.changed(**changes))
        yield name, partial(app.change_settings, before)

    yield from overlays(S.MODS, S.SAVES)
    for id in (S.GALLERY, S.TITLE, S.WARD_SELECT, S.WARD_EDITOR, S.WARD_SELECT, S.TITLE):
        yield from panel(id)
    yield "continue", app.session.load_newest
    yield from overlays(S.RECAP, S.FLOOR_MAP, S.JOURNAL, S.DECK)
    yield from panel(S.PAUSE)
    yield from overlays(S.BACKLOG, S.GUIDE)
    yield from panel(S.SETTINGS)
    yield from setting("language", language="zh_TW")
    yield from setting("text size", text_scale=1.5)
    yield from setting("quality", quality=Quality.MEDIUM)
    yield from setting("volume", music_volume=0.5)
    yield "close", partial(app.close, S.SETTINGS)
    yield "save", partial(saves.save, app, "late")
    yield "close", partial(app.close, S.PAUSE)
    yield "quick save", partial(saves.save, app, "quick")
    yield "load", partial(saves.load, app, "quick")


def timings(mods=(), stored=None):
    """The longest frame that each action causes, in main-thread CPU ms. `stored` is a user folder to copy."""
    with TemporaryDirectory() as folder:
        home, edited = Path(folder, "home"), Path(folder, "edited")
        edited.mkdir()
        shutil.copytree(stored, home) if stored else late_save(home, tuple(mods))
        with open_session(Setup(home=home, mods=(*mods, edited))) as session, MeteredScreen(session) as screen:
            costs = {}

            def charge(name, since):
                screen.idle(AFTERMATH)
                costs[name] = max(costs.get(name, 0), *(frame.cost for frame in screen.frames[since:]))

            for name, action in tour(screen.app):
                screen.step = name
                with screen.metered():
                    taken = action()
                if taken is not False:  # not every panel has pages
                    charge(name, len(screen.frames))
            for kind, name in EDITS.items():
                screen.step, since, before = f"reload {kind}", len(screen.frames), session.content
                edit(edited, name)
                while session.content is before:
                    screen.idle(1)
                    if len(screen.frames) > since + NOTICED_WITHIN:
                        raise AssertionError(f"{name} was not reloaded")
                charge(screen.step, since)
            return costs


def _worst(costs, budget):
    each = ", ".join(f"{name} {cost:.0f}" for name, cost in sorted(costs.items(), key=lambda item: -item[1]))
    return Result(max(costs.values()), None, "main-thread CPU ms", f"budget {budget}; {each}")


measured = cache(timings)

BENCHMARKS = {
    "actions": lambda: _worst({k: v for k, v in measured().items() if not k.startswith("reload")}, CHANGE_BUDGET),
    "reload": lambda: _worst({k: v for k, v in measured().items() if k.startswith("reload")}, RELOAD_BUDGET),
}
