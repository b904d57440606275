import msgspec
import numpy as np
import pytest

from game.play.recording import Sent
from game.rules.dungeon.commands import Move
from game.rules.dungeon.layout import centre
from game.scenes.table import SceneId
from tests.render.sets import pixels
from tests.scenes.hands import click, controls, tap

pytestmark = pytest.mark.gl

YARD = '''define floor { title "Yard"; map """
    ###################
    #.....#.....#.....#
    #.....#.c.b.#.....#
    #..............~..#
    #...^.#..@..#.~g~.#
    #.....#.....#.....#
    #.....#.....#.....#
    #.....#.....#.....#
    ###################
    """;
    chest "c" as Box; block "b" as Block; brazier "^" { lit; } glyph "g" { moonlit; } %s
} as Yard;'''


@pytest.fixture
def yard(screen, mod):
    return lambda more="", size=(640, 360): screen("floor:Yard", size, [mod({"levels/yard.scroll": YARD % more})])


def play(screen, seconds):
    for _ in range(round(seconds * 60)):
        screen.app.step()
        screen.app.animate(1 / 60)


def point_at(screen, point, height=0.0):
    screen.app.input.move(*screen.app.dungeon.on_screen(point, height))


def test_a_held_key_walks_with_one_command_to_start_and_one_to_stop(yard):
    screen = yard()
    screen.app.input.press("s")
    play(screen, 0.5)
    screen.app.input.release("s")
    play(screen, 0.5)
    sent = [entry.command for entry in screen.app.game.recording.take().entries if isinstance(entry, Sent)]
    assert [msgspec.json.decode(command, type=Move) for command in sent] == [Move(0, 1), Move(0, 0)]
    assert screen.app.dungeon.visit.here == (9, 6)


def test_a_key_let_go_behind_the_map_does_not_keep_walking(yard):
    screen = yard()
    screen.app.input.press("s")
    play(screen, 0.1)
    tap(screen, "m")
    assert screen.app.manager.ids[-1] is SceneId.FLOOR_MAP
    screen.app.input.release("s")
    tap(screen, "m")
    play(screen, 1)
    assert screen.app.dungeon.visit.here == (9, 4)


def test_a_click_walks_to_the_ground_or_uses_the_thing_under_it(yard):
    screen = yard(size=(511, 401))
    point_at(screen, (11.3, 5.6))
    tap(screen, "mouse1")
    play(screen, 1.5)
    assert screen.app.dungeon.hero.at == pytest.approx((11.3, 5.6), abs=0.01)
    point_at(screen, (8.5, 2.5), 0.5)
    tap(screen, "mouse1")
    play(screen, 1.5)
    assert screen.app.game.world.dungeon.is_on("Box")


def test_a_reset_is_offered_once_something_has_moved_and_takes_two_presses(yard):
    screen = yard()
    mode = screen.app.dungeon.visit.mode
    assert "Reset room" not in controls(screen)
    point_at(screen, (10.5, 2.5), 0.5)
    tap(screen, "mouse1")
    play(screen, 1)
    click(screen, "Reset room")
    assert mode.moved
    tap(screen, "r")
    assert not mode.moved


def test_what_the_rules_call_firelit_is_what_the_picture_shows_warm(yard):
    screen = yard()
    view = screen.app.dungeon
    screen.rest()
    screen.draw()
    screen.draw()
    picture = pixels(screen.app.window)

    def warmth(cell):
        x, y = map(round, view.diorama.project((*centre(cell), 0)))
        red, _, blue = np.mean(picture[y - 3 : y + 4, x - 3 : x + 4], axis=(0, 1))
        return red - blue

    lit, dark = [(3, 2), (3, 5), (7, 4), (11, 5), (7, 2)], [(11, 1), (14, 2), (15, 2), (14, 5)]
    assert [view.visit.light.firelit(cell) for cell in lit + dark] == [True] * len(lit) + [False] * len(dark)
    assert min(map(warmth, lit)) > 0 > max(map(warmth, dark))


def test_a_missing_model_is_reported_at_its_thing_and_the_floor_plays_on(yard, caplog):
    screen = yard('prop "c" { model urm; }')
    play(screen, 0.1)
    assert "yard.scroll:12:" in caplog.text
    assert "did you mean" in caplog.text


def test_a_held_button_keeps_walking_toward_the_pointer(yard):
    screen = yard()
    point_at(screen, (7.5, 4.5))
    screen.app.input.press("mouse1")
    play(screen, 0.7)
    point_at(screen, (11.5, 4.5))
    play(screen, 1.5)
    assert screen.app.dungeon.visit.here[0] >= 11
