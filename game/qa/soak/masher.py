"""Chooses real input: any key, and any control, with a leaning toward those that it has pressed least."""

import shlex
from collections import Counter
from random import Random

from game.qa.screen import Screen
from game.ui.actions import Action
from game.ui.bindings import KEYS, PAD
from game.ui.geometry import SAFE

BUTTONS = sorted({button for table in (KEYS, PAD) for buttons in table.values() for button in buttons})
OPENERS = [KEYS[action][0] for action in (Action.PAUSE, Action.JOURNAL, Action.BACKLOG, Action.MAP)]
SIZES = ("426x240", "320x240", "240x420", "800x240", "640x360")
TYPED = ("a", "墨點", "\\b\\b\\b", " ", "../x", "{0}", "con")


def mash(random: Random, screen: Screen, met: Counter[str]) -> str:
    app, scene = screen.app, screen.app.manager.ids[-1].name
    names = [control.name for control in app.scopes[-1].focus.controls if control.name.isprintable()]

    def point() -> str:
        return f"{random.randrange(int(SAFE.width))},{random.randrange(int(SAFE.height))}"

    if names and random.random() < 0.55:
        clicks = [f"click {shlex.quote(name)} nth={names[: at + 1].count(name)}" for at, name in enumerate(names)]
        (click,) = random.choices(clicks, [1 / (1 + met[scene + each]) ** 2 for each in clicks])
        met[scene + click] += 1
        return click.removesuffix(" nth=1")
    steps = {
        f"key {random.choice(BUTTONS)}": 8,
        f"key {random.choice(OPENERS)}": 1 if app.manager.paused else 4,
        f"hold key {random.choice(BUTTONS)} 0.3": 2,
        f"click at {point()}": 2,
        f"drag {point()} {point()} {point()}": 2,
        f"type {shlex.quote(random.choice(TYPED))}": 10 if len(app.input.typed) else 0,
        f"resize {random.choice(SIZES)}": 0.3,
        "wait 0.5": 1,
    }
    return random.choices(list(steps), list(steps.values()))[0]
