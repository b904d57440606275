import pytest

from game.packs import Kind
from game.rules.story.commands import Advance
from game.rules.story.stage import Visual
from game.scenes.table import SceneId
from tests.scenes.hands import tap

pytestmark = pytest.mark.gl
SMALL = (320, 180)


def stage(screen):
    return screen.app.manager.stack[0].scene.stage


def column(screen):
    """The colours down the left of the picture, above the dialogue box."""
    screen.draw()
    image = screen.app.window.screenshot()
    return [tuple(image.get_xel(4, y)) for y in range(0, 130, 10)]


def test_only_the_latest_backdrop_reaches_the_screen_and_no_frame_is_blank(told):
    screen = told("A. # bg:palace\nB. # bg:cell\nC. # bg:map", size=SMALL)
    screen.rest(1)
    screen.app.send(Advance())
    screen.app.animate(0.01)
    screen.app.pictures.wait()  # the cell has been read by now, but is no longer wanted when it would arrive
    screen.app.send(Advance())
    stage(screen)._update(0)
    shown = set()
    for _ in range(8):
        screen.rest(0.1)
        shown.add(stage(screen).backdrop.texture.name)
        assert sum(column(screen)[-1]) > 1.5
    assert shown == {"models/backdrops/map"}


def test_whoever_speaks_before_a_testimony_is_lit_until_it_begins(told):
    ink = "A. # char:huo:robe:calm:right # char:pei:robe:calm:left # speaker:pei\n+ [I did not. #statement:huo]"
    screen = told(ink, size=SMALL, text_speed=0)
    figures = stage(screen).figures
    screen.rest(0.5)
    assert figures["base:Pei"].light > figures["base:Huo"].light
    tap(screen, "enter")
    screen.rest(0.5)
    assert figures["base:Pei"].light < figures["base:Huo"].light


def test_a_picture_that_cannot_be_read_is_tried_twice_more_and_then_its_gradient_shows(told, caplog):
    files = {
        "models/backdrops/well.png": b"not a picture",
        "narrative/well.scroll": 'define backdrop { colours "#ff0000", "#0000ff"; } as Well;',
    }
    screen = told("A. # bg:palace\nB. # bg:well", files, size=SMALL)
    screen.rest(1)
    screen.app.send(Advance())
    screen.rest(0.9)
    assert screen.app.pictures.busy and not caplog.text
    screen.rest(1.2)
    assert "well.png: is not really a PNG or JPEG picture" in caplog.text
    reds = [red for red, _, _ in column(screen)]
    assert reds == pytest.approx([1 - y / 180 for y in range(0, 130, 10)], abs=0.02)


def test_a_picture_that_mends_in_time_for_a_retry_is_shown(told, tmp_path, packs):
    screen = told("A.\nB. # bg:well", {"models/backdrops/well.jpg": b"half written"}, size=SMALL)
    screen.app.send(Advance())
    screen.rest(0.6)
    (tmp_path / "test/models/backdrops/well.jpg").write_bytes(packs.need(Kind.IMAGE, "models/backdrops/cell").read())
    screen.rest(0.8)
    assert stage(screen).backdrop.texture.name == "models/backdrops/well"


def test_the_speaker_is_lit_and_the_listener_is_not(told):
    screen = told("A. # char:wen:robe:calm:left # char:pei # speaker:pei", size=SMALL)
    screen.rest(1)
    assert stage(screen).figures["base:Wen"].light < 0.7 < 0.99 < stage(screen).figures["base:Pei"].light


def test_changing_the_particle_setting_rebuilds_the_rain_at_once(told):
    screen = told("A. # effect:rain", size=SMALL)
    assert stage(screen).weather.showers[Visual.RAIN].count == 140
    screen.app.change_settings(screen.app.settings.changed(particles=0.5))
    assert stage(screen).weather.showers[Visual.RAIN].count == 70


@pytest.mark.parametrize("effect", ["flash", "shake", "fade", "ink_splash", "rain", "snow", "petals", "embers", "fog"])
def test_each_effect_shows_and_leaves_nothing_behind(told, effect):
    screen = told(f"A. # bg:hall\nA. # effect:{effect}\nA. # effect:clear", size=SMALL, text_speed=0)

    def picture(seconds):
        screen.rest(seconds)
        screen.draw()
        image = screen.app.window.screenshot()
        return [tuple(image.get_xel_val(x, y)) for x in range(0, 320, 2) for y in range(0, 130, 2)]

    before = picture(1)
    screen.app.send(Advance())
    assert picture(0.1) != before
    screen.app.send(Advance())
    assert picture(2) == before


def test_a_zooming_cg_moves(told):
    screen = told("A. # cg:arrest:zoom", size=SMALL)
    screen.rest(1)
    before = column(screen)
    screen.rest(3)
    assert column(screen) != before


def test_dialogue_stands_on_the_live_dungeon(screen):
    app = screen("floor:MoonlitStair", size=SMALL).app
    floor = app.manager.stack[0].scene
    app.game.world.apply(app.content.start("story", "meet_smudge"))
    app.settle()
    assert (app.manager.ids, app.manager.stack[0].scene) == ([SceneId.FLOOR, SceneId.DIALOGUE], floor)
