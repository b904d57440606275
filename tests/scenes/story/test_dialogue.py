import pytest

from game.scenes.story.dialogue import Pace
from game.scenes.table import SceneId
from game.ui.geometry import SAFE
from tests.scenes.hands import click, controls, tap, top

pytestmark = pytest.mark.gl
QUESTION = "Well?\n+ [Yes] Good.\n+ [No] Pity.\n- Again.\n-> tale"


def said(screen):
    return top(screen).box.text.text


def test_the_typewriter_keeps_its_speed_and_a_click_completes_the_line(told):
    screen = told(f"{'x' * 40}\nNext.", text_speed=25)
    screen.rest(1.3)
    assert top(screen).box.typing
    tap(screen, "mouse1")
    assert (top(screen).box.typing, said(screen)) == (False, "x" * 40)
    tap(screen, "mouse1")
    assert said(screen) == "Next."


@pytest.mark.parametrize("buttons", [("s", "enter"), ("dpad_down", "face_a"), None])
def test_a_choice_is_made_by_keys_pad_or_mouse_and_marked_when_it_comes_again(told, buttons):
    screen = told(QUESTION, text_speed=0)
    screen.rest(0.1)
    tap(screen, *buttons) if buttons else click(screen, "No")
    assert said(screen) == "Pity."
    tap(screen, "e", "e")
    marks = {
        name: {text.node().text for text in control.node.find_all_matches("**/+TextNode")} - {name}
        for name, control in controls(screen).items()
    }
    assert (marks["Yes"], marks["No"]) == ({"一"}, {"✓"})


def test_auto_reads_on_by_itself_and_waits_at_choices(told):
    screen = told(f"One.\nTwo.\n{QUESTION}")
    tap(screen, "t")
    screen.rest(8)
    assert (said(screen), "Yes" in controls(screen)) == ("Well?", True)


def test_skip_stops_at_unread_text_after_the_wheel_has_rolled_back(told):
    screen = told("One.\nTwo.\nThree.\nFour.", text_speed=0)
    screen.rest(0.1)
    tap(screen, "e", "e", "wheel_up", "wheel_up")
    assert said(screen) == "One."
    tap(screen, "k")
    screen.rest(2)
    assert (said(screen), top(screen).pace) == ("Three.", Pace.BY_HAND)


def test_a_hidden_box_shows_the_picture_and_comes_back_without_advancing(told):
    screen = told("One. # bg:map\nTwo.", size=(320, 180), text_speed=0)

    def foot():
        screen.rest(1)
        screen.draw()
        return screen.app.window.screenshot().get_bright(100, 160)

    assert foot() < 0.2
    tap(screen, "h")
    assert foot() > 0.6
    tap(screen, "mouse1")
    assert (foot() < 0.2, said(screen)) == (True, "One.")


@pytest.mark.parametrize("words", ["The seal never left the archive. ", "印章從來沒有離開過檔案庫。"])
def test_long_text_and_a_dozen_choices_fit_without_overlapping(told, words):
    choices = "\n".join(f"+ [{number} {words * 2}] -> DONE" for number in range(12))
    screen = told(f"{words * 20}\n{choices}", text_speed=0)
    screen.rest(0.1)
    box, boxes = top(screen).box, [control.box for control in controls(screen).values() if control.by_keys]
    assert box.text.width <= 960 and box.top + box.text.height < SAFE.bottom
    assert len(boxes) == 12
    assert all(each.x >= 0 and each.y >= 0 and each.right <= SAFE.right and each.bottom <= box.top for each in boxes)
    assert not any(one.contains(*other.centre) for one in boxes for other in boxes if one is not other)


def test_evidence_pop_ups_wait_their_turn(told):
    screen = told("Look. # evidence:WaxCrumbs # evidence:GateTally")
    for _ in range(2):
        screen.rest(0.6)
        assert screen.app.manager.ids[-2:] == [SceneId.DIALOGUE, SceneId.EVIDENCE]
        tap(screen, "e")
    screen.rest(0.6)
    assert screen.app.manager.ids[-1] is SceneId.DIALOGUE


def test_the_backlog_scrolls_from_the_newest_line_to_the_oldest(told):
    screen = told("- (top) Line {top}.\n{top < 40: -> top}\nLast. # ui:show_backlog", text_speed=0)
    screen.rest(0.1)
    tap(screen, *["e"] * 40)
    assert screen.app.kit.words(top(screen).in_view[0].words) == "Last."
    tap(screen, *["wheel_up"] * 20)
    assert screen.app.kit.words(top(screen).in_view[-1].words) == "Line 1."


def test_a_hearing_is_won_with_the_mouse_alone(told):
    screen = told("Go. # evidence:WatchRoll # hearing:FirstHearing\n-> first_hearing.supper", text_speed=0)
    screen.rest(0.6)
    tap(screen, "mouse1", "mouse1")
    click(screen, "Previous statement")
    click(screen, "Present evidence against it")
    click(screen, "True watch roll")
    assert "bell tower" in said(screen)


def test_a_refused_place_on_the_map_says_why(told):
    screen = told("~ visits = 3\n-> palace_map")
    click(screen, "Hall of Hearing")
    assert [screen.app.kit.words(toast.words) for toast in screen.app.notices.toasts.shown] == [
        "You must go here first: Seal Pavilion"
    ]


def test_the_map_opens_with_the_focus_on_a_place_that_can_be_visited(told):
    screen = told("~ visits = 2\n~ saw_shen = true\n-> palace_map")
    assert screen.app.scopes[-1].focus.current.name == "Cells"
