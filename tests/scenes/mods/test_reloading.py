"""Files are saved under a running game."""

import io
import weakref

import pytest
from PIL import Image

from game.packs import File
from game.play.crash_marker import CrashMarker
from game.play.session import Session
from game.qa.screen import Screen
from game.rules.story.commands import Advance
from game.scenes.launch import jump
from game.scenes.table import SceneId
from tests.scenes.hands import click, controls

pytestmark = pytest.mark.gl
SMALL = (320, 180)
FLOOR = 'define floor Cellar { title "%s"; map """\n#######\n#.@.p.#\n#######\n"""; prop "p" { model gone; } }'
FINISH = "shaders/filters/aces.glsl"


def png(colour):
    Image.new("RGB", (16, 9), colour).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


@pytest.fixture
def watched(screen, mod):
    """Gives the screen, and a function that saves files and lets a second go by."""

    def watched(scene, files):
        shown = screen(scene, SMALL, [mod(files)])
        shown.app.reloader.watch()

        def save(files):
            mod(files)
            shown.rest(1)
            shown.draw()
            return "\n".join(shown.app.reloader.banner.lines)

        return shown, save

    return watched


def colour(shown):
    shown.rest(1)
    shown.draw()
    return tuple(round(part) for part in shown.app.window.screenshot().get_xel(160, 60))


def test_a_floor_changes_round_the_player_and_a_mistake_leaves_the_last_good_one(watched):
    shown, save = watched("floor:Cellar", {"levels/a.scroll": FLOOR % "One"})
    shown.app.game.world.mode.hero.x = 1.4
    save({"levels/a.scroll": FLOOR % "Second"})
    visit = shown.app.dungeon.visit
    assert (visit.floor.title, visit.mode.hero.x) == ("Second", 1.4)
    assert "test/levels/a.scroll:5:33: `}` is not expected" in save({"levels/a.scroll": FLOOR % "Third" + " }"})
    assert shown.app.dungeon.visit is visit
    assert "is not expected" not in save({"levels/a.scroll": FLOOR % "Fourth"})
    assert shown.app.dungeon.visit.floor.title == "Fourth"


def test_content_that_reloads_have_replaced_is_let_go(watched):
    shown, save = watched("floor:Cellar", {"levels/a.scroll": FLOOR % "One"})
    replaced = []
    for title in ("Second", "The third", "Fourth of all"):
        replaced.append(weakref.ref(shown.app.content.library))
        save({"levels/a.scroll": FLOOR % title})
    assert [library() for library in replaced[:-1]] == [None, None]


def test_the_line_on_screen_and_its_backdrop_change(watched):
    story = "== talk ==\nOne. # bg:mine\n%s\nThree.\n-> DONE"
    shown, save = watched("story:talk", {"narrative/a.ink": story % "Two.", "models/backdrops/mine.png": png("red")})
    shown.app.send(Advance())
    assert colour(shown) == (1, 0, 0)
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"><rect width="16" height="9" fill="blue"/></svg>'
    save({"narrative/a.ink": story % "Deux, et plus.", "models/backdrops/mine.svg": svg})
    assert [entry.words.template for entry in shown.app.game.state.story.backlog] == ["One.", "Deux, et plus."]
    assert colour(shown) == (0, 0, 1)


def test_a_shader_changes_and_one_that_does_not_compile_is_named_by_its_line(watched):
    shown, save = watched("floor:Cellar", {"levels/a.scroll": FLOOR % "One"})
    save({FINISH: "vec3 finish(vec3 colour) { return vec3(0, 1, 0); }"})
    assert colour(shown) == (0, 1, 0)
    assert "aces.glsl:2: does not compile" in save({FINISH: "vec3 finish(vec3 colour) {\nreturn oops; }"})
    assert "aces.glsl:1: the game gives" in save({FINISH: "uniform vec3 x; vec3 finish(vec3 colour) { return x; }"})
    assert colour(shown) == (0, 1, 0)


def test_bad_files_give_way_to_the_base_games(screen, mod):
    bad = ("models/sprites/archivist.png", "models/textures/slate/floor.svg", "models/props/urn.glb", FINISH)
    files = dict.fromkeys((*bad, "models/fonts/text.ttf", "models/ui/logo.png", "shaders/sprite.frag"), "?")
    pictures = []
    for mods in ([], [mod(files)]):
        shown = screen("title", SMALL, mods)
        shown.rest(12)
        shown.draw()
        pictures.append(shown.app.window.screenshot().get_average_xel())
    assert pictures[0].almost_equal(pictures[1], 0.002)
    assert {problem.place.file.partition("/test/")[2] for problem in shown.app.session.packs.problems} >= {
        FINISH,
        bad[0],
    }


def test_the_mods_screen_turns_off_reorders_and_plays(screen, mod, home):
    for name in "ab":
        mod({"levels/a.scroll": FLOOR % name}, f"home/mods/{name}")
    shown = screen("title", SMALL)
    for button in ("Mods", "Load later", "Turn off"):
        click(shown, button)
    assert [(mod.name, mod.on) for mod in Session(home).lineup.mods] == [("b", True), ("a", False)]
    click(shown, "b")
    click(shown, "Play: b")
    assert shown.app.dungeon.visit.floor.ref == "b:Cellar"


def test_a_file_that_replaces_the_games_own_by_accident_is_named_though_the_mod_loads(screen, mod):
    shown = screen("title", SMALL, [mod({"narrative/Cast.scroll": 'define person { title "Heron"; } as Heron;'})])
    assert shown.app.session.lineup.mods[0].on
    assert "replaces the game's own narrative/cast.scroll" in shown.app.reloader.banner.lines[0]


def test_after_dying_on_a_mods_file_the_game_offers_to_turn_it_off(window, mod, home):
    mod({"models/ui/logo.png": png("red")}, "home/mods/a")
    CrashMarker(home).mark(File("a", "models/ui/logo.png", "", bytes))
    session = Session(home)
    session.loadout.forgiving = True
    with Screen(session, SMALL, lambda app: jump(app, "title")) as shown:
        assert set(controls(shown)) == {"Turn off", "Keep it"}
        click(shown, "Turn off")
        shown.rest(1)
        assert (shown.app.manager.ids, len(session.packs.order)) == ([SceneId.TITLE], 1)
    assert CrashMarker(home).suspect is None
