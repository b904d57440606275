import pytest

from game.rules.ward.attempt import Phase
from game.scenes.table import SceneId
from game.scenes.ward.paint.creature import Mood

pytestmark = pytest.mark.gl

USELESS = [(880, 140), (940, 140)]


def moods(view):
    return [creature.mood for creature in view.figures.creatures.values()]


def finish(hands):
    hands.until(lambda: SceneId.WARD_RESULT in hands.app.manager.ids)
    hands.app.animate(0)


def test_the_ink_lands_under_the_pointer_in_a_window_of_another_shape(hands):
    player = hands("ward:FirstStroke", size=(500, 640))
    pixels = [(200, 300), (250, 290), (300, 300)]
    points = [player.app.kit.from_pixels(*pixel) for pixel in pixels]
    assert min(player.colour_at(*points[0])) > 0.6
    player.drag(*points, release=False)
    assert max(player.colour_at(*points[0])) < 0.25
    player.drag(points[0], release=True)
    assert player.attempt.phase is Phase.RUNNING


def test_taps_change_nothing_and_a_stroke_released_outside_the_window_is_let_go(hands):
    player = hands("ward:FirstStroke")
    player.draw([(400, 200)])
    player.drag((5, 5))
    assert player.attempt.phase is Phase.DRAWING and player.attempt.pen.used == 0
    player.draw([(400, 200), (400, -900)])
    assert player.attempt.puzzle.stroke == ((400, 200), (400, 0))


def test_pausing_in_mid_stroke_leaves_no_brush_stuck_down(hands):
    player = hands("ward:FirstStroke")
    player.draw([(400, 200), (500, 200)], release=False)
    player.key("p")
    player.input.release("mouse1")
    player.key("escape")
    player.input.move(800, 300)
    assert player.attempt.phase is Phase.DRAWING and not player.attempt.pen.down


@pytest.mark.parametrize(
    ("right", "up", "place", "undo"), [("d", "w", "e", "z"), ("dpad_right", "dpad_up", "face_a", "face_x")]
)
def test_a_stroke_is_placed_point_by_point(hands, right, up, place, undo):
    player = hands("ward:FirstStroke")
    for way in (up, right, up):
        player.key(way, frames=20)
        player.key(place)
    assert len(player.attempt.pen.points) == 3
    player.key(undo)
    first, second = player.attempt.pen.points
    assert first[1] == second[1] and second[0] > first[0] + 40
    player.key(place)
    player.key(place)
    assert len(player.attempt.puzzle.stroke) == 3


def test_a_win_shows_over_the_live_puzzle_and_next_opens_the_following_ward(hands):
    player = hands("ward:FirstStroke")
    view = player.scene.view
    assert moods(view) == [Mood.WATCHFUL]
    player.draw(player.attempt.ward.solution)
    player.until(lambda: moods(view) == [Mood.SCARED])
    finish(player)
    assert moods(view) == [Mood.DELIGHTED]
    ticks = player.attempt.puzzle.ticks
    player.app.step()
    assert player.attempt.puzzle.ticks == ticks + 1
    player.key("enter")
    assert player.attempt.ward.order == 2 and player.app.session.profile.stars == {"base:FirstStroke": 3}


def test_losses_bring_a_hint_after_three_and_a_skip_after_five(hands):
    player = hands("ward:FirstStroke")
    overlay, offered = player.scene, []
    for _ in range(5):
        player.key("r")
        player.draw(USELESS)
        finish(player)
        offered.append({"Hint", "Skip"} & set(player.controls))
    assert offered == [set(), set(), {"Hint"}, {"Hint"}, {"Hint", "Skip"}]
    assert moods(overlay.view) == [Mood.STUNG]
    player.click("Hint")
    assert player.scene is overlay and player.attempt.phase is Phase.DRAWING
    x, y = player.attempt.ward.solution[0]
    red, green, _ = player.colour_at(x + 124, y + 78)
    assert red < green < 0.6


def test_stone_fills_an_outline_that_crosses_itself_and_nothing_outside_it(hands, mod):
    bow = "rock (100, 150), (500, 450), (500, 150), (100, 450);"
    ward = f"define ward Bow {{ format 1; creature 900, 450; nest 900, 200; {bow} }}"
    player = hands("ward:Bow", mods=[mod({"levels/bow.scroll": ward})])
    stone = [sum(player.colour_at(x + 124, y + 78)) < 2 for x, y in ((115, 300), (485, 300), (300, 170), (60, 100))]
    assert stone == [True, True, False, False]
