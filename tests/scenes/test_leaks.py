"""Every scene in the table is entered and left many times, and must give back all that it took."""

import gc
from collections import deque

import pymunk
import pytest
from direct.interval.IntervalManager import ivalMgr
from direct.showbase.MessengerGlobal import messenger
from panda3d.core import NodePath, RenderState

from game.play.session import Session
from game.qa.screen import Screen
from game.rules.ward.commands import BrushDown, BrushMove, BrushUp, RetryWard
from game.scenes import registry
from game.scenes.app import App
from game.scenes.launch import jump
from game.scenes.manager import Scene
from game.scenes.pause import PauseScene
from game.scenes.table import TABLE
from game.scenes.table import SceneId as S
from game.scope import Scope
from tests.counts import count

pytestmark = pytest.mark.gl
VISITS = count(quick=3, full=50)
SMALL = (160, 90)
# These follow the mode stack, so they are entered by starting a mode.
WARD, TALK = ("ward", "FirstStroke"), ("story", "pavilion")
MODES = {
    S.FLOOR: ("floor", "MoonlitStair"),
    S.DUEL: ("duel", "FalseRoll"),
    S.LOBBY: WARD,
    S.WARD: WARD,
    S.COURT: TALK,
    S.DIALOGUE: TALK,
}


def route(goal):
    """The shortest way from the title, by the table alone."""
    routes = deque([[S.TITLE]])
    while routes[0][-1] is not goal:
        way = routes.popleft()
        routes += [[*way, id] for id in (*TABLE[way[-1]].switches, *TABLE[way[-1]].overlays) if id not in way]
    return routes[0]


def enter(app, id):
    if id in MODES:
        start = app.content.start(*MODES[id])
        if app.session.game:
            app.game.world.apply(start)
        else:
            app.session.new_game(0, start, autosaves=False)
    elif app.manager.can_push(id):
        app.open(id)
    else:
        app.switch(id)
    app.settle()
    assert id in app.manager.ids


def leave(app, id, back_to):
    if id in MODES:
        app.game.world.finish("left")
    elif id in app.manager.ids[1:]:
        app.close(id)
    else:
        app.switch(back_to)
    app.settle()
    assert app.manager.ids[-1] is back_to


def census(screen):
    counts, alive = screen.resources(), gc.get_objects()
    return {
        **counts,
        "messenger events": len(messenger.get_events()),
        "intervals": ivalMgr.get_num_intervals(),
        "pymunk bodies": sum(issubclass(type(each), pymunk.Body | pymunk.Space) for each in alive),
        "scenes and scopes": sum(issubclass(type(each), Scene | Scope) for each in alive),
    }


def growth(screen, visit):
    """What there is more or less of after the visits. A first visit fills the caches that are meant to stay."""
    visit()
    before = census(screen)
    for _ in range(VISITS):
        visit()
    return {name: now - before[name] for name, now in census(screen).items() if now != before[name]}


def growth_from_visiting(screen, id):
    *way, _ = route(id) if id is not S.TITLE else [S.TITLE, S.GALLERY, id]
    for step in way[1:]:
        enter(screen.app, step)

    def visit():
        enter(screen.app, id)
        screen.app.step()
        screen.rest(0.2)
        screen.draw()
        leave(screen.app, id, way[-1])

    return growth(screen, visit)


@pytest.mark.parametrize("id", [id for id in TABLE if id not in (S.BOOT, S.SUSPECT)], ids=lambda id: id.name)
def test_a_scene_gives_back_all_that_it_took(screen, id):
    assert growth_from_visiting(screen("title", SMALL, audible=True), id) == {}


def test_boot_gives_back_all_that_it_took(screen, home):
    screen = screen("gallery", SMALL)

    def visit():
        app = App(screen.app.window, Session(home), lambda app: None, audible=False)
        app.frame(0)
        app.scope.close()

    assert growth(screen, visit) == {}


def test_the_offer_to_turn_off_a_mod_gives_back_all_that_it_took(screen, home):
    screen = screen("gallery", SMALL)
    app = App(screen.app.window, Session(home), lambda app: None, audible=False)

    def visit():
        app.switch(S.SUSPECT)
        app.frame(1)  # long enough for the curtain to lift
        app.switch(S.BOOT, then=lambda app: None)

    assert growth(screen, visit) == {}
    app.scope.close()


def test_retrying_a_ward_keeps_nothing_of_the_attempt(screen):
    screen = screen("ward:FirstStroke", SMALL, audible=True)

    def attempt():
        for command in (BrushDown(500, 150), BrushMove(600, 150), BrushUp()):
            assert screen.app.send(command)
        for _ in range(40):
            screen.app.step()
        screen.draw()
        assert screen.app.send(RetryWard())

    assert growth(screen, attempt) == {}


def test_resizing_keeps_no_glyphs_of_earlier_sizes(screen):
    screen = screen("title", SMALL)

    def there_and_back():
        screen.resize((320, 180))
        screen.resize(SMALL)

    assert growth(screen, there_and_back) == {}


def test_a_planted_leak_is_caught(screen, monkeypatch):
    class Leaky(PauseScene):
        def __init__(self, scope, app):
            super().__init__(scope, app)
            self.space = pymunk.Space()
            app.events.connect(lambda event: self)
            app.frames.connect(lambda dt: None)
            NodePath("stray").reparent_to(app.kit.root)
            app.window.output.make_display_region().active = False
            app.mixer.music.claim("duel")

    monkeypatch.setitem(registry.SCENES, S.PAUSE, Leaky)
    leaked = growth_from_visiting(screen("title", SMALL), S.PAUSE)
    assert set(leaked) >= {
        "tasks and tweens",
        "event hooks",
        "nodes",
        "buffers",
        "sounds",
        "pymunk bodies",
        "scenes and scopes",
    }


def test_one_app_after_another_leaves_no_glyphs_behind(screen, home):
    screen("title", SMALL).close()  # skips without OpenGL

    def states_in_an_app():
        with Screen(Session(home), SMALL, lambda app: jump(app, "title")) as shown:
            shown.resources()
            return RenderState.get_num_states()

    counts = [states_in_an_app() for _ in range(4)]
    assert counts[-1] <= counts[1]
